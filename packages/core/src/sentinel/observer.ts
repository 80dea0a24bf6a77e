// The reports on a stall that stop nothing: the slow log, and what `observe` would have done.
import { type LimitEvent, subjectOf } from '../shared/events.ts';
import type { Frame, Suspect } from '../shared/probe.ts';
import type { RequestSlot } from '../shared/slots.ts';
import type { StallEvidence } from './evidence.ts';
import { limitEvent, reportLater, reportNow } from './report.ts';
import { config, profileOf, profiles } from './state.ts';

/** A slow stall is reported at its end, with its length, unless that is this long in coming. */
const SLOW_REPORT_DELAY = 1000;

export class Observer {
  readonly #evidence: StallEvidence;
  #slow: { event: LimitEvent; slot: number } | 'reported' | undefined;
  /** The first stack seen past the threshold. A later one may be of whatever follows the slow code. */
  #frames: Frame[] | undefined;
  #hasObserved = false;

  constructor(evidence: StallEvidence) {
    this.#evidence = evidence;
  }

  trackSlow(time: number, since: number, culprit: Suspect | undefined): void {
    const limit = culprit
      ? profileOf(culprit).slow
      : profiles.reduce((least, { slow }) => Math.min(least, slow), Infinity);
    const isSlow = time - since >= limit;
    if ((isSlow || this.#slow) && !this.#evidence.isProbePending) this.#frames ??= this.#evidence.frames;
    if (this.#slow === 'reported' || !isSlow) return;
    const event = limitEvent('slow', 'nothing was stopped for this', { since, limit }, culprit);
    const slot = culprit?.slot ?? -1;
    const isLong = time - since >= limit + SLOW_REPORT_DELAY;
    this.#slow = isLong ? 'reported' : { event, slot };
    if (isLong) void reportNow(event, this.#evidence.frames, slot);
  }

  /** Judges as if the observed requests were guarded. */
  observe(time: number, culprit: Suspect | undefined, open: RequestSlot[]): void {
    const evidence = this.#evidence;
    const verdict = evidence.judge(culprit, open);
    if (this.#hasObserved || time < verdict.overdueAt) return;
    this.#hasObserved = true;
    const say = (type: LimitEvent['type'], action: string): void =>
      void reportNow({ ...limitEvent(type, action, verdict, culprit), observed: true }, evidence.frames, culprit?.slot);
    const isJavaScript = evidence.isJavaScript(time);
    if (isJavaScript && culprit && profileOf(culprit).interrupt) say('interrupt', 'would have been interrupted');
    else if (config) say('kill', 'the worker would have been killed');
    else if (isJavaScript) say('kill', 'the process would have been ended');
    else say('stall', 'would have been answered 503');
  }

  end(): void {
    if (typeof this.#slow !== 'object') return;
    // Native code shows whose it was only as it returns.
    const { lastSuspect, frames } = this.#evidence;
    reportLater(
      { ...(lastSuspect && subjectOf(lastSuspect.label)), ...this.#slow.event },
      this.#frames ?? frames,
      this.#slow.slot,
    );
  }
}
