// Who is stopped, answered or killed in a stall, and when. Functions of state and time only.
import { GRACE, guiltyAt, LEAST_STALL, type Limits, NATIVE_AFTER } from '../shared/limits.ts';

export interface Culprit extends Limits {
  since: number;
  timeout: number;
}

export interface Evidence {
  /** The stall has certainly lasted since then. */
  since: number;
  culprit: Culprit | undefined;
  /** When a probe last found a request's code running, or -Infinity. */
  lastBlamedAt: number;
  /** The `block` limits of the open requests. */
  blocks: number[];
  hangTimeout: number;
}

export interface Verdict {
  since: number;
  /** The limit that applies, for the report. */
  limit: number;
  /** From then on the stall is overdue, and a culprit may be interrupted. */
  overdueAt: number;
  /** How long an overdue stall has to end, before it is answered from outside or killed. */
  grace: number;
}

export function judge({ since, culprit, lastBlamedAt, blocks, hangTimeout }: Evidence): Verdict {
  if (culprit) {
    const limit = Math.min(culprit.block, culprit.timeout);
    return { since: culprit.since, limit, overdueAt: guiltyAt(culprit.since, culprit), grace: GRACE };
  }
  // Any open request may be the culprit, so only the most generous limit is certain to have passed.
  const largest = blocks.reduce((most, block) => (block !== Infinity && block > most ? block : most), 0);
  const limit = largest || hangTimeout;
  // A culprit that was in view a moment ago may come back into view, and be interrupted after all.
  return { since, limit, overdueAt: Math.max(since + limit, lastBlamedAt + LEAST_STALL), grace: NATIVE_AFTER };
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
