import type { Holding } from './limits.ts';
import { ConnectionSlot, RequestSlot, Table } from './slots.ts';

/** Whole numbers that order the two threads, so every access is atomic. Each has one writer, except `lock`. */
export const Word = {
  /** Main: goes up whenever the loop is seen to move on. */
  progress: 0,
  /** Both: see {@link Ledger.tryLock}. */
  lock: 1,
  /** Main: one more than the index of the request whose code was entered through us and has not returned, or 0. */
  running: 2,
  /** Main: 1 while the marker is certain to run before any socket is read. */
  fenced: 3,
  /** Main: the ticket of the last connection that arrived. */
  arrived: 4,
  /** Sentinel: counts snapshots. A connection that was sent before the latest one is declined. */
  epoch: 5,
  /** Sentinel: 1 while its inspector session may be connected. */
  inspecting: 6,
  /** Main: 1 once the process is exiting. */
  exiting: 7,
} as const;

/** Times and counts, for which a stale read does no harm. */
export const Value = {
  /** Main: when its next pulse should come; 0 until start-up is over. */
  pulseDue: 4,
  /** Main: the time between pulses, and so between the sentinel's looks. */
  period: 5,
  /** Main: when the `running` request was entered. */
  runningSince: 6,
  /** Sentinel: no stall is counted from before this. */
  freshAt: 7,
  /** Sentinel: the suspect that a probe may interrupt. See {@link Ledger.convict}. */
  convictedSince: 8,
  convictedDue: 9,
  convictedBlock: 10,
  // Main: the counters.
  requests: 11,
  open: 12,
  timedOut: 13,
  shed: 14,
  interrupts: 15,
  /** Sentinel: the requests that it answered. */
  answered: 16,
  /** Sentinel: all the time spent at breakpoints. */
  paused: 17,
} as const;

type Of<T> = T[keyof T];

export interface Counters {
  /** Requests served, whatever their status. */
  requests: number;
  /** Requests and jobs under a deadline now. */
  open: number;
  timedOut: number;
  shed: number;
  interrupts: number;
}

export const NO_COUNTS: Counters = { requests: 0, open: 0, timedOut: 0, shed: 0, interrupts: 0 };

const UNLOCKED = 0;
const SENTINEL_HOLDS = 1;
/** The sentinel has acted on what it read, and the main thread has not yet caught up. */
const TOUCHED = 2;
const MAIN_HOLDS = 3;

/** The memory shared by a process's main thread and its sentinel. */
export class Ledger {
  readonly buffer: SharedArrayBuffer;
  readonly requests: Table<RequestSlot> = new Table(RequestSlot);
  readonly connections: Table<ConnectionSlot> = new Table(ConnectionSlot);
  readonly #words: Int32Array;
  readonly #values: Float64Array;

  constructor(buffer: SharedArrayBuffer = new SharedArrayBuffer(18 * 8)) {
    this.buffer = buffer;
    this.#words = new Int32Array(buffer);
    this.#values = new Float64Array(buffer);
  }

  load(word: Of<typeof Word>): number {
    return Atomics.load(this.#words, word);
  }

  store(word: Of<typeof Word>, value: number): void {
    Atomics.store(this.#words, word, value);
  }

  /** Only the change matters to the reader, so this skips the atomic on the hot path. */
  advance(): void {
    (this.#words[Word.progress] as number)++;
  }

  /** Blocks while `word` holds `value`. */
  wait(word: Of<typeof Word>, value: number, timeout: number): void {
    Atomics.wait(this.#words, word, value, timeout);
  }

  release(word: Of<typeof Word>, value: number): void {
    this.store(word, value);
    Atomics.notify(this.#words, word);
  }

  get(value: Of<typeof Value>): number {
    return this.#values[value] as number;
  }

  set(value: Of<typeof Value>, to: number): void {
    this.#values[value] = to;
  }

  add(value: Of<typeof Value>, amount: number): void {
    (this.#values[value] as number) += amount;
  }

  /** Lets a probe interrupt the request that it finds with these very limits, so one that has since changed them is safe. */
  convict(culprit: Holding | undefined): void {
    this.set(Value.convictedSince, culprit?.since ?? Number.NaN);
    this.set(Value.convictedDue, culprit?.due ?? Number.NaN);
    this.set(Value.convictedBlock, culprit?.block ?? Number.NaN);
  }

  isConvicted({ since, due, block }: Holding): boolean {
    return (
      since === this.get(Value.convictedSince) &&
      due === this.get(Value.convictedDue) &&
      block === this.get(Value.convictedBlock)
    );
  }

  counters(): Counters {
    return {
      requests: this.get(Value.requests),
      open: this.get(Value.open),
      timedOut: this.get(Value.timedOut) + this.get(Value.answered),
      shed: this.get(Value.shed),
      interrupts: this.get(Value.interrupts),
    };
  }

  /**
   * The sentinel locks and then reads states; the main thread writes a state and then reads the lock.
   * So either the sentinel sees the new state, or the main thread sees the lock and waits to learn what was done.
   */
  tryLock(): boolean {
    const seen = this.load(Word.lock);
    return seen !== MAIN_HOLDS && Atomics.compareExchange(this.#words, Word.lock, seen, SENTINEL_HOLDS) === seen;
  }

  unlock(): void {
    this.release(Word.lock, TOUCHED);
  }

  get touched(): boolean {
    return this.load(Word.lock) !== UNLOCKED;
  }

  /** On the main thread: waits for the sentinel to finish, and keeps it out while `catchUp` runs. */
  settle(catchUp: () => void): void {
    for (;;) {
      const seen = Atomics.compareExchange(this.#words, Word.lock, TOUCHED, MAIN_HOLDS);
      if (seen === UNLOCKED || seen === MAIN_HOLDS) return;
      if (seen === TOUCHED) break;
      // The sentinel holds the lock for a second at most, unless it has died.
      if (Atomics.wait(this.#words, Word.lock, SENTINEL_HOLDS, 5000) === 'timed-out') this.unlock();
    }
    try {
      catchUp();
    } finally {
      this.store(Word.lock, UNLOCKED);
    }
  }
}
