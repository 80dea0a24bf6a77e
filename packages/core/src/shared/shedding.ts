// What the breakers are told, and the rules that they give back.

/** What is known of a request. A client is a checksum, and 0 is none. */
export interface Seen {
  method: string;
  /** See {@link plainPath}. */
  path: string;
  /** The pattern, where the framework gives one. */
  route?: string;
  /** The client by its credentials. */
  credential: number;
  /** The client by its address. */
  address: number;
}

/** What makes two requests the same. */
export interface Repeat {
  /** `METHOD path`. */
  label: string;
  /** A checksum of the URL, the host and the client. */
  digest: number;
  /** A checksum of the body, or 0 for none. */
  body: number;
}

/** The function that a stall is stuck in. */
export interface Site {
  key: string;
  /** For the log. */
  name: string;
}

/** A stall that was ended by force, or answered from outside. */
export interface Stop {
  /** The culprit; or if none is known, the requests that were open. */
  suspects: Seen[];
  isKnown: boolean;
  repeat?: Repeat;
  site?: Site;
  elapsed: number;
  /** The culprit's own limit. */
  limit: number;
  /** A breaker cut it short. */
  isEarly: boolean;
  /** It cost a process. */
  isKill: boolean;
}

/** What one worker has seen since its last tally. It sends none until there has been a hang. */
export interface Tally {
  /** A sample of the requests that ended in time, and how many there were. */
  served: Seen[];
  total: number;
  /** A sample of those that are open. */
  open: Seen[];
  /** By breaker: how many it refused, and how many it let through that have ended. */
  refused: Record<number, number>;
  passed: Record<number, number>;
}

/** The requests that a breaker is open over. */
export interface Cover {
  method: string;
  /** A framework's pattern; or if `isInferred`, a path in which `*` is any one part and `**` any rest. */
  route: string;
  isInferred: boolean;
  client?: number;
}

export interface Refusal extends Cover {
  id: number;
  /** Let its requests through, as a trial. A `short` one is stopped early, since its stall would hold others up. */
  trial?: 'full' | 'short';
  /** Clients with a good record are refused too. */
  isStrict: boolean;
}

export const STEPS = ['request', 'code', 'client', 'route'] as const;

/** An open breaker. */
export interface BreakerInfo {
  step: (typeof STEPS)[number];
  /** In words, such as `GET /reports/:id`. */
  covers: string;
  /** Why it opened. */
  reason: string;
}

/** A function in which a stall is stopped early, unless its request's limit is above `limit`. */
export interface EarlyStop {
  site: string;
  limit: number;
}

/** What one worker is to do. */
export interface Rules {
  /** There has been a hang lately, so send tallies. */
  isAlert: boolean;
  refusesAll: boolean;
  repeats: Repeat[];
  refusals: Refusal[];
  /** The clients and paths that have a good record. */
  good: (number | string)[];
  earlyStops: EarlyStop[];
}

export const NO_RULES: Rules = {
  isAlert: false,
  refusesAll: false,
  repeats: [],
  refusals: [],
  good: [],
  earlyStops: [],
};

/** The limit of a stall in a function that has been hanging. */
export const EARLY_LIMIT = 25;
/** The limit of a stall during a short trial. */
export const TRIAL_LIMIT = 50;

/** What the main thread of a standalone process knows of its breakers. */
export interface Carried {
  rules: Rules;
  breakers: BreakerStats;
}

export interface BreakerStats {
  /** Those that are open now. */
  breakers: BreakerInfo[];
  /** How many have opened, by step. */
  breakersOpened: Record<BreakerInfo['step'], number>;
}

export const NO_BREAKERS: BreakerStats = { breakers: [], breakersOpened: { request: 0, code: 0, client: 0, route: 0 } };

/** Carries a standalone process's breakers through a restart. */
export const BREAKERS_ENV = 'STALLGUARD_BREAKERS';

/** One spelling for the many that routers take for the same path. */
export function plainPath(path: string): string {
  const decoded = path.replace(/%([46][1-9a-f]|[57][\da]|3\d|2[de]|5f|7e)/gi, decodeURIComponent);
  return `/${decoded.toLowerCase().split('/').filter(Boolean).join('/')}`;
}

/** A pattern with no fixed part, such as `/*` or `/:page`, stands for routes that the app tells apart by itself. */
export function isTelling(pattern: string): boolean {
  return pattern === '/' || /(^|\/)[\w.~-]/.test(pattern);
}

function fits(template: string, path: string): boolean {
  const wanted = template.split('/');
  const parts = path.split('/');
  const isOpenEnded = wanted.at(-1) === '**';
  if (isOpenEnded) wanted.pop();
  else if (wanted.length !== parts.length) return false;
  return wanted.every((part, index) => part === '*' || part === parts[index]);
}

export function covers({ method, route, isInferred, client }: Cover, request: Seen): boolean {
  if (method !== request.method) return false;
  if (client !== undefined && client !== request.credential && client !== request.address) return false;
  return isInferred ? fits(route, request.path) : route === request.route;
}

/** What a good record can be kept under. */
export function marksOf({ method, path, credential, address }: Seen): (number | string)[] {
  return [credential, address, `${method} ${path}`].filter(Boolean);
}
