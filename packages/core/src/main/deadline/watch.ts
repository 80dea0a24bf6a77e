import { AsyncResource } from 'node:async_hooks';
import { clearTimeout, setImmediate, setTimeout } from 'node:timers';
import type { Keeper } from '../../ownership/keeper.ts';
import { now } from '../../shared/clock.ts';
import type { DeadlineExceededError } from '../../shared/error.ts';
import { type EventBody, type LimitEvent, type Logger, OBSERVED_PATIENCE } from '../../shared/events.ts';
import type { Ledger } from '../../shared/ledger.ts';
import { type Duration, duration } from '../../shared/options.ts';
import { Counted, FREE, type RequestSlot } from '../../shared/slots.ts';
import { type Identity, subjectIn } from '../../shared/subject.ts';
import { detached, nextTick, type OwnedScope, type Owner, root, type Scope, scopes } from '../loop/context.ts';
import type { Entries } from '../loop/entry.ts';
import { NEAR_DEADLINE, Period, type Pulse, type Sleeper } from '../loop/pulse.ts';
import type { Patterns } from '../outside/patterns.ts';
import type { Reporter } from '../outside/reporter.ts';
import type { Rows } from '../outside/rows.ts';
import type { Door } from './door.ts';
import { type Deadline, Facade } from './facade.ts';
import type { Policy } from './policy.ts';

const UNTRACKED = { requireManualDestroy: true };

/** What watches need of the runtime. */
export interface Services {
  readonly ledger: Ledger;
  readonly keeper: Keeper;
  readonly pulse: Pulse;
  readonly entries: Entries;
  readonly reporter: Reporter;
  readonly watches: Watches;
  readonly door: Door;
  readonly patterns: Patterns;
  readonly errorClass: typeof DeadlineExceededError;
  readonly rows: Rows;
}

/** The watches that are in the ledger. */
export class Watches {
  readonly bySlot: (Watch | undefined)[] = [];
  #excused = 0;

  /** Gives each the time spent at breakpoints, of which `paused` is the total. The probe calls this, so it leaves the pulse's heap alone. */
  excusePauses(paused: number): void {
    const pause = paused - this.#excused;
    if (pause === 0) return;
    this.#excused = paused;
    for (const watch of this.bySlot) {
      if (!watch || watch.error) continue;
      watch.due += pause;
      watch.slot?.writeTimes(watch);
    }
  }
}

/** Only watches own scopes. */
export function watchIn(scope: { readonly owner: Owner | undefined } | undefined): Watch | undefined {
  return scope?.owner as Watch | undefined;
}

/** The limits and the clock of one request or job. Subclasses say how it is answered. */
export abstract class Watch implements OwnedScope, Sleeper, Identity {
  readonly owner: Watch = this;
  /** The handler's. It is the watch itself, but for a request that an adapter may yet take over. */
  scope: OwnedScope = this;
  frame: object | undefined = undefined;
  outerFrame: object | undefined = undefined;
  readonly deadline: Deadline = new Facade(this);
  readonly services: Services;
  readonly startedAt: number;
  policy: Policy;
  slot: RequestSlot | undefined;
  timeout = Infinity;
  block = Infinity;
  /** When the work becomes guilty of any stall. Infinity once the clock has stopped in time. */
  due = Infinity;
  /** The latest time for the answer that the caller allows. It never makes the work guilty. */
  cap = Infinity;
  wakeAt = Infinity;
  place = -1;
  row = 0;
  requestId = '';
  traceparent = '';
  /** Set once the work has been given up on. */
  error: DeadlineExceededError | undefined = undefined;
  /** No longer open, though it may stay in the ledger. */
  protected isClosed = false;
  /** Under `observe`, from the limit until the work ends. */
  #overrun: { limit: number; timer: NodeJS.Timeout } | undefined = undefined;
  #refunded = 0;
  #isStopped = false;
  #isFine = false;
  #holdsProcess = false;
  #controller: AbortController | undefined;
  /** The app's own async context, in which its error handler expects to run. */
  #context = new AsyncResource('stallguard', UNTRACKED);

  constructor(services: Services, policy: Policy, time: number) {
    const { ledger, watches } = services;
    this.services = services;
    this.policy = policy;
    this.startedAt = time;
    this.#excusePauses();
    this.slot = ledger.requests.take();
    this.slot.fd = this.slot.connection = this.slot.pattern = -1;
    this.slot.isShortTrial = false;
    this.slot.clearTail();
    watches.bySlot[this.slot.index] = this;
    ledger.countOpen(1);
  }

