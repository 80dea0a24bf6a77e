// Every option, once. The flags, the environment's names, the config file's keys, `--help` and the types come from here.
import { READERS as DEADLINE, type DeadlineOptions } from '../main/deadline/policy.ts';
import type { Supervisor } from '../primary/handle.ts';
import type { Logger } from '../shared/events.ts';
import * as read from '../shared/options.ts';
import type { ShedMode } from '../shared/protocol.ts';
import { type Routes, readRoutes } from './routes.ts';
import { address, paths, size } from './values.ts';

/** `In` is what a user may write, and `Out` what is made of it. */
export interface Option<In = unknown, Out = unknown> {
  read: read.Reader<Out>;
  /** What follows the flag. A switch has nothing. */
  value?: string;
  /** Its line in `--help`. An option with none can be set only in the config file. */
  help?: string;
  /** Never set. It carries the type. */
  input?: In;
}

type Inputs<T> = { [K in keyof T]?: T[K] extends Option<infer In> ? In : never };

const option = <In, Out>(reader: read.Reader<Out>, value?: string, help?: string): Option<In, Out> => ({
  read: reader,
  value,
  help,
});
const count = (help: string, least = 1, most?: number) =>
  option<number | string, number>(read.integer(least, most), 'n', help);
const time = (help: string) => option<read.Duration, number>(read.duration, 'time', help);
const limit = (help: string) => option<read.Duration | false, number>(read.limit, 'time', help);
const toggle = (help: string) => option<boolean, boolean>(read.flag, undefined, help);

/** The deadline of every request in the process. */
export const GUARD = {
  /** Put every request of every HTTP server under this deadline. Default: off. */
  deadline: limit('Answer 503 to any request that takes longer, such as 3s'),
  /** The longest that a request may hold the event loop in one stretch. Default: the deadline. */
  block: limit('The longest that a request may hold the event loop (default: the deadline)'),
  /** Stop runaway JavaScript in place. Set it only if no request changes what others share. Default: `false`. */
  interrupt: toggle('Stop runaway JavaScript in place; only if requests change no shared state'),
  /** The answer given where the app's error handler cannot run. */
  response: option<DeadlineOptions['response'], unknown>(
    DEADLINE.response,
    'json',
    'The status, headers and body of the answer (default: a plain 503)',
  ),
  /** Report each stall of this length, with its request and stack. Default: off. */
  slow: limit('Report each stall of this length, with its request and stack'),
  /** Report what would have been timed out, interrupted or killed, and do none of it. */
  observe: toggle('Report what would have been stopped, and stop nothing'),
  /** Let a proxy's headers bring the 503 forward. */
  upstream: toggle("Take a shorter deadline from a proxy's headers"),
  /** Standalone only: exit with code 1 after any hang, in place of restarting. */
  exit: toggle('With no supervisor: exit after a hang, in place of restarting'),
  /** Limits by method and path, as in `{ 'POST /reports/:id': '2m' }`. The first match applies. */
  routes: option<Routes, unknown>(readRoutes),
};

export const SUPERVISOR = {
  /** Default: `WEB_CONCURRENCY`, or the CPUs that the process may use, within a container's quota. */
  workers: count('Workers to run (default: WEB_CONCURRENCY, or the usable CPUs)', 1, 1024),
  /** Replace a worker after this many requests. Default: never. */
  maxRequests: count('Replace a worker after this many requests'),
  /** Each worker's `maxRequests` is raised by a random number up to this. Default: a tenth of it. */
  maxRequestsJitter: count('Add up to this many for each worker (default: a tenth)', 0),
  /** Replace a worker whose resident memory passes this: bytes, or a size such as `'512MB'`. Default: never. */
  maxMemory: option<number | string, number>(size, 'size', 'Replace a worker that grows past this, such as 512MB'),
  /** Kill a worker after a stall this long outside any request. Default: 30 s. */
  hangTimeout: limit('Kill a worker stalled outside any request (default: 30s)'),
  /** How long a worker has to listen. Default: 60 s. */
  startTimeout: time('Time for a worker to listen (default: 60s)'),
  /** How long a worker has to exit: at shutdown, or once its requests under a deadline are over. Default: 10 s. */
  drainTimeout: time('Time for a worker to finish and exit (default: 10s)'),
  /** `'none'` turns the breakers off. `'all'` also refuses everything until a hung worker is replaced. Default: `'repeats'`. */
  shed: option<ShedMode, ShedMode>(
    read.choice('repeats', 'all', 'none'),
    'mode',
    'Breakers: repeats (default), none, or all to refuse everything after a hang',
  ),
  /** Whether connections move between live workers. Turn it off if the app keeps state on sockets. Default: `true`. */
  moveConnections: toggle('Let connections move between workers (default: on)'),
  /** When a worker is killed for a request, run its other begun GET and HEAD requests again, once. Default: `false`. */
  replay: toggle("Run a killed worker's other GET and HEAD requests again"),
  /** Send every request from one client address to the same worker. Default: `false`. */
  sticky: toggle('Send every request from one client address to the same worker'),
  /** Reload when a source file under the working directory changes. Default: `false`. */
  watch: toggle('Reload when a source file changes'),
  /** Reload when any file in these files or folders changes, in place of `watch`. */
  watchPath: option<string | string[], string[]>(paths, 'paths', 'Reload when any file in these paths changes'),
  /** How many new connections may wait for a worker. Default: 10,000. */
  queueSize: count('New connections that may wait for a worker (default: 10000)'),
  /** How long a connection may wait for a worker. Default: 30 s. */
  queueTimeout: time('How long they may wait (default: 30s)'),
  /** Serve metrics, health checks and status on this port of loopback, or on `'host:port'`. Default: off. */
  admin: option<number | string, ReturnType<typeof address>>(
    address,
    '[host:]port',
    'Serve /metrics, /live, /ready and /status (default host: 127.0.0.1)',
  ),
  /** Default: stderr. */
  logger: option<Logger, Logger>(read.logger, 'module', "Log to this module's default export, such as a pino logger"),
};

export type PrimaryHook = (supervisor: Supervisor) => unknown;

export const OPTIONS = {
  ...GUARD,
  ...SUPERVISOR,
  /** Runs once in the primary, before any worker has started. */
  primary: option<PrimaryHook, unknown>(read.callable),
};

export type GuardOptions = Inputs<typeof GUARD>;
export type SuperviseOptions = Inputs<typeof SUPERVISOR>;
/** The default export of `stallguard.config.js`. */
export type Config = Inputs<typeof OPTIONS>;

export function readersOf<T extends Record<string, Option>>(table: T): { [K in keyof T]: T[K]['read'] } {
  return Object.fromEntries(Object.entries(table).map(([name, each]) => [name, each.read])) as never;
}

/** The options of `config` that are in `table`. */
export function partOf<T extends object>(config: Config, table: T): Inputs<T> {
  return Object.fromEntries(Object.entries(config).filter(([name]) => name in table)) as Inputs<T>;
}

/** The options that text can set, by their names in kebab case. */
export function textOptions(): Map<string, Option & { name: keyof Config }> {
  return new Map(
    Object.entries(OPTIONS)
      .filter(([, { help }]) => help)
      .map(([name, each]) => [name.replace(/[A-Z]/g, '-$&').toLowerCase(), { ...each, name: name as keyof Config }]),
  );
}
