// Carries out the verdict on one stall, step by step.
import { now } from '../shared/clock.ts';
import { Value } from '../shared/ledger.ts';
import { GRACE } from '../shared/limits.ts';
import { type RequestSlot, SEALED } from '../shared/slots.ts';
import { accuse, type Case, endProcess, wantsExit } from './ending.ts';
import { StallEvidence } from './evidence.ts';
import { isPaused } from './inspector.ts';
import { Observer } from './observer.ts';
import { limitEvent, reportNow } from './report.ts';
import { config, hangTimeout, ledger, ownsProcess, profileOf } from './state.ts';
import { announce, answer, isFenced, locked, moveIdle } from './takeover.ts';
import { answerTime, remedy, sparedUntil } from './verdict.ts';

/** From this length on, a stall is told to the primary and its waiting requests are looked after. */
const NOTABLE = 100;
const STEP = 10;

let hasNoticedPause = false;

export class Stall {
  readonly evidence: StallEvidence;
  wantsRescue = false;
  readonly #observer: Observer;
  #pausedUntil: number | undefined;
  #isAnnounced = false;
  /** Since the stall was found overdue: when that was, and when a probe then caught JavaScript running. */
  #overdue: { foundAt: number; caughtAt: number; sparedUntil?: number } | undefined;
  #hasAnsweredCulprit = false;

  constructor(progress: number, time: number) {
    this.evidence = new StallEvidence(progress, time);
    this.#observer = new Observer(this.evidence);
  }

  /** Returns when to step again. */
  async step(time: number): Promise<number> {
    const { evidence } = this;
    if (!evidence.isConfirmed(time)) {
      evidence.probe(time);
      return time + 2;
    }
    const open = ledger.requests.used();
    const culprit = evidence.culprit(time);
    const guarded = open.filter((slot) => !profileOf(slot).observe);
    const isObserved = culprit !== undefined && profileOf(culprit).observe;
    const verdict = evidence.judge(culprit, guarded);
    const isOverdue = time >= verdict.overdueAt;
    const isNotable = isOverdue || time - verdict.since >= NOTABLE;

    if (isNotable && evidence.isDebuggable && evidence.isJavaScript(time) && (await this.#isAtBreakpoint()))
      return now();
    this.#observer.trackSlow(time, verdict.since, culprit);
    if (isObserved || (!culprit && guarded.length < open.length)) this.#observer.observe(time, culprit, open);

    const found: Case = { ...verdict, culprit, guarded, ...(isObserved && { overdueAt: Infinity }) };
    if (isNotable) await this.#lookAfter(time, found);
    const next = await this.#enforce(time, found);
    evidence.probe(now(), isOverdue);
    return Math.min(next, time + (evidence.wantsQuickProbe && evidence.isJavaScript(time) ? 1 : STEP));
  }

  end(): void {
    ledger.convict(undefined);
    this.#observer.end();
  }

  async #isAtBreakpoint(): Promise<boolean> {
    if (!(await isPaused())) return false;
    // The pause can last until the next look without being seen again.
    const until = now() + NOTABLE;
    ledger.add(Value.paused, until - (this.#pausedUntil ?? this.evidence.since));
    this.#pausedUntil = until;
    ledger.set(Value.freshAt, now());
    ledger.convict(undefined);
    if (!hasNoticedPause)
      void reportNow({ type: 'notice', message: 'paused in the debugger: this time counts toward no stall' });
    hasNoticedPause = true;
    return true;
  }

  /** Keeps the primary informed, moves idle connections, and answers those whose own deadline has passed. */
  async #lookAfter(time: number, { since, overdueAt, culprit, guarded }: Case): Promise<void> {
    const { evidence } = this;
    const refunds = !this.#hasAnsweredCulprit && culprit !== undefined && evidence.isJavaScript(time);
    const isOwed = (slot: RequestSlot): boolean =>
      slot.isUnanswered &&
      // Hanging up would also cut off other streams, which are to get their time back.
      !(refunds && slot.state === SEALED) &&
      time >= answerTime(slot, slot.index === culprit?.slot, refunds ? since : undefined);
    // A checkpoint withdraws the snapshot, even where the stall goes on.
    const announces = config && !(this.#isAnnounced && ledger.touched);
    const moves = this.wantsRescue && isFenced();
    if (!announces && !moves && !guarded.some(isOwed)) return;

    await locked(evidence.progress, async () => {
      if (announces) announce(time - since, overdueAt - time);
      if (moves) moveIdle();
      this.#isAnnounced = true;
      this.wantsRescue &&= !moves;
      for (const { slot, hasResponse } of await answer(guarded.filter(isOwed), evidence)) {
        const action = `${hasResponse ? `answered ${profileOf(slot).response.status}` : 'closed the connection'} while the event loop was blocked`;
        const event = limitEvent('timeout', action, { since: slot.startedAt, limit: slot.timeout }, slot);
        void reportNow(event, [], slot.index);
      }
    });
  }

  async #enforce(time: number, found: Case): Promise<number> {
    const { evidence } = this;
    const { culprit, since, overdueAt, grace } = found;
    if (time < overdueAt) {
      this.#overdue = undefined;
      return overdueAt;
    }
    if (!this.#overdue && culprit) accuse(culprit);
    // The grace runs from now, not from the limit, so a sentinel that ran late still gives the probes their time.
    this.#overdue ??= { foundAt: time, caughtAt: Infinity };
    const overdue = this.#overdue;
    if (evidence.returnedAt >= overdueAt) overdue.sparedUntil ??= sparedUntil(evidence.returnedAt, overdueAt);

    // Only a probe that lands from now on proves that the code runs on. It also brings the headers for the answers.
    const seenAt = culprit && !evidence.hasOverflowed ? evidence.lastBlamedAt : evidence.sightedAt;
    if (seenAt >= (overdue.sparedUntil ?? overdue.foundAt) && (evidence.headers || evidence.hasOverflowed))
      overdue.caughtAt = Math.min(overdue.caughtAt, time);

    const mayInterrupt = culprit !== undefined && profileOf(culprit).interrupt;
    const isSpared = overdue.sparedUntil === undefined ? evidence.isInNative(time) : time < overdue.sparedUntil;
    if (mayInterrupt) ledger.convict(isSpared ? undefined : culprit);

    const graceEnd = overdue.foundAt + grace;
    const endAt = !ownsProcess ? Infinity : config || wantsExit(found) ? graceEnd : since + hangTimeout();
    const action = remedy({ graceEnd, caughtAt: overdue.caughtAt, mayInterrupt, endAt }, time);
    if (action === 'end') await locked(evidence.progress, () => endProcess(found, evidence));
    else if (action === 'answer' && !this.#hasAnsweredCulprit)
      await locked(evidence.progress, () => this.#answerCulprit(found));
    return time + (action === 'answer' ? GRACE : 1);
  }

  async #answerCulprit(found: Case): Promise<void> {
    this.#hasAnsweredCulprit = true;
    const { culprit, guarded } = found;
    const own = guarded.filter((slot) => slot.index === culprit?.slot);
    const [answered] = await answer(own, this.evidence);
    const action = `could not stop it safely${answered?.hasResponse ? ` and answered ${profileOf(answered.slot).response.status}` : ''}`;
    void reportNow(limitEvent('stall', action, found, culprit), this.evidence.frames, culprit?.slot);
  }
}
