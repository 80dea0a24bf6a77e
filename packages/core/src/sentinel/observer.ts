// The reports on a stall that stop nothing: the slow log, and what `observe` would have done. Each waits for the
// stall's end, to give its true length.
import { now } from '../shared/clock.ts';
import { type LimitEvent, OBSERVED_PATIENCE } from '../shared/events.ts';
import type { Frame, Suspect } from '../shared/probe.ts';
import { type RequestSlot, SENTINEL } from '../shared/slots.ts';
import { subjectIn } from '../shared/subject.ts';
import type { StallEvidence } from './evidence.ts';
import { limitEvent, reportLater, reportNow } from './report.ts';
import { config, ledger, profileOf, profiles } from './state.ts';

const SLOW_PATIENCE = 1000;

interface Pending {
  event: LimitEvent;
  since: number;
  culprit: Suspect | undefined;
  /** If the stall lasts until then, it may never end, and is reported as it stands. */
  ongoingAt: number;
  /** The first stack seen past the limit. A later one may be of whatever follows the slow code. */
  frames?: Frame[];
}

export class Observer {
  readonly #evidence: StallEvidence;
  readonly #pending = new Map<'slow' | 'observed', Pending>();

  constructor(evidence: StallEvidence) {
    this.#evidence = evidence;
  }

  trackSlow(time: number, since: number, culprit: Suspect | undefined): void {
    const limit = culprit
      ? profileOf(culprit).slow
      : profiles.reduce((least, { slow }) => Math.min(least, slow), Infinity);
    if (time - since >= limit && !this.#pending.has('slow')) {
      const event = limitEvent('slow', 'nothing was stopped for this', { since, limit });
      this.#pending.set('slow', { event, since, culprit, ongoingAt: since + limit + SLOW_PATIENCE });
    }
    for (const pending of this.#pending.values()) this.#follow(pending, time, culprit);
  }

  /** Judges as if the observed requests were guarded. */
  observe(time: number, culprit: Suspect | undefined, open: RequestSlot[]): void {
    const verdict = this.#evidence.judge(culprit, open);
    if (this.#pending.has('observed') || time < verdict.overdueAt) return;
    const event: LimitEvent = { ...limitEvent(...this.#remedy(time, culprit), verdict), observed: true };
    this.#pending.set('observed', { event, since: verdict.since, culprit, ongoingAt: time + OBSERVED_PATIENCE });
  }

  end(): void {
    const { lastSuspect, frames } = this.#evidence;
    for (const pending of this.#pending.values()) {
      // Native code shows whose it was only as it returns.
      pending.culprit ??= lastSuspect;
      this.#count(pending);
      reportLater(this.#eventOf(pending), pending.frames ?? frames, pending.culprit?.slot ?? -1);
    }
  }

  #remedy(time: number, culprit: Suspect | undefined): [type: LimitEvent['type'], action: string] {
    const isJavaScript = this.#evidence.isJavaScript(time);
    if (isJavaScript && culprit && profileOf(culprit).interrupt) return ['interrupt', 'would have been interrupted'];
    if (config) return ['kill', 'the worker would have been killed'];
    return isJavaScript ? ['kill', 'the process would have been ended'] : ['stall', 'would have been answered 503'];
  }

  #follow(pending: Pending, time: number, culprit: Suspect | undefined): void {
    const { isProbePending, frames } = this.#evidence;
    pending.culprit ??= culprit;
    if (!isProbePending) pending.frames ??= frames;
    if (time < pending.ongoingAt) return;
    this.#count(pending);
    pending.ongoingAt = Infinity;
    void reportNow({ ...this.#eventOf(pending), ongoing: true }, frames, pending.culprit?.slot);
  }

  /** At the first of its reports. */
  #count({ event, culprit, ongoingAt }: Pending): void {
    if (event.observed && ongoingAt !== Infinity) ledger.rowOf(culprit).count('observed', SENTINEL);
  }

  #eventOf({ event, since, culprit }: Pending): LimitEvent {
    return { ...event, ...(culprit && subjectIn(ledger, culprit)), elapsed: Math.round(now() - since) };
  }
}
