// What has been seen lately: stops, and a sample of the healthy traffic. Bounded, and a function of its inputs only.
import { type Cover, covers, EARLY_LIMIT, marksOf, type Seen, type Stop, type Tally } from '../shared/shedding.ts';

/** The cluster as it is now. A standalone process is one worker. */
export interface Cluster {
  workers: number;
  /** Those that take requests, and are not stalled. */
  healthy: number[];
  /** Some worker is stalled, though a spare may make up the number. */
  isStalled?: boolean;
  /** Connections wait in the primary for a worker. */
  hasQueue?: boolean;
  /** How long a worker takes to start. */
  startUp: number;
}

export interface Stopped extends Stop {
  at: number;
  /** The time that a worker would lose to it once its function is stopped early. */
  cost: number;
  /** When it is forgotten. */
  until: number;
  /** It left no worker, and they are slow to start. */
  isLongOutage: boolean;
}

const MEMORY = 10_000;
const MOST_STOPS = 256;
const MOST_SAMPLES = 4096;
const MOST_GOOD = 1024;
/** Fewer samples say nothing of shares. */
const LEAST_SAMPLES = 10;
/** The hangs that queued during one stall come in a burst, so a share is taken over at least this long. */
const BURST = 2000;
const STATE_INTERVAL = 190;
/** The requests that a kill fails or holds up, as a part of the worker's time that it takes. */
const BYSTANDERS = 0.1;
const SLOW_START = 2000;
const GOOD_RECORD = 2;
/** An interrupt only delays others, where a kill fails them. */
const INTERRUPT_WEIGHT = 0.2;

/** Whether a request that came now would have to wait for a worker. */
export function isOut({ healthy, hasQueue = false }: Cluster): boolean {
  return healthy.length === 0 || hasQueue;
}

function trim<T>(items: T[], most: number, isStale: (item: T) => boolean): T[] {
  return items.slice(-most).filter((item) => !isStale(item));
}

export class History {
  stops: Stopped[] = [];
  /** `weight` is how many requests the sample stands for. */
  #served: { at: number; weight: number; request: Seen }[] = [];
  /** At even intervals: whether no worker could take a request. */
  #outages: { at: number; isOut: boolean }[] = [];
  #open: { at: number; requests: Seen[] }[] = [];

  addStop(stop: Stop, { startUp, healthy }: Cluster, time: number): Stopped {
    const stall = stop.site ? Math.min(stop.elapsed, 2 * EARLY_LIMIT) : stop.elapsed;
    const cost = stop.isKill ? stall + startUp : stall * INTERRUPT_WEIGHT;
    const isLongOutage = healthy.length === 0 && startUp >= SLOW_START;
    // With long limits, stops are far apart even in an outage.
    const stopped = {
      ...stop,
      at: time,
      cost,
      isLongOutage,
      until: time + Math.max(MEMORY, 3 * (stop.elapsed + startUp)),
    };
    this.stops = trim([...this.stops, stopped], MOST_STOPS, ({ until }) => until < time);
    return stopped;
  }

  addTally({ served, total, open }: Tally, time: number): void {
    for (const request of served) this.#served.push({ at: time, weight: total / served.length, request });
    this.#open.push({ at: time, requests: open });
    if (this.#served.length + this.#open.length > 2 * MOST_SAMPLES) this.forget(time);
  }

  addState(cluster: Cluster, time: number): void {
    if (time - (this.#outages.at(-1)?.at ?? -Infinity) < STATE_INTERVAL) return;
    this.#outages = trim(
      [...this.#outages, { at: time, isOut: isOut(cluster) }],
      MOST_STOPS,
      ({ at }) => at < time - MEMORY,
    );
  }

  /** About what part of the healthy traffic is being lost to these stops, which take `share` of the workers' time. */
  loss(stops: Stopped[], share: number): number {
    // Over all of the memory, since hangs that a cluster can afford still come in bursts.
    const outage = this.#outages.filter(({ isOut }) => isOut).length / Math.max(1, this.#outages.length);
    // Short interrupts make no outage, but a queue that grows quickly once they take most of the time.
    return outage + (stops.at(-1)?.isKill ? BYSTANDERS * share : (share / INTERRUPT_WEIGHT) ** 2);
  }

  forget(time: number): void {
    this.stops = trim(this.stops, MOST_STOPS, ({ until }) => until < time);
    this.#served = trim(this.#served, MOST_SAMPLES, ({ at }) => at < time - MEMORY);
    this.#open = trim(this.#open, MOST_STOPS, ({ at }) => at < time - MEMORY);
  }

  forgetOutages(): void {
    this.#outages = [];
  }

  stopsUnder(cover: Cover): Stopped[] {
    return this.stops.filter(({ suspects }) => suspects.some((request) => covers(cover, request)));
  }

  /** About how many such requests have been served. */
  served(matches: (request: Seen) => boolean): number {
    return this.#served.reduce((sum, { weight, request }) => sum + (matches(request) ? weight : 0), 0);
  }

  /** The part of the healthy traffic that a breaker would refuse. 0 when too little is getting through to tell. */
  shareOfTraffic(cover: Cover): number {
    if (this.#served.length < LEAST_SAMPLES) return 0;
    return this.served((request) => covers(cover, request)) / this.served(() => true);
  }

  /** Whether such a request is open more often than not, as a long poll is. */
  isUsuallyOpen(cover: Cover): boolean {
    const times = this.#open.filter(({ requests }) => requests.some((request) => covers(cover, request))).length;
    return times > this.#open.length / 2;
  }

  /** The clients and paths that have been served, and have had no part in a stop. */
  good(): (number | string)[] {
    const counts = new Map<number | string, number>();
    for (const { request } of this.#served)
      for (const mark of marksOf(request)) counts.set(mark, (counts.get(mark) ?? 0) + 1);
    for (const { suspects } of this.stops) for (const mark of suspects.flatMap(marksOf)) counts.delete(mark);
    return [...counts].flatMap(([mark, count]) => (count >= GOOD_RECORD ? mark : [])).slice(0, MOST_GOOD);
  }
}

/** The share of the cluster's time that the latest of these stops have taken. */
export function shareOfTime(stops: Stopped[], { workers, healthy }: Cluster): number {
  // As workers are lost, each stop takes more of what is left.
  const left = Math.min(workers, healthy.length + 1);
  const recent = stops.filter(({ at }) => at > (stops.at(-1)?.at ?? 0) - BURST);
  const latest = stops.slice(-Math.max(3, 2 * left, recent.length));
  const [first, last] = [latest[0], latest.at(-1)];
  if (!first || !last) return 0;
  const span = last.at - first.at + Math.max(first.elapsed, first.cost);
  return Math.min(1, latest.reduce((sum, { cost }) => sum + cost, 0) / (left * span));
}
