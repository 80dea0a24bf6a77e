// The memory that a process's main thread and its sentinel share. With `slots.ts`, only this knows its layout.
import { now } from './clock.ts';
import type { Count, Figures } from './figures.ts';
import type { Holding } from './limits.ts';
import { ConnectionSlot, Counted, FREE, HeadSlot, MOVED, RequestSlot, RowSlot, Table, type Writer } from './slots.ts';

/** Whole numbers by which the two threads order their actions. */
const Word = { progress: 0, lock: 1, running: 2, marked: 3, ticket: 4, inspecting: 5, exiting: 6 } as const;

/** Times and counts, for which a stale read does no harm. Each has one writer. */
const Value = {
  pulseDue: 4,
  period: 5,
  runningSince: 6,
  freshAt: 7,
  convictedSince: 8,
  convictedDue: 9,
  convictedBlock: 10,
  open: 11,
  interrupts: 12,
  paused: 13,
  convictedLimit: 14,
  convictedRole: 15,
  convictedEarly: 16,
} as const;

const SIZE = 8 * (Math.max(...Object.values(Value)) + 1);

export interface Counters {
  /** Requests served, whatever their status. */
  requests: number;
  /** Requests and jobs under a deadline now. */
  open: number;
  timedOut: number;
  shed: number;
  interrupts: number;
  /** Limits that were passed under `observe`. */
  observed: number;
}

export interface Conviction {
  /** The limit that the culprit has passed. */
  limit: number;
  /** A breaker has cut that short. */
  isEarly: boolean;
}

export const NO_COUNTS: Counters = { requests: 0, open: 0, timedOut: 0, shed: 0, interrupts: 0, observed: 0 };

export const TABLES = ['requests', 'connections', 'heads', 'rows'] as const;

export class Ledger {
  readonly buffer: SharedArrayBuffer;
  readonly requests: Table<RequestSlot> = new Table(RequestSlot);
  /** Only in a worker. */
  readonly connections: Table<ConnectionSlot> = new Table(ConnectionSlot);
  /** Only under `replay`. */
  readonly heads: Table<HeadSlot> = new Table(HeadSlot);
  readonly rows: Table<RowSlot> = new Table(RowSlot);
  /** The version of each row that this thread last gave out, the longest ago first. */
  readonly #given = new Map<RowSlot, number>();
  readonly #words: Int32Array;
  readonly #values: Float64Array;

  constructor(buffer: SharedArrayBuffer = new SharedArrayBuffer(SIZE)) {
    this.buffer = buffer;
    this.#words = new Int32Array(buffer);
    this.#values = new Float64Array(buffer);
  }

