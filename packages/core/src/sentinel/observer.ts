// The reports on a stall that stop nothing: the slow log, and what `observe` would have done. Each waits for the
// stall's end, to give its true length.
import { now } from '../shared/clock.ts';
import { type LimitEvent, OBSERVED_PATIENCE } from '../shared/events.ts';
import type { Culprit, Frame } from '../shared/probe.ts';
import { type RequestSlot, SENTINEL } from '../shared/slots.ts';
import { subjectIn } from '../shared/subject.ts';
import type { Ending } from './ending.ts';
import type { StallEvidence } from './evidence.ts';
import type { Parts } from './parts.ts';
import { limitEvent } from './reporter.ts';
import { remedy, type Verdict } from './verdict.ts';

const SLOW_PATIENCE = 1000;

interface Pending {
  event: LimitEvent;
  since: number;
  culprit: Culprit | undefined;
  /** If the stall lasts until then, it may never end, and is reported as it stands. */
  ongoingAt: number;
  /** The first stack seen past the limit. A later one may be of whatever follows the slow code. */
  frames?: Frame[];
}

export class Observer {
  readonly #parts: Parts;
  readonly #evidence: StallEvidence;
  readonly #ending: Ending;
  readonly #pending = new Map<'slow' | 'observed', Pending>();

  constructor(parts: Parts, evidence: StallEvidence, ending: Ending) {
    this.#parts = parts;
    this.#evidence = evidence;
    this.#ending = ending;
  }

  trackSlow(time: number, since: number, culprit: Culprit | undefined): void {
    const { main } = this.#parts;
    const limit = culprit
      ? main.profileOf(culprit).slow
      : main.profiles.reduce((least, { slow }) => Math.min(least, slow), Infinity);
    if (time - since >= limit && !this.#pending.has('slow')) {
      const event = limitEvent('slow', 'nothing was stopped for this', { since, limit });
      this.#pending.set('slow', { event, since, culprit, ongoingAt: since + limit + SLOW_PATIENCE });
    }
    for (const pending of this.#pending.values()) this.#follow(pending, time, culprit);
  }

  /** Judges as if the observed requests were guarded. */
  observe(time: number, culprit: Culprit | undefined, open: RequestSlot[]): void {
    const verdict = this.#evidence.judge(culprit, open);
    if (this.#pending.has('observed') || time < verdict.overdueAt) return;
    const event: LimitEvent = { ...limitEvent(...this.#remedy(time, culprit, verdict), verdict), observed: true };
    this.#pending.set('observed', { event, since: verdict.since, culprit, ongoingAt: time + OBSERVED_PATIENCE });
  }

  end(): void {
    const { lastCulprit, frames } = this.#evidence;
    for (const pending of this.#pending.values()) {
      // Native code shows whose it was only as it returns.
      pending.culprit ??= lastCulprit;
      this.#count(pending);
      this.#parts.reporter.later(this.#eventOf(pending), pending.frames ?? frames, pending.culprit);
    }
  }

  #remedy(time: number, culprit: Culprit | undefined, { since }: Verdict): [type: LimitEvent['type'], action: string] {
    const { config, main } = this.#parts;
    const profile = culprit && main.profileOf(culprit);
    const caughtAt = this.#evidence.isJavaScript(time) ? time : Infinity;
    if (caughtAt === time && profile?.interrupt) return ['interrupt', 'would have been interrupted'];
    const endAt = this.#ending.dueAt(culprit, since, time);
    if (remedy({ graceEnd: time, caughtAt, mayInterrupt: false, endAt }, time) === 'answer')
      return ['stall', `would have been answered ${profile?.response.status ?? 503}`];
    return ['kill', config ? 'the worker would have been killed' : 'the process would have been ended'];
  }

  #follow(pending: Pending, time: number, culprit: Culprit | undefined): void {
    const { isProbePending, frames } = this.#evidence;
    pending.culprit ??= culprit;
    if (!isProbePending) pending.frames ??= frames;
    if (time < pending.ongoingAt) return;
    this.#count(pending);
    pending.ongoingAt = Infinity;
    void this.#parts.reporter.now({ ...this.#eventOf(pending), ongoing: true }, frames, pending.culprit);
  }

  /** At the first of its reports. */
  #count({ event, culprit, ongoingAt }: Pending): void {
    if (event.observed && ongoingAt !== Infinity) this.#parts.ledger.rowOf(culprit).count('observed', SENTINEL);
  }

  #eventOf({ event, since, culprit }: Pending): LimitEvent {
    return { ...event, ...(culprit && subjectIn(this.#parts.ledger, culprit)), elapsed: Math.round(now() - since) };
  }
}
