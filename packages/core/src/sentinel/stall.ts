// Carries out the verdict on one stall, step by step.
import { now } from '../shared/clock.ts';
import { GRACE } from '../shared/limits.ts';
import type { Culprit } from '../shared/probe.ts';
import type { Stop } from '../shared/shedding.ts';
import { HTTP2, QUEUED, type RequestSlot } from '../shared/slots.ts';
import { subjectIn } from '../shared/subject.ts';
import type { Answered } from './answers.ts';
import { Ending } from './ending.ts';
import { StallEvidence } from './evidence.ts';
import { Observer } from './observer.ts';
import type { Parts } from './parts.ts';
import { limitEvent } from './reporter.ts';
import { Rescue } from './rescue.ts';
import { answerTime, type Case, Pursuit, remedy, withBreakers } from './verdict.ts';

/** From this length on, a stall is told to the primary and its waiting requests are looked after. */
const NOTABLE = 100;
const STEP = 10;

export class Stall {
  readonly evidence: StallEvidence;
  readonly rescue: Rescue;
  readonly #parts: Parts;
  readonly #ending: Ending;
  readonly #observer: Observer;
  #pausedUntil: number | undefined;
  #isAnnounced = false;
  /** Set while the stall is overdue. */
  #pursuit: Pursuit | undefined;
  #hasAnsweredCulprit = false;
  /** What the breakers are to be told if the culprit is interrupted, by when its slot may be gone. */
  #stop: Stop | undefined;
  #isReported = false;
  /** Those whose own deadline passed during the stall. */
  readonly #answered: Answered[] = [];

  constructor(parts: Parts, progress: number, time: number) {
    this.#parts = parts;
    this.evidence = new StallEvidence(parts, progress, time);
    this.rescue = new Rescue(parts);
    this.#ending = new Ending(parts, this.evidence);
    this.#observer = new Observer(parts, this.evidence, this.#ending);
  }

  /** Returns when to step again. */
  async step(time: number): Promise<number> {
    const { evidence } = this;
    const { ledger, main } = this.#parts;
    if (!evidence.isConfirmed(time)) {
      evidence.probe(time);
      return time + 2;
    }
    const open = ledger.requests.used();
    const culprit = evidence.culprit(time);
    const guarded = open.filter((slot) => !main.profileOf(slot).observe);
    const isObserved = culprit !== undefined && main.profileOf(culprit).observe;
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
    this.#parts.ledger.convict(undefined);
    this.evidence.meter.finish('ended');
    if (this.#isAnnounced) this.#parts.primary.tell({ type: 'resumed' });
    this.#observer.end();
  }

  #judge(time: number, culprit: Culprit | undefined, guarded: RequestSlot[]): Case {
    const { evidence } = this;
    const { ledger, shedding } = this.#parts;
    const open = culprit ? [ledger.slotOf(culprit) ?? []].flat() : evidence.isBackground ? [] : guarded;
    const site = culprit && evidence.isJavaScript(time) ? evidence.site : undefined;
    return withBreakers(evidence.judge(culprit, guarded), { culprit, guarded, site }, open, shedding.earlyStops);
  }

  /** Tells the breakers, once for each stall. */
  async #report(stop: Stop | undefined): Promise<void> {
    if (this.#isReported) return;
    this.#isReported = true;
    await this.#parts.shedding.report(stop);
  }

  readonly #reportKill = (found: Case): Promise<void> => this.#report(this.#parts.shedding.stopOf(found, true));