  /** Changes whenever the main thread sees its loop move on. */
  get progress(): number {
    return Atomics.load(this.#words, Word.progress);
  }

  /** Not atomic, since every request does it, and only the change matters to the reader. */
  advance(): void {
    (this.#words[Word.progress] as number)++;
  }

  /** When the main thread's next pulse should come; 0 until start-up is over. */
  get pulseDue(): number {
    return this.#values[Value.pulseDue] as number;
  }
  set pulseDue(time: number) {
    this.#values[Value.pulseDue] = time;
  }

  /** The time between pulses, and so between the sentinel's looks. */
  get period(): number {
    return this.#values[Value.period] as number;
  }
  set period(length: number) {
    this.#values[Value.period] = length;
  }

  /** Set by the sentinel after a suspension or a breakpoint: no stall is counted from before this. */
  get freshAt(): number {
    return this.#values[Value.freshAt] as number;
  }
  set freshAt(time: number) {
    this.#values[Value.freshAt] = time;
  }

  /** Kept by the sentinel: all the time spent at breakpoints. */
  get paused(): number {
    return this.#values[Value.paused] as number;
  }
  set paused(length: number) {
    this.#values[Value.paused] = length;
  }

  /** The request whose code we have called, and which has not returned. */
  get running(): RequestSlot | undefined {
    return this.requests.slots[Atomics.load(this.#words, Word.running) - 1];
  }

  get runningSince(): number {
    return this.#values[Value.runningSince] as number;
  }

  setRunning(slot: RequestSlot | undefined, since: number): void {
    this.#values[Value.runningSince] = since;
    Atomics.store(this.#words, Word.running, slot ? slot.index + 1 : 0);
  }

  /** A marker is queued that runs before the loop does. */
  get isMarked(): boolean {
    return Atomics.load(this.#words, Word.marked) === 1;
  }
  set isMarked(value: boolean) {
    Atomics.store(this.#words, Word.marked, Number(value));
  }

  /** See `ownership/lock.ts`. */
  get lock(): number {
    return Atomics.load(this.#words, Word.lock);
  }
  set lock(value: number) {
    Atomics.store(this.#words, Word.lock, value);
    Atomics.notify(this.#words, Word.lock);
  }

  /** Returns what the lock was. It has changed only if that is `from`. */
  swapLock(from: number, to: number): number {
    return Atomics.compareExchange(this.#words, Word.lock, from, to);
  }

  /** Blocks while the lock is `value`. False if it still is after `timeout`. */
  awaitLockChange(value: number, timeout: number): boolean {
    return Atomics.wait(this.#words, Word.lock, value, timeout) !== 'timed-out';
  }

  /** Uses up `ticket`, if it is the next one. */
  useTicket(ticket: number): boolean {
    return Atomics.compareExchange(this.#words, Word.ticket, ticket, ticket + 1) === ticket;
  }

  /** Returns the first ticket that was skipped. */
  skipTickets(count: number): number {
    return Atomics.add(this.#words, Word.ticket, count);
  }

  /** On the sentinel, before it connects an inspector session. False once the process is exiting. */
  beginInspecting(): boolean {
    Atomics.store(this.#words, Word.inspecting, 1);
    return Atomics.load(this.#words, Word.exiting) === 0;
  }

  endInspecting(): void {
    Atomics.store(this.#words, Word.inspecting, 0);
    Atomics.notify(this.#words, Word.inspecting);
  }

  /** On the main thread. Node prints a warning and waits if it exits with an inspector session connected. */
  stopInspecting(timeout: number): void {
    Atomics.store(this.#words, Word.exiting, 1);
    Atomics.wait(this.#words, Word.inspecting, 1, timeout);
  }

  /**
   * Lets a probe interrupt this culprit, or nobody. The probe must find the same hold and limits, so a request that has
   * extended its deadline since the verdict is safe.
   */
  convict(culprit: Holding | undefined, { limit, isEarly }: Conviction = { limit: 0, isEarly: false }): void {
    const values = this.#values;
    values[Value.convictedLimit] = limit;
    values[Value.convictedEarly] = Number(isEarly);
    values[Value.convictedRole] = culprit?.role ?? Number.NaN;
    values[Value.convictedSince] = culprit?.since ?? Number.NaN;
    values[Value.convictedDue] = culprit?.due ?? Number.NaN;
    values[Value.convictedBlock] = culprit?.block ?? Number.NaN;
  }

  /** Nothing unless this is the culprit that was convicted. */
  convictionOf({ since, due, block, role }: Holding): Conviction | undefined {
    const values = this.#values;
    const isConvicted =
      since === values[Value.convictedSince] &&
      due === values[Value.convictedDue] &&
      block === values[Value.convictedBlock] &&
      role === values[Value.convictedRole];
    const limit = values[Value.convictedLimit] as number;
    return isConvicted ? { limit, isEarly: values[Value.convictedEarly] === 1 } : undefined;
  }

  get connectionCount(): number {
    return this.connections.slots.reduce((count, { state }) => count + Number(state !== FREE && state !== MOVED), 0);
  }

  get open(): number {
    return this.#values[Value.open] as number;
  }

  countOpen(change: 1 | -1): void {
    (this.#values[Value.open] as number) += change;
  }

  countInterrupt(): void {
    (this.#values[Value.interrupts] as number)++;
  }

  /** Nothing for a culprit that has left the ledger. */
  slotOf(culprit: { slot: number } | undefined): RequestSlot | undefined {
    return culprit && this.requests.slots[culprit.slot];
  }

  /** Where a request is counted. The first row stands for no request. */
  rowOf(request: { row: number } | undefined): RowSlot {
    return (this.rows.slots[request?.row ?? 0] ?? this.rows.slots[0]) as RowSlot;
  }

  /** For a request that is answered in its handler's place. It may have timed out, and been counted, just before. */
  countTakenOver(slot: RequestSlot, writer: Writer): void {
    const row = this.rowOf(slot);
    if (slot.markCounted(Counted.givenUp)) row.count('timedOut', writer);
    if (!slot.markCounted(Counted.request)) return;
    row.count('requests', writer);
    row.record('cutOff', now() - slot.startedAt, writer);
  }

  counters(): Counters {
    const rows = this.rows.used();
    const total = (name: Count): number => rows.reduce((sum, row) => sum + row.total(name), 0);
    return {
      requests: total('requests'),
      open: this.open,
      timedOut: total('timedOut'),
      shed: total('shed'),
      interrupts: this.#values[Value.interrupts] as number,
      observed: total('observed'),
    };
  }

  /** The figures that have changed since this thread last asked. Those past `most` come first the next time. */
  changedFigures(most = Infinity): Figures[] {
    const given = this.#given;
    for (const row of this.rows.used()) if (!given.has(row)) given.set(row, 0);
    const changed = [...given].filter(([row, version]) => row.version !== version).slice(0, most);
    return changed.map(([row]) => {
      given.delete(row);
      given.set(row, row.version);
      return row.figures;
    });
  }
}
