import { AsyncResource } from 'node:async_hooks';
import { setImmediate } from 'node:timers';
import { now } from '../../shared/clock.ts';
import { DeadlineExceededError } from '../../shared/error.ts';
import { type EventBody, type Logger, subjectOf } from '../../shared/events.ts';
import { Value } from '../../shared/ledger.ts';
import { type Duration, duration } from '../../shared/options.ts';
import { FREE, type RequestSlot } from '../../shared/slots.ts';
import { checkpoint } from '../checkpoint.ts';
import { nextTick, type Scope, scopes } from '../context.ts';
import { enter } from '../entry.ts';
import { holdAlive, holdFine, Period, quicken, type Sleeper, schedule } from '../pulse.ts';
import { report } from '../report.ts';
import { ledger } from '../state.ts';
import type { Policy } from './policy.ts';

/** The deadline of one request or job. */
export interface Deadline {
  /** Aborts when a limit passes, or when the client leaves before its answer. */
  readonly signal: AbortSignal;
  /** Whether the deadline has passed. It reads the clock, so a loop that never yields can poll it. */
  readonly expired: boolean;
  /** Milliseconds left; Infinity once the clock has stopped. */
  remaining(): number;
  /** Adds to the deadline, and to `block` unless that was set. Does nothing once the request has timed out. */
  extend(duration: Duration): void;
  /** Lifts both limits, as `deadline(false)` does. Does nothing once the request has timed out. */
  clear(): void;
}

const UNTRACKED = { requireManualDestroy: true };

/** The watch of each request slot, by its index. */
export const watches: (Watch | undefined)[] = [];

/** The limits and the clock of one request or job. Subclasses say how it is answered. */
export abstract class Watch implements Deadline, Scope, Sleeper {
  readonly owner: Watch = this;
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
  /** Set once the work has been given up on. */
  error: DeadlineExceededError | undefined = undefined;
  /** No longer open, though it may stay in the ledger. */
  protected isClosed = false;
  #refunded = 0;
  #isStopped = false;
  #isFine = false;
  #holdsProcess = false;
  #controller: AbortController | undefined;
  /** The app's own async context, in which its error handler expects to run. */
  readonly #context = new AsyncResource('stallguard', UNTRACKED);

  constructor(policy: Policy, time: number) {
    this.policy = policy;
    this.startedAt = time;
    this.slot = ledger.requests.take();
    watches[this.slot.index] = this;
    ledger.add(Value.open, 1);
  }

  /** `METHOD path`. */
  abstract get label(): string;
  /** Whether the work has given its result, so that code still running in its context is background work. */
  abstract get isFinished(): boolean;
  /** Hands the error on. Runs in a tick of its own, in the app's context. */
  protected abstract fail(error: DeadlineExceededError): void;
  /** Ends the work after its code was stopped. Must not call the app's code. */
  abstract interrupted(): void;

  get digest(): number {
    return 0;
  }

  /** Whether it came over a socket, so that a fresh process would not begin it again by itself. */
  get hasClient(): boolean {
    return false;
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

  get expired(): boolean {
    return this.remaining() === 0;
  }

  remaining(): number {
    if (this.error) return 0;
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
    quicken(isFine ? Period.fine : Period.busy, time);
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
    const { observe } = this.policy;
    this.report({
      type: 'timeout',
      elapsed: Math.round(time - this.startedAt),
      limit: Math.round(Math.min(this.timeout, Math.max(0, this.cap - this.startedAt))),
      ...(observe ? { action: 'would have timed out', observed: true } : { action: this.action }),
    });
    if (observe) {
      this.#isStopped = true;
      this.update();
    } else {
      ledger.add(Value.timedOut, 1);
      this.expire();
    }
  }

  /** What a timeout or an interrupt does to this work, in the log's words. */
  abstract get action(): string;

  /** Logs after the answer has gone out, and outside the caller's stack. */
  report(body: EventBody | (() => EventBody)): void {
    const send = (): void =>
      report({ ...subjectOf(this.label), ...(typeof body === 'function' ? body() : body) }, this.logger);
    this.#context.runInAsyncScope(() => setImmediate(send));
  }

  protected update(): void {
    if (!this.slot) return;
    this.slot.writeTimes(this);
    if (!this.error && !this.isClosed) schedule(this, this.answerAt);
  }

  protected stopClock(): void {
    this.#isStopped = true;
    this.#setFine(false);
    if (!this.error) this.due = Infinity;
    this.update();
  }

  protected holdProcess(): void {
    this.#holdsProcess = true;
    holdAlive(1);
  }

  protected abort(reason: unknown): void {
    this.#controller ??= new AbortController();
    const controller = this.#controller;
    // In the handler's scope, so that its listeners count as the late handler.
    this.#later(this, () => controller.abort(reason));
  }

  /** Gives up on the work: aborts its signal, and then hands the error on. */
  protected expire(): DeadlineExceededError {
    const isFirst = !this.error;
    const error = this.error ?? new DeadlineExceededError();
    this.error = error;
    this.cap = Math.min(this.cap, now());
    this.update();
    schedule(this, Infinity);
    if (isFirst) {
      this.abort(error);
      this.#later({ owner: this }, () => this.fail(error));
    }
    return error;
  }

  protected close(): void {
    this.isClosed = true;
    ledger.add(Value.open, -1);
    this.#setFine(false);
    if (this.#holdsProcess) holdAlive(-1);
  }

  protected release(): void {
    const { slot } = this;
    if (!slot) return;
    slot.state = FREE;
    checkpoint();
    this.slot = watches[slot.index] = undefined;
    schedule(this, Infinity);
    ledger.requests.give(slot);
  }

  #setFine(isFine: boolean): void {
    if (isFine !== this.#isFine) holdFine(isFine ? 1 : -1);
    this.#isFine = isFine;
  }

  #later(scope: Scope, fn: () => void): void {
    this.#context.runInAsyncScope(() => scopes.run(scope, nextTick, () => enter(scope, now(), false, fn)));
  }
}
