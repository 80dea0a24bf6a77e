// Who is stopped, answered or killed in a stall, and when. Functions of state and time only.
import { GRACE, LEAST_STALL, MOMENT, NATIVE_AFTER, Role } from '../shared/limits.ts';
import type { Culprit } from '../shared/probe.ts';
import { EARLY_LIMIT, type EarlyStop, type Site, TRIAL_LIMIT } from '../shared/shedding.ts';
import type { RequestSlot } from '../shared/slots.ts';

/** Standalone, how long probes may look for a safe place to interrupt before the process is ended. */
const SAFE_PLACE_WAIT = 1000;
/** It leaves time for the culprit's own clean-up. */
const RELAPSE_BLOCK = 25;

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
  culprit: Culprit | undefined;
  /** The open requests that are not merely observed. */
  guarded: RequestSlot[];
  /** With no culprit, those of them that may be it, newest first. */
  suspects: RequestSlot[];
  site: Site | undefined;
  /** A breaker has cut `limit` down from `ownLimit`. */
  isEarly: boolean;
  ownLimit: number;
}

function blockOf({ block, role }: Culprit): number {
  if (role === Role.relapse) return RELAPSE_BLOCK;
  // The error handler is not held to a short limit that was meant for the handler.
  return role === Role.errorHandler ? Math.max(block, LEAST_STALL) : block;
}

/** The verdict by the requests' own limits. */
export function judge({ since, culprit, lastBlamedAt, blocks, hangTimeout }: Evidence): Verdict {
  if (culprit) {
    const block = blockOf(culprit);
    const overdueAt = Math.min(culprit.since + block, Math.max(culprit.due, culprit.since + LEAST_STALL));
    const limit = Math.min(block, culprit.timeout);
    return { since: culprit.since, limit, reason: 'deadline', overdueAt, grace: GRACE };
  }
  // Any open request may be the culprit, so only the most generous limit is certain to have passed.
  const largest = blocks.reduce((most, block) => Math.max(most, block === Infinity ? hangTimeout : block), 0);
  const limit = largest || hangTimeout;
  // A culprit that was in view a moment ago may come back into view, and be held to its own limits after all.
  const overdueAt = Math.max(since + limit, lastBlamedAt + LEAST_STALL);
  return { since, limit, reason: blocks.includes(limit) ? 'deadline' : 'hang', overdueAt, grace: NATIVE_AFTER };
}

/**
 * The verdict once the breakers have had their say. `open` is the culprit's slot, or with no culprit those of the
 * requests that may be it.
 */
export function withBreakers(
  own: Verdict,
  { culprit, guarded, site }: Pick<Case, 'culprit' | 'guarded' | 'site'>,
  open: RequestSlot[],
  earlyStops: EarlyStop[],
): Case {
  // A trial is let in because it may hang, so a stall beside it is taken for its own.
  const trials = open.filter((slot) => slot.isShortTrial);
  const stopsEarly = earlyStops.some((each) => each.site === site?.key && own.limit <= each.limit);
  const limit = stopsEarly ? EARLY_LIMIT : trials.length > 0 ? TRIAL_LIMIT : Infinity;
  const isEarly = own.limit !== Infinity && own.since + limit < own.overdueAt;
  const verdict: Verdict = isEarly ? { ...own, limit, overdueAt: own.since + limit, reason: 'deadline' } : own;
  const suspects = culprit ? [] : (trials.length > 0 ? trials : open).toSorted((a, b) => b.startedAt - a.startedAt);
  return { ...verdict, culprit, guarded, suspects, site, isEarly, ownLimit: own.limit };
}

/** What the probes of a stall have shown. */
export interface Sightings {
  readonly sightedAt: number;
  readonly lastBlamedAt: number;
  readonly returnedAt: number;
  readonly hasOverflowed: boolean;
  readonly headers: object | undefined;
  isInNative(time: number): boolean;
}

/** Whether code that is past its limit has been caught still running. A late probe proves nothing of the present. */
export class Pursuit {
  /** When the stall was found overdue. The grace runs from then, so a sentinel that ran late still gives it whole. */
  readonly foundAt: number;
  readonly #seen: Sightings;
  #caughtAt = Infinity;
  #sparedUntil: number | undefined;

  constructor(seen: Sightings, time: number) {
    this.#seen = seen;
    this.foundAt = time;
  }

  /** Returns when JavaScript was first caught, or Infinity. */
  follow({ culprit, overdueAt }: Case, time: number): number {
    const { sightedAt, lastBlamedAt, returnedAt, hasOverflowed, headers } = this.#seen;
    // Code that has just come back from native code may be about to finish. Past the grace its client has its answer.
    if (returnedAt >= overdueAt)
      this.#sparedUntil ??= returnedAt + (returnedAt - overdueAt > GRACE ? LEAST_STALL : MOMENT);
    const foundNobody = sightedAt > lastBlamedAt;
    const seenAt = hasOverflowed || (!culprit && foundNobody) ? sightedAt : culprit ? lastBlamedAt : -Infinity;
    // The answers need the headers, which that probe brings.
    if (seenAt >= (this.#sparedUntil ?? this.foundAt) && (headers || hasOverflowed))
      this.#caughtAt = Math.min(this.#caughtAt, time);
    // Between two long native calls the culprit is out of sight, and may yet be interrupted.
    return culprit || foundNobody ? this.#caughtAt : Infinity;
  }

  /** In native code, or just back from it. */
  isSpared(time: number): boolean {
    return this.#sparedUntil === undefined ? this.#seen.isInNative(time) : time < this.#sparedUntil;
  }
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