  /** `METHOD path`. */
  abstract get label(): string;
  /** Whether the work has given its result, so that code still running in its context is background work. */
  abstract get isFinished(): boolean;
  /** Hands the error on. Runs in a tick of its own, in the app's context. */
  protected abstract fail(error: DeadlineExceededError): void;
  /** Ends the work after its code was stopped. Must not call the app's code. `isEarly`: a breaker cut its limit short. */
  abstract interrupted(isEarly: boolean): void;

  /** Whether it came over a socket, so that a fresh process would not begin it again by itself. */
  get hasClient(): boolean {
    return false;
  }

  /** Whether a client waits for it within a deadline that is still running. */
  get isAwaited(): boolean {
    return this.hasClient && !this.isClosed && !this.error && this.answerAt !== Infinity;
  }

  get logger(): Logger | undefined {
    return this.policy.logger;
  }

  get answerAt(): number {
    if (this.error) return this.cap;
    return this.#isStopped ? Infinity : Math.min(this.due, this.cap);
  }

  get answerBy(): number {
    return this.error ? this.cap : Math.min(this.cap, this.answerAt + Math.max(0, this.timeout - this.#refunded));
  }

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    return this.#controller.signal;
  }

  remaining(): number {
    if (this.error) return 0;
    this.#excusePauses();
    return this.policy.observe ? Infinity : Math.max(0, this.answerAt - now());
  }

  extend(length: Duration): void {
    const extra = duration(length, 'duration');
    if (this.error) return;
    this.timeout += extra;
    this.due += extra;
    if (this.policy.isBlockDefault) this.block += extra;
    this.update();
  }

  clear(): void {
    if (this.error) return;
    this.timeout = this.block = this.due = this.cap = Infinity;
    this.update();
  }

  /** Sets the limits from `policy`. Time that was refunded or not charged stays given. */
  apply(policy: Policy, time: number): void {
    const given = this.due === Infinity ? 0 : this.due - this.startedAt - this.timeout;
    this.policy = policy;
    this.timeout = policy.timeout;
    this.block = policy.block;
    if (!this.#isStopped) this.due = this.startedAt + given + policy.timeout;
    if (this.slot) this.slot.profile = policy.profile;
    const isFine = policy.block < policy.timeout;
    this.#setFine(isFine && !this.isClosed && !this.#isStopped);
    this.services.pulse.quicken(isFine || policy.timeout < NEAR_DEADLINE ? Period.fine : Period.busy, time);
    this.update();
  }

  /** Gives back time lost to another's stall, up to one deadline in all. */
  refund(lost: number): void {
    if (this.error || this.due === Infinity) return;
    const amount = Math.max(0, Math.min(lost, this.timeout - this.#refunded));
    this.#refunded += amount;
    this.due += amount;
    this.update();
  }

  wake(time: number): void {
    this.#excusePauses();
    if (this.answerAt > time) return this.update();
    const elapsed = Math.round(time - this.startedAt);
    const limit = Math.round(Math.min(this.timeout, Math.max(0, this.cap - this.startedAt)));
    if (this.policy.observe) {
      this.services.ledger.rowOf(this).count('observed');
      const timer = detached(() => setTimeout(() => this.#reportOverrun(limit, { ongoing: true }), OBSERVED_PATIENCE));
      this.#overrun = { limit, timer: timer.unref() };
      this.#isStopped = true;
      this.update();
    } else {
      this.countGivenUp('timedOut');
      this.expire();
      this.reportOutcome((action) => ({ type: 'timeout', elapsed, limit, action }));
    }
  }

  /** Not if the sentinel has already counted it. */
  countGivenUp(as: 'timedOut' | 'shed'): void {
    if (this.slot?.markCounted(Counted.givenUp) ?? true) this.services.ledger.rowOf(this).count(as);
  }

  /** What a timeout or an interrupt does to this work, in the log's words. */
  abstract get action(): string;

  /** Logs after the answer has gone out, and outside the caller's stack. */
  report(body: EventBody | (() => EventBody), logger?: Logger): void {
    const send = (): void => {
      try {
        this.services.reporter.report(
          { ...subjectIn(this.services.ledger, this), ...(typeof body === 'function' ? body() : body) },
          logger ?? this.logger,
        );
      } catch (error) {
        this.services.reporter.fault('report an event', error);
      }
    };
    this.#context.runInAsyncScope(() => setImmediate(send));
  }

  /** Logs what became of work that has just been given up on. */
  reportOutcome(body: (action: string) => EventBody): void {
    const { action } = this;
    this.report(() => body(action));
  }

  /** Lets the process exit before the deadline. */
  releaseProcess(): void {
    if (this.#holdsProcess) this.services.pulse.holdAlive(-1);
    this.#holdsProcess = false;
  }

  /** The scope in which the work arrived. */
  protected get outerScope(): Scope | undefined {
    return this.#context.runInAsyncScope(() => scopes.getStore());
  }

  /** From here on, the handler is what this scope runs, and the error handler gets the present context. */
  protected beginHandler(): void {
    this.scope = this;
    this.#context = new AsyncResource('stallguard', UNTRACKED);
  }

  /** For work that has ended. Where each is started by the one before, the last would keep them all alive. */
  protected forgetContext(): void {
    this.#context = root;
    this.frame = this.outerFrame = this.scope.frame = this.scope.outerFrame = undefined;
  }

  protected update(): void {
    if (!this.slot) return;
    this.slot.writeTimes(this);
    if (!this.error && !this.isClosed) this.services.pulse.schedule(this, this.answerAt);
  }

  protected countIn({ index }: { index: number }): void {
    this.row = index;
    if (this.slot) this.slot.row = index;
  }

  protected noteTrace(traceparent: unknown): void {
    if (typeof traceparent === 'string' && this.slot) this.traceparent = this.slot.traceparent = traceparent;
  }

  protected stopClock(): void {
    this.#endOverrun();
    this.#isStopped = true;
    this.#setFine(false);
    if (!this.error) this.due = Infinity;
    this.update();
  }

  protected holdProcess(): void {
    this.#holdsProcess = true;
    this.services.pulse.holdAlive(1);
  }

  protected abort(reason: unknown): void {
    this.#controller ??= new AbortController();
    const controller = this.#controller;
    // In the handler's scope, so that its listeners count as the late handler.
    this.#later(this.scope, () => controller.abort(reason));
  }

  /** Gives up on the work: aborts its signal, and then hands the error on. */
  protected expire(scope: OwnedScope = { owner: this }): DeadlineExceededError {
    const isFirst = !this.error;
    const error = this.error ?? new this.services.errorClass();
    this.error = error;
    this.cap = Math.min(this.cap, now());
    this.update();
    this.services.pulse.schedule(this, Infinity);
    if (isFirst) {
      this.abort(error);
      this.#later(scope, () => this.fail(error));
    }
    return error;
  }

  protected close(): void {
    this.#endOverrun();
    this.isClosed = true;
    this.services.ledger.countOpen(-1);
    this.#setFine(false);
    this.releaseProcess();
  }

  protected release(): void {
    const { slot } = this;
    if (!slot) return;
    this.services.keeper.setRequest(slot, FREE);
    this.slot = this.services.watches.bySlot[slot.index] = undefined;
    this.services.pulse.schedule(this, Infinity);
    this.services.ledger.requests.give(slot);
  }

  #endOverrun(): void {
    if (!this.#overrun) return;
    clearTimeout(this.#overrun.timer);
    this.#reportOverrun(this.#overrun.limit);
    this.#overrun = undefined;
  }

  #reportOverrun(limit: number, more?: Pick<LimitEvent, 'ongoing'>): void {
    const elapsed = Math.round(now() - this.startedAt);
    const event = { type: 'timeout', elapsed, limit, action: 'would have timed out', observed: true, ...more } as const;
    // Read now: a request that ends in time lets go of its own logger.
    this.report(event, this.logger);
  }

  #excusePauses(): void {
    this.services.watches.excusePauses(this.services.ledger.paused);
  }

  #setFine(isFine: boolean): void {
    if (isFine !== this.#isFine) this.services.pulse.holdFine(isFine ? 1 : -1);
    this.#isFine = isFine;
  }

  #later(scope: OwnedScope, fn: () => void): void {
    this.#context.runInAsyncScope(() =>
      scopes.run(scope, nextTick, () => this.services.entries.enter(scope, now(), false, fn)),
    );
  }
}
