// One open breaker, and how its trials decide when it closes.
import type { BreakerInfo, Cover, Repeat } from '../shared/shedding.ts';
import { type Cluster, isOut, type Stopped } from './history.ts';

/** With nothing to refuse or stop for this long, a breaker closes. */
const QUIET = 5000;
/** A trial that lasts this long with no stop has succeeded. */
const TRIAL = 2000;
const FIRST_HOLD = 1000;
/** With `TRIAL`, this bounds how long a breaker outlasts the hangs. */
const LONGEST_HOLD = 6000;
/** A trial that gets its whole limit comes once in this many limits, shared among the workers. */
const LIMITS_PER_PROOF = 16;
/** The same where that stall holds up the worker's idle connections. */
const LIMITS_PER_FULL_TRIAL = 100;
/** A trial that served this many before it failed was worth its cost, if the route is nearly all the traffic. */
const WORTHWHILE = 3;
const NEARLY_ALL = 0.8;
/** So was one that went this long before its hang, on any route. Under an attack the first comes at once. */
const LASTING = 300;
/** A wide trial goes on through its hangs for this long, and then until no worker is free. What has queued is refused. */
const WIDE_TRIAL = 1000;

/** Plain data, so that it can be carried through a restart. */
export interface Breaker extends BreakerInfo {
  id: number;
  /** One of these three, by its step. */
  repeat?: Repeat;
  site?: string;
  cover?: Cover;
  /** The limit of the requests that opened it. */
  limit: number;
  /** When it last refused or stopped a request, and in which worker. */
  activeAt: number;
  activeIn: number;
  trialAt: number;
  /** With no `worker` it is wide: on all of them. */
  trial?: { worker?: number; since: number; passed: number; isShort: boolean; hasHung?: boolean };
  /** It covers nearly all the traffic. Refusing does little good then, so trials are wide. */
  isWide?: boolean;
  failures: number;
  /** No trial gets its whole limit before this. */
  fullTrialAt: number;
  /** Stops of clients that had a good record. */
  betrayals: number;
}

export function isTriedOn({ trial }: Breaker, worker: number): boolean {
  return trial !== undefined && (trial.worker ?? worker) === worker;
}

/** When to try again after a stop. `shareOfTraffic` is that of the requests under the breaker. */
export function hold(breaker: Breaker, stop: Stopped, cluster: Cluster, shareOfTraffic: number): void {
  const { at, limit, isEarly, isKnown } = stop;
  const { trial } = breaker;
  const passed = trial?.passed ?? 0;
  if (breaker.step === 'code') {
    // Only a stall that runs to its limit shows that the function still hangs, and is not merely slow.
    if (isEarly) return;
    breaker.trialAt = at + Math.max(QUIET, (LIMITS_PER_PROOF * limit) / cluster.workers);
  } else if (breaker.isWide && trial && (at < trial.since + WIDE_TRIAL || !isOut(cluster))) {
    trial.hasHung = true;
    return;
  } else {
    const hasLasted = trial !== undefined && at - stop.elapsed - trial.since >= LASTING;
    // A native hang takes its whole limit, so it is let onto every worker only while those come slowly.
    const isAffordable = stop.site !== undefined || !trial || hasLasted;
    breaker.isWide = shareOfTraffic >= NEARLY_ALL && cluster.workers > 1 && isAffordable;
    // A client that sends healthy requests too may be a proxy, which only more trials can show.
    const isInDoubt = breaker.step === 'client' && passed > 0;
    const isWorthwhile =
      breaker.isWide || isInDoubt || hasLasted || (passed >= WORTHWHILE && shareOfTraffic >= NEARLY_ALL);
    breaker.trialAt = at + (isWorthwhile ? 0 : Math.min(LONGEST_HOLD, FIRST_HOLD * 2 ** breaker.failures++));
    // Idle connections leave a stuck worker only if its culprit is known and there is another to go to.
    if (!breaker.trial?.isShort && (!isKnown || cluster.workers === 1))
      breaker.fullTrialAt = at + (LIMITS_PER_FULL_TRIAL * limit) / cluster.workers;
  }
  breaker.trial = undefined;
}

/** Starts, moves or ends its trial. Returns why the breaker should close, if it should. */
export function advance(breaker: Breaker, cluster: Cluster, time: number, mayStart: boolean): string | undefined {
  const { workers, healthy, isStalled } = cluster;
  const { trial, activeAt, activeIn } = breaker;
  if (breaker.repeat) return time >= activeAt + Math.max(QUIET, breaker.limit) ? 'its time is up' : undefined;
  // A stall in progress may be the very thing that is being waited for.
  const isWhole = healthy.length >= workers && !isStalled;
  if (trial) {
    const isAble = trial.worker === undefined ? isWhole : healthy.includes(trial.worker);
    if (!isAble && isWhole) breaker.trial = undefined;
    if (!isAble || time < trial.since + TRIAL) return undefined;
    if (!trial.hasHung && (trial.passed > 0 || breaker.site)) return 'a trial had no hang';
  }
  if (isWhole && time >= activeAt + QUIET) return 'nothing more came';
  const hasRoom = breaker.isWide ? !isOut(cluster) : isWhole;
  if (!hasRoom || time < breaker.trialAt || !(trial || mayStart)) return undefined;
  // Where its requests have been coming, since keep-alive connections do not spread them.
  const worker = breaker.isWide ? undefined : healthy.includes(activeIn) ? activeIn : healthy[0];
  breaker.trial = { worker, since: time, passed: 0, isShort: !breaker.isWide && time < breaker.fullTrialAt };
}
