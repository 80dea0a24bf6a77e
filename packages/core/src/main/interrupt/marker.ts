// Tells a stall from a long run of short callbacks. A probe queues the marker, which finishes only when the callback
// that was running has returned, with all its ticks and microtasks.
import { type Internals, lastAsyncId } from '../../node/internals.ts';
import { nextTick, scopes } from '../loop/context.ts';

/** A tick, a microtask and a tick again, with no other tick queued meanwhile, prove that both queues are empty. */
const QUIET_STEPS = 3;

const resolved = Promise.resolve();

export class Marker {
  /** How often other ticks were found queued. It keeps rising during tick starvation. */
  interruptions = 0;
  readonly #internals: Internals;
  #onDone: (() => void) | undefined;
  #lastId = 0;
  #quiet = 0;

  constructor(internals: Internals, onDone: () => void) {
    this.#internals = internals;
    this.#onDone = onDone;
    // In nobody's scope, or a later probe that lands in the marker would blame whoever was running now.
    scopes.run(undefined as never, nextTick, this.#onTick);
  }

  cancel(): void {
    this.#onDone = undefined;
  }

  #look(): void {
    if (lastAsyncId(this.#internals) === this.#lastId) {
      this.#quiet++;
    } else {
      this.#quiet = 0;
      this.interruptions++;
    }
  }

  readonly #onTick = (): void => {
    if (!this.#onDone) return;
    this.#look();
    if (this.#quiet >= QUIET_STEPS) {
      this.#onDone();
      return;
    }
    resolved.then(this.#onMicrotask);
    this.#lastId = lastAsyncId(this.#internals);
  };

  readonly #onMicrotask = (): void => {
    this.#look();
    nextTick(this.#onTick);
    this.#lastId = lastAsyncId(this.#internals);
  };
}
