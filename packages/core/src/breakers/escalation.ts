// Whether stops call for a breaker over a client or a route, and over which. Functions of what was seen.
import { type Cover, covers, type Seen } from '../shared/shedding.ts';
import { type Cluster, type History, type Stopped, shareOfTime } from './history.ts';

const SEVERAL = 3;
/** The share of the cluster's time below which stalls open no breaker over a route. */
const REAL_SHARE = 0.1;
/** The part of a route's healthy traffic that its breaker loses. Trials and good records let the rest through. */
const LOST_TO_REFUSAL = 0.7;
/** So many healthy requests of others show that a client is not everyone. */
const OTHERS = 10;

export interface Proposal {
  cover: Cover;
  reason: string;
}

/** The narrowest template that fits all of these paths. */
export function templateOf(paths: string[]): string {
  const split = paths.map((path) => path.split('/'));
  const [first = []] = split;
  const isShared = (index: number): boolean => split.every((parts) => parts[index] === first[index]);
  if (split.every((parts) => parts.length === first.length))
    return first.map((part, index) => (isShared(index) ? part : '*')).join('/');
  const shared = first.findIndex((_part, index) => !isShared(index));
  return [...first.slice(0, shared < 0 ? undefined : shared), '**'].join('/');
}

/** A request's route: its pattern, or else what its path has in common with several that were stopped. */
function routeOf(request: Seen, history: History): Cover | undefined {
  const { method, path, route } = request;
  if (route !== undefined) return { method, route, isInferred: false };
  const parts = path.split('/');
  for (let depth = parts.length + 1; depth > 0; depth--) {
    const prefix = depth > parts.length ? path : [...parts.slice(0, depth), '**'].join('/');
    const isAkin = (other: Seen): boolean =>
      other.route === undefined && covers({ method, route: prefix, isInferred: true }, other);
    // Where the culprits are unknown, unrelated routes would merge into one over everything.
    const stops = history.stops.filter(({ isKnown }) => isKnown || prefix !== '/**');
    const akin = stops.flatMap(({ suspects }) => suspects.find(isAkin)?.path ?? []);
    if (akin.length >= SEVERAL) return { method, route: templateOf([path, ...akin]), isInferred: true };
  }
}

/** Of the routes that were open at a stop with no culprit: those open at most such stops, and rarely otherwise. */
function likeliest(routes: Cover[], history: History): Cover[] {
  const score = (cover: Cover): number => {
    const stops = history.stopsUnder(cover).length;
    const served = history.served((request) => covers(cover, request));
    return (stops * stops) / (stops + served) / (history.isUsuallyOpen(cover) ? 10 : 1);
  };
  const scores = routes.map(score);
  return routes.filter((_cover, index) => scores[index] === Math.max(...scores));
}

/** Whether a client has sent few healthy requests beside its stopped ones. A proxy's address has sent many. */
export function isMostlyHanging(client: number, stops: number, history: History): boolean {
  return history.served(({ credential, address }) => credential === client || address === client) < stops;
}

function propose(route: Cover, suspect: Seen, history: History, cluster: Cluster): Proposal | undefined {
  const stops = history.stopsUnder(route);
  // Waiting for a third would then cost more than a needless breaker.
  const enough = stops.some(({ isLongOutage }) => isLongOutage) ? 2 : SEVERAL;
  if (stops.length < enough) return undefined;
  const share = shareOfTime(stops, cluster);
  const served = history.served((request) => covers(route, request));
  for (const client of [suspect.credential, suspect.address].filter(Boolean)) {
    const cover = { ...route, client };
    const own = history.stopsUnder(cover).length;
    if (own >= enough && isMostlyHanging(client, own, history) && (share >= REAL_SHARE || served >= own + OTHERS))
      return { cover, reason: `${own} of its requests were stopped, and few were healthy` };
  }
  if (share < REAL_SHARE || history.loss(stops, share) < LOST_TO_REFUSAL * history.shareOfTraffic(route))
    return undefined;
  const reason = `${stops.length} stopped requests took ${Math.round(100 * share)}% of the workers' time`;
  return { cover: route, reason };
}

/** The breakers that this stop calls for, with those before it. */
export function escalate(stop: Stopped, history: History, cluster: Cluster): Proposal[] {
  const suspectOn = new Map<string, [Cover, Seen]>();
  for (const suspect of stop.suspects) {
    const route = routeOf(suspect, history);
    if (route) suspectOn.set(`${route.method} ${route.route}`, [route, suspect]);
  }
  const candidates = [...suspectOn.values()];
  const chosen = likeliest(
    candidates.map(([route]) => route),
    history,
  );
  return candidates.flatMap(
    ([route, suspect]) => (chosen.includes(route) && propose(route, suspect, history, cluster)) || [],
  );
}
