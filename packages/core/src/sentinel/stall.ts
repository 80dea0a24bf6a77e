// Carries out the verdict on one stall, step by step.
import { now } from '../shared/clock.ts';
import { GRACE } from '../shared/limits.ts';
import type { Suspect } from '../shared/probe.ts';
import { EARLY_LIMIT, type Stop, TRIAL_LIMIT } from '../shared/shedding.ts';
import { QUEUED, type RequestSlot, SEALED } from '../shared/slots.ts';
import { type Answered, answer, locked, takeover } from './answers.ts';
import { endProcess, slotOf, wantsExit, wouldReplay } from './ending.ts';
import { StallEvidence } from './evidence.ts';
import { isPaused } from './inspector.ts';
import { Observer } from './observer.ts';
import { canSendConnections, tellPrimary, toldPrimary } from './primary-link.ts';
import { limitEvent, reportNow } from './report.ts';
import { rescueBatch } from './rescue.ts';
import { reportStop, stopOf, stopsEarly } from './shedding.ts';
import { config, hangTimeout, ledger, ownsProcess, profileOf } from './state.ts';
import { answerTime, type Case, cutShort, remedy, sparedUntil } from './verdict.ts';

/** From this length on, a stall is told to the primary and its waiting requests are looked after. */
const NOTABLE = 100;
const STEP = 10;

let hasNoticedPause = false;

export class Stall {
  readonly evidence: StallEvidence;
  /** How many batches of idle connections the primary has asked for. */
  rescues = 0;
  readonly #observer: Observer;
  #pausedUntil: number | undefined;
  #isAnnounced = false;
  /** Since the stall was found overdue: when that was, and when a probe then caught JavaScript running. */
  #overdue: { foundAt: number; caughtAt: number; sparedUntil?: number } | undefined;
  #hasAnsweredCulprit = false;
  /** What the breakers are to be told if the culprit is interrupted, by when its slot may be gone. */
  #stop: Stop | undefined;
  #isReported = false;
  /** Those whose own deadline passed during the stall. */
  readonly #answered: Answered[] = [];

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
    const verdict = this.#judge(time, culprit, guarded);
    const isOverdue = time >= verdict.overdueAt;
    const isNotable = isOverdue || time - verdict.since >= NOTABLE;

    if (isNotable && evidence.isDebuggable && evidence.isJavaScript(time) && (await this.#isAtBreakpoint()))
      return now();
    evidence.meter.track(time, culprit);
    this.#observer.trackSlow(time, verdict.since, culprit);
    if (isObserved || (!culprit && guarded.length < open.length)) this.#observer.observe(time, culprit, open);

    const found: Case = { ...verdict, ...(isObserved && { overdueAt: Infinity }) };
    if (isNotable) await this.#lookAfter(time, found);
    const next = await this.#enforce(time, found);
    evidence.probe(now(), isOverdue);
    return Math.min(next, time + (evidence.wantsQuickProbe && evidence.isJavaScript(time) ? 1 : STEP));
  }

  interrupted(): void {
    this.evidence.meter.finish('interrupted');
    void this.#report(this.#stop);
  }

  end(): void {
    ledger.convict(undefined);
    this.evidence.meter.finish('ended');
    if (this.#isAnnounced) tellPrimary({ type: 'resumed' });
    this.#observer.end();
  }

  #judge(time: number, culprit: Suspect | undefined, guarded: RequestSlot[]): Case {
    const { evidence } = this;
    const own = evidence.judge(culprit, guarded);
    const open = culprit || evidence.isBackground ? [] : guarded;
    // A trial is let in because it may hang, so a stall beside it is taken for its own.
    const trials = (culprit ? [slotOf(culprit)] : open).filter(
      (slot): slot is RequestSlot => slot?.isShortTrial === true,
    );
    const site = culprit && evidence.isJavaScript(time) ? evidence.site : undefined;
    const limit = stopsEarly(site, own.limit) ? EARLY_LIMIT : trials.length > 0 ? TRIAL_LIMIT : Infinity;
    const verdict = own.limit === Infinity ? own : cutShort(own, limit);
    const suspects = (!culprit && trials.length > 0 ? trials : open).toSorted((a, b) => b.startedAt - a.startedAt);
    return { ...verdict, culprit, guarded, suspects, site, isEarly: verdict !== own, ownLimit: own.limit };
  }

  async #report(stop: Stop | undefined): Promise<void> {
    if (this.#isReported) return;
    this.#isReported = true;
    await reportStop(stop);
  }

  async #isAtBreakpoint(): Promise<boolean> {
    if (!(await isPaused())) return false;
    // The pause can last until the next look without being seen again.
    const until = now() + NOTABLE;
    ledger.paused += until - (this.#pausedUntil ?? this.evidence.since);
    this.#pausedUntil = until;
    ledger.freshAt = now();
    ledger.convict(undefined);
    if (!hasNoticedPause)
      void reportNow({ type: 'notice', message: 'paused in the debugger: this time counts toward no stall' });
    hasNoticedPause = true;
    return true;
  }

  #announce(time: number, { since, overdueAt }: Case): void {
    this.#isAnnounced = true;
    tellPrimary({ type: 'stalled', elapsed: time - since, left: overdueAt === Infinity ? null : overdueAt - time });
    takeover.recall();
  }

