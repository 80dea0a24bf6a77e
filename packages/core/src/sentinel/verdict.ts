// Who is stopped, answered or killed in a stall, and when. Functions of state and time only.
import { GRACE, type Holding, LEAST_STALL, MOMENT, NATIVE_AFTER } from '../shared/limits.ts';
import type { Suspect } from '../shared/probe.ts';
import type { Site } from '../shared/shedding.ts';
import type { RequestSlot } from '../shared/slots.ts';

/** Standalone, how long probes may look for a safe place to interrupt before the process is ended. */
const SAFE_PLACE_WAIT = 1000;

export interface Culprit extends Holding {
  timeout: number;
}

export interface Evidence {
  /** The stall has certainly lasted since then. */
  since: number;
  culprit: Culprit | undefined;
  /** When a probe last found a request's code running, or -Infinity. */
  lastBlamedAt: number;
  /** The `block` limits of the open requests, if one of them may be the culprit. */
  blocks: number[];
  hangTimeout: number;
}

export interface Verdict {
  since: number;
  /** The limit that applies, for the report. */
  limit: number;
  /** Whether that is a request's limit, or `hangTimeout`. */
  reason: 'deadline' | 'hang';
  overdueAt: number;
  /** How long overdue native code has to return. */
  grace: number;
}

/** A verdict, and what it is about. */
export interface Case extends Verdict {
  culprit: Suspect | undefined;
  /** The open requests that are not merely observed. */
  guarded: RequestSlot[];
  /** With no culprit, those of them that may be it, newest first. */
  suspects: RequestSlot[];
  site: Site | undefined;
  /** A breaker has cut `limit` down from `ownLimit`. */
  isEarly: boolean;
  ownLimit: number;
}

/** The verdict with a shorter limit, where that is shorter. */
export function cutShort(verdict: Verdict, limit: number): Verdict {
  const overdueAt = verdict.since + limit;
  return overdueAt < verdict.overdueAt ? { ...verdict, limit, overdueAt, reason: 'deadline' } : verdict;
}

/** When a request that holds the loop becomes guilty. */
export function guiltyAt({ since, due, block }: Holding): number {
  return Math.min(since + block, Math.max(due, since + LEAST_STALL));
}

export function judge({ since, culprit, lastBlamedAt, blocks, hangTimeout }: Evidence): Verdict {
  if (culprit) {
    const limit = Math.min(culprit.block, culprit.timeout);
    return { since: culprit.since, limit, reason: 'deadline', overdueAt: guiltyAt(culprit), grace: GRACE };
  }
  // Any open request may be the culprit, so only the most generous limit is certain to have passed.
  const largest = blocks.reduce((most, block) => Math.max(most, block === Infinity ? hangTimeout : block), 0);
  const limit = largest || hangTimeout;
  // A culprit that was in view a moment ago may come back into view, and be held to its own limits after all.
  const overdueAt = Math.max(since + limit, lastBlamedAt + LEAST_STALL);
  return { since, limit, reason: blocks.includes(limit) ? 'deadline' : 'hang', overdueAt, grace: NATIVE_AFTER };
}

/** Code that has just come back from native code may be about to finish. Past the grace its client has its answer. */
export function sparedUntil(returnedAt: number, overdueAt: number): number {
  return returnedAt + (returnedAt - overdueAt > GRACE ? LEAST_STALL : MOMENT);
}

export interface Overdue {
  /** When its grace ends. */
  graceEnd: number;
  /** When a probe first found JavaScript still running past the limit, or Infinity. */
  caughtAt: number;
  /** The culprit has `interrupt: true`. */
  mayInterrupt: boolean;
  /** When the process is ended whatever runs: at the grace's end if supervised or under `exit`, else at `hangTimeout`. */
  endAt: number;
}

/** What to do about an overdue stall. `answer` is for the culprit's client, while the process is kept. */
export function remedy({ graceEnd, caughtAt, mayInterrupt, endAt }: Overdue, time: number): 'wait' | 'answer' | 'end' {
  if (time >= caughtAt + (mayInterrupt ? SAFE_PLACE_WAIT : 0)) return 'end';
  if (time < graceEnd) return 'wait';
  return time >= endAt ? 'end' : 'answer';
}

export interface Waiter {
  due: number;
  answerAt: number;
  answerBy: number;
}

/**
 * When a waiting request is answered from outside the blocked thread. `stolenSince` is the start of a JavaScript
 * stall, whose time the request will get back.
 */
export function answerTime(
  { due, answerAt, answerBy }: Waiter,
  isCulprit: boolean,
  stolenSince: number | undefined,
): number {
  // A culprit's answer follows the verdict, unless its caller asked for an earlier one.
  if (isCulprit) return answerAt < due ? answerAt + GRACE : Infinity;
  return (stolenSince !== undefined && answerAt > stolenSince - GRACE ? answerBy : answerAt) + GRACE;
}