  #locked(act: () => unknown): Promise<void> {
    return this.#parts.answers.locked(this.evidence.progress, act);
  }

  async #isAtBreakpoint(): Promise<boolean> {
    const { ledger, inspector, reporter } = this.#parts;
    if (!(await inspector.isPaused())) return false;
    // The pause can last until the next look without being seen again.
    const until = now() + NOTABLE;
    ledger.paused += until - (this.#pausedUntil ?? this.evidence.since);
    this.#pausedUntil = until;
    ledger.freshAt = now();
    ledger.convict(undefined);
    reporter.noticeOnce('paused in the debugger: this time counts toward no stall');
    return true;
  }

  #announce(time: number, { since, overdueAt }: Case): void {
    const { primary, answers } = this.#parts;
    this.#isAnnounced = true;
    primary.tell({ type: 'stalled', elapsed: time - since, left: overdueAt === Infinity ? null : overdueAt - time });
    answers.takeover.recall();
  }

  /** Keeps the primary informed, moves idle connections, and answers those whose own deadline has passed. */
  async #lookAfter(time: number, found: Case): Promise<void> {
    const { since, culprit, guarded } = found;
    if (this.#parts.config && !this.#isAnnounced) this.#announce(time, found);
    if (this.rescue.isDue) await this.#locked(() => this.rescue.run());

    const refunds = !this.#hasAnsweredCulprit && culprit !== undefined && this.evidence.isJavaScript(time);
    const isOwed = (slot: RequestSlot): boolean => {
      // Hanging up on HTTP/2 would also cut off other streams, which are to get their time back.
      if (!slot.isUnanswered || (refunds && slot.state === HTTP2)) return false;
      const stolenSince = refunds || this.#ending.wouldReplay(slot, culprit) ? since : undefined;
      return time >= answerTime(slot, slot.index === culprit?.slot, stolenSince);
    };
    if (guarded.some(isOwed)) await this.#locked(() => this.#answerWaiting(guarded.filter(isOwed), culprit));
  }

  async #answerWaiting(slots: RequestSlot[], culprit: Culprit | undefined): Promise<void> {
    const { ledger, answers, reporter } = this.#parts;
    const claims = answers.takeover.claim(slots, ledger.slotOf(culprit));
    for (const { slot, status } of await answers.write(claims, this.evidence)) {
      this.#answered.push({ slot, status });
      const { index, startedAt, timeout } = slot;
      const action = `${status ? `answered ${status}` : 'closed the connection'} while the event loop was blocked`;
      const event = limitEvent('timeout', action, { since: startedAt, limit: timeout });
      void reporter.now({ ...event, ...subjectIn(ledger, slot) }, [], { slot: index, startedAt });
    }
  }

  /** Returns when to step again. */
  async #enforce(time: number, found: Case): Promise<number> {
    const { config, ledger, main, shedding } = this.#parts;
    const { culprit, since, overdueAt, grace } = found;
    if (time < overdueAt) {
      this.#pursuit = undefined;
      return overdueAt;
    }
    // Not `time`: this step may have waited for the debugger or the lock, which must not use up the grace.
    this.#pursuit ??= new Pursuit(this.evidence, now());
    const pursuit = this.#pursuit;
    const caughtAt = pursuit.follow(found, time);

    const mayInterrupt = culprit !== undefined && main.profileOf(culprit).interrupt;
    if (mayInterrupt) {
      const isSpared = pursuit.isSpared(time);
      this.#stop ??= shedding.stopOf(found, false);
      // Under `all`, nothing may run once the culprit has its answer, which its own thread gives at once.
      const waits = config?.shed === 'all' && !this.#isReported;
      if (waits && caughtAt <= time) await this.#report(this.#stop);
      ledger.convict(isSpared || waits ? undefined : culprit, found);
    }

    const graceEnd = pursuit.foundAt + grace;
    const endAt = this.#ending.dueAt(culprit, since, graceEnd);
    const action = remedy({ graceEnd, caughtAt, mayInterrupt, endAt }, time);
    if (action === 'end') await this.#locked(() => this.#ending.run(found, this.#reportKill, this.#answered));
    else if (action === 'answer' && !this.#hasAnsweredCulprit) await this.#locked(() => this.#answerCulprit(found));
    return time + (action === 'answer' ? GRACE : 1);
  }

  async #answerCulprit(found: Case): Promise<void> {
    const { ledger, answers, reporter } = this.#parts;
    const { culprit, guarded } = found;
    this.#hasAnsweredCulprit = true;
    const slot = ledger.slotOf(culprit);
    // A pipelined culprit's answer has to follow that of the request ahead of it.
    const own = guarded.filter((each) => each === slot || (slot?.state === QUEUED && each.fd === slot.fd));
    const status = (await answers.write(answers.takeover.claim(own, slot), this.evidence)).at(-1)?.status;
    // The process is kept, but it is stuck for as long as the code likes. To the breakers that is as bad as a kill.
    await this.#reportKill(found);
    const event = limitEvent('stall', `could not stop it safely${status ? ` and answered ${status}` : ''}`, found);
    void reporter.now({ ...event, ...(culprit && subjectIn(ledger, culprit)) }, this.evidence.frames, culprit);
  }
}