  async #rescue(): Promise<void> {
    for (; this.rescues > 0 && takeover.isFenced; this.rescues--) rescueBatch();
    await toldPrimary();
  }

  /** Keeps the primary informed, moves idle connections, and answers those whose own deadline has passed. */
  async #lookAfter(time: number, found: Case): Promise<void> {
    const { evidence } = this;
    const { since, culprit, guarded } = found;
    if (config && !this.#isAnnounced) this.#announce(time, found);
    if (this.rescues > 0 && takeover.isFenced && canSendConnections())
      await locked(evidence.progress, () => this.#rescue());

    const refunds = !this.#hasAnsweredCulprit && culprit !== undefined && evidence.isJavaScript(time);
    const isOwed = (slot: RequestSlot): boolean =>
      slot.isUnanswered &&
      // Hanging up would also cut off other streams, which are to get their time back.
      !(refunds && slot.state === SEALED) &&
      time >= answerTime(slot, slot.index === culprit?.slot, refunds || wouldReplay(slot, culprit) ? since : undefined);
    if (!guarded.some(isOwed)) return;
    await locked(evidence.progress, async () => {
      for (const { slot, status } of await answer(takeover.claim(guarded.filter(isOwed), slotOf(culprit)), evidence)) {
        this.#answered.push({ slot, status });
        const action = `${status ? `answered ${status}` : 'closed the connection'} while the event loop was blocked`;
        void reportNow(
          limitEvent('timeout', action, { since: slot.startedAt, limit: slot.timeout }, slot),
          [],
          slot.index,
        );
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
    // The grace runs from now, not from the limit, so a sentinel that ran late still gives the probes their time.
    this.#overdue ??= { foundAt: time, caughtAt: Infinity };
    const overdue = this.#overdue;
    if (evidence.returnedAt >= overdueAt) overdue.sparedUntil ??= sparedUntil(evidence.returnedAt, overdueAt);

    // Only a probe that lands from now on proves that the code runs on. It also brings the headers for the answers.
    const isBlank = evidence.sightedAt > evidence.lastBlamedAt;
    const seenAt =
      evidence.hasOverflowed || (!culprit && isBlank)
        ? evidence.sightedAt
        : culprit
          ? evidence.lastBlamedAt
          : -Infinity;
    if (seenAt >= (overdue.sparedUntil ?? overdue.foundAt) && (evidence.headers || evidence.hasOverflowed))
      overdue.caughtAt = Math.min(overdue.caughtAt, time);

    const mayInterrupt = culprit !== undefined && profileOf(culprit).interrupt;
    const isSpared = overdue.sparedUntil === undefined ? evidence.isInNative(time) : time < overdue.sparedUntil;
    if (mayInterrupt) {
      this.#stop ??= stopOf(found, false);
      // Under `all`, nothing may run once the culprit has its answer, which its own thread gives at once.
      const waits = config?.shed === 'all' && !this.#isReported;
      if (waits && overdue.caughtAt <= time) await this.#report(this.#stop);
      ledger.convict(isSpared || waits ? undefined : culprit, found.limit);
    }

    const graceEnd = overdue.foundAt + grace;
    const endAt = !ownsProcess ? Infinity : config || wantsExit(found) ? graceEnd : since + hangTimeout();
    // Between two long native calls the culprit is out of sight, and may yet be interrupted.
    const caughtAt = culprit || isBlank ? overdue.caughtAt : Infinity;
    const action = remedy({ graceEnd, caughtAt, mayInterrupt, endAt }, time);
    if (action === 'end')
      await locked(evidence.progress, () => endProcess(found, evidence, this.#isReported, this.#answered));
    else if (action === 'answer' && !this.#hasAnsweredCulprit)
      await locked(evidence.progress, () => this.#answerCulprit(found));
    return time + (action === 'answer' ? GRACE : 1);
  }

  async #answerCulprit(found: Case): Promise<void> {
    this.#hasAnsweredCulprit = true;
    const { culprit, guarded } = found;
    const slot = slotOf(culprit);
    // A pipelined culprit's answer has to follow that of the request ahead of it.
    const own = guarded.filter((each) => each === slot || (slot?.state === QUEUED && each.fd === slot.fd));
    const status = (await answer(takeover.claim(own, slot), this.evidence)).at(-1)?.status;
    // It holds the process for as long as it likes, which is as bad as costing one.
    await this.#report(stopOf(found, true));
    const action = `could not stop it safely${status ? ` and answered ${status}` : ''}`;
    void reportNow(limitEvent('stall', action, found, culprit), this.evidence.frames, culprit?.slot);
  }
}
