// The deadline as the app sees it.
import { inspect } from 'node:util';
import type { Duration } from '../../shared/options.ts';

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

/** Hides the watch, which holds the request and its credentials, from code and from logs. */
export class Facade implements Deadline {
  readonly #watch: Omit<Deadline, 'expired'>;

  constructor(watch: Omit<Deadline, 'expired'>) {
    this.#watch = watch;
  }

  get signal(): AbortSignal {
    return this.#watch.signal;
  }

  get expired(): boolean {
    return this.remaining() === 0;
  }

  remaining(): number {
    return this.#watch.remaining();
  }

  extend(duration: Duration): void {
    this.#watch.extend(duration);
  }

  clear(): void {
    this.#watch.clear();
  }

  toJSON(): { expired: boolean; remaining: number } {
    const remaining = Math.ceil(this.remaining());
    return { expired: remaining === 0, remaining };
  }

  [inspect.custom](): string {
    return `Deadline ${inspect(this.toJSON())}`;
  }
}
