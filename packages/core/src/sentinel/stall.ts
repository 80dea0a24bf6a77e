// Carries out the verdict on one stall, step by step.
import { setTimeout as sleep } from 'node:timers/promises';
import { now } from '../shared/clock.ts';
import { stamp, subjectOf } from '../shared/events.ts';
import { killGroup } from '../shared/kill.ts';
import { Value } from '../shared/ledger.ts';
import { GRACE } from '../shared/limits.ts';
import { type Suspect, shedKey } from '../shared/protocol.ts';
import { type RequestSlot, WAITING } from '../shared/slots.ts';
import { StallEvidence } from './evidence.ts';
import { isPaused } from './inspector.ts';
import { Observer } from './observer.ts';
import { tellPrimary } from './primary-link.ts';
import { limitEvent, reportNow, withStack } from './report.ts';
import { config, ledger, ownsProcess, profileOf, workerId } from './state.ts';
import { announce, answer, isFenced, isUnanswered, locked, moveIdle } from './takeover.ts';
import { answerTime, type Verdict } from './verdict.ts';

/** From this length on, a stall is told to the primary and its waiting requests are looked after. */
const NOTABLE = 100;
const STEP = 10;
/** How long a kill waits for its last message to be taken. */
const LAST_WORDS = 500;

let hasNoticedPause = false;

interface Case extends Verdict {
  culprit: Suspect | undefined;
  /** The open requests that are not merely observed. */
  guarded: RequestSlot[];
}

export class Stall {
  readonly evidence: StallEvidence;
  wantsRescue = false;
  readonly #observer: Observer;
  #isAnnounced = false;
  #convictedAt: number | undefined;
  #hasGivenUp = false;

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
    evidence.probe(now());
    return Math.min(next, time + (evidence.wantsQuickProbe && evidence.isJavaScript(time) ? 1 : STEP));
  }

  end(): void {
    ledger.set(Value.stoppable, Number.NaN);
    this.#observer.end();
  }

  async #isAtBreakpoint(): Promise<boolean> {
    if (!(await isPaused())) return false;
    ledger.set(Value.freshAt, now());
    ledger.set(Value.stoppable, Number.NaN);
    if (!hasNoticedPause)
      void reportNow({ type: 'notice', message: 'paused in the debugger: this time counts toward no stall' });
    hasNoticedPause = true;
    return true;
  }

  /** Keeps the primary informed, moves idle connections, and answers those whose own deadline has passed. */
  async #lookAfter(time: number, { since, overdueAt, culprit, guarded }: Case): Promise<void> {
    const { evidence } = this;
    const refunds = !this.#hasGivenUp && evidence.isInterruptible(time, culprit);
    const isOwed = (slot: RequestSlot): boolean =>
      // Hanging up would also cut off other streams, which an interrupt is about to save.
      (refunds ? slot.state === WAITING : isUnanswered(slot)) &&
      time >= answerTime(slot, slot.index === culprit?.slot, refunds ? since : undefined);
    // A checkpoint withdraws the snapshot, even where the stall goes on.
    const announces = config && !(this.#isAnnounced && ledger.touched);
    const moves = this.wantsRescue && isFenced();
    if (!announces && !moves && !guarded.some(isOwed)) return;

    await locked(evidence.progress, () => {
      if (announces) announce(time - since, overdueAt - time);
      if (moves) moveIdle();
      this.#isAnnounced = true;
      this.wantsRescue &&= !moves;
      return answer(guarded.filter(isOwed), (slot, isPlain) => {
        const action = `${isPlain ? 'answered 503' : 'closed the connection'} while the event loop was blocked`;
        void reportNow(
          limitEvent('timeout', action, { since: slot.startedAt, limit: slot.timeout }, slot),
          [],
          slot.index,
        );
      });
    });
  }

  async #enforce(time: number, found: Case): Promise<number> {
    const { culprit, overdueAt, grace } = found;
    if (time < overdueAt) {
      this.#convictedAt = undefined;
      return overdueAt;
    }
    if (this.#convictedAt === undefined && culprit) this.#accuse(culprit);
    // The grace runs from now, not from the limit, so a sentinel that ran late still gives the probes their time.
    this.#convictedAt ??= time;
    if (culprit) ledger.set(Value.stoppable, this.evidence.progress);
    if (time < this.#convictedAt + grace) return time + 1;
    if (!this.#hasGivenUp) await locked(this.evidence.progress, () => this.#giveUp(found));
    return time + GRACE;
  }

  #accuse({ label, digest, timeout, block }: Pick<Suspect, 'label' | 'digest' | 'timeout' | 'block'>): void {
    if (subjectOf(label).method)
      tellPrimary({ type: 'guilty', key: shedKey(label, digest), timeout: timeout === Infinity ? block : timeout });
  }

  async #giveUp(found: Case): Promise<void> {
    this.#hasGivenUp = true;
    const { culprit, guarded } = found;
    const { frames } = this.evidence;
    const waiting = guarded.filter(isUnanswered);
    const exits = ownsProcess && (culprit ? [culprit] : guarded).some((owner) => profileOf(owner).exit);
    if (!config && !exits) {
      const own = waiting.filter((slot) => slot.index === culprit?.slot);
      let answered = '';
      await answer(own, (_slot, isPlain) => {
        if (isPlain) answered = ' and answered 503';
      });
      void reportNow(limitEvent('stall', `could not stop it safely${answered}`, found, culprit), frames, culprit?.slot);
      return;
    }

    // The primary answers those of which it holds a copy, once this process can no longer write.
    await answer(ledger.requests.slots.filter((slot) => slot.state === WAITING && slot.ticket === 0));
    const event = limitEvent('kill', 'killed the process', found, culprit);
    let told: Promise<unknown>;
    if (config) {
      const [only] = guarded;
      if (!culprit && only && guarded.length === 1 && only.block !== Infinity) this.#accuse(only);
      announce(event.elapsed, 0);
      const reason = culprit || guarded.some((slot) => slot.block !== Infinity) ? 'deadline' : 'hang';
      const newestFirst = culprit ? [] : guarded.toSorted((a, b) => b.startedAt - a.startedAt);
      const suspects = [...new Set(newestFirst.map((slot) => slot.label))].slice(0, 10).map(subjectOf);
      const stamped = stamp(withStack({ ...event, ...(suspects.length > 0 && { suspects }) }, frames), workerId);
      told = new Promise((resolve) =>
        tellPrimary({ type: 'killing', event: stamped, reason }, () => resolve(undefined)),
      );
    } else {
      told = reportNow(event, frames);
    }
    await Promise.race([told, sleep(LAST_WORDS)]);
    // Still under the lock, and without the primary, whose loop may be busy.
    if (config) killGroup(process.pid);
    process.kill(process.pid, 'SIGKILL');
  }
}
