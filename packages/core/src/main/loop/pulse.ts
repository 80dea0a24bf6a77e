// The process's one timer. It wakes the watches that are due, and shows the sentinel that the loop turns.
import { clearTimeout, setTimeout } from 'node:timers';
import { now } from '../../shared/clock.ts';
import type { Ledger } from '../../shared/ledger.ts';
import { LEAST_STALL } from '../../shared/limits.ts';
import { detached } from './context.ts';
import { Heap, type Scheduled } from './heap.ts';

/** A stall's start is known to within two periods. */
export const Period = {
  /** While the length of a stall may decide when a 503 is due. */
  fine: 3,
  busy: 20,
  idle: 250,
} as const;

/** This close to a deadline, the length of a stall decides when it is stopped. */
export const NEAR_DEADLINE: number = LEAST_STALL + Period.busy;

export interface Sleeper extends Scheduled {
  /** Must not call the app's code. */
  wake(time: number): void;
}

export interface PulseHost {
  checkpoint(): void;
  /** The next pulse is sooner than the sentinel expects. */
  wakeSentinel(): void;
  failed(error: unknown): void;
}

export class Pulse {
  readonly #ledger: Ledger;
  readonly #host: PulseHost;
  readonly #sleepers = new Heap<Sleeper>();
  #timer: NodeJS.Timeout | undefined;
  #dueAt = Infinity;
  #period: number = Period.idle;
  /** The shortest period asked for since the last pulse. */
  #asked: number = Period.idle;
  #isStarted = false;
  #fineHolders = 0;
  #aliveHolders = 0;

  constructor(ledger: Ledger, host: PulseHost) {
    this.#ledger = ledger;
    this.#host = host;
  }

  /** Until this is first called, a stall is part of start-up and nobody judges it. */
  start(): void {
    if (this.#isStarted) return;
    this.#isStarted = true;
    this.#arm(Math.min(this.#dueAt, now() + this.#period), now());
    this.#host.wakeSentinel();
  }

  /** Makes the pulse at least this quick, until the next one. */
  quicken(wanted: number, time: number): void {
    if (wanted < this.#asked) this.#asked = wanted;
    if (wanted >= this.#period) return;
    this.#period = wanted;
    this.#arm(Math.min(this.#dueAt, time + wanted), time);
    this.#host.wakeSentinel();
  }

  schedule(sleeper: Sleeper, wakeAt: number): void {
    sleeper.wakeAt = wakeAt;
    if (wakeAt === Infinity) this.#sleepers.delete(sleeper);
    else this.#sleepers.set(sleeper);
    if (wakeAt < this.#dueAt) this.#arm(wakeAt, now());
  }

  holdFine(change: 1 | -1): void {
    this.#fineHolders += change;
  }

  /** Work with no socket has nothing else to keep the process alive until its deadline. */
  holdAlive(change: 1 | -1): void {
    this.#aliveHolders += change;
    if (this.#aliveHolders > 0) this.#timer?.ref();
    else this.#timer?.unref();
  }

  #arm(at: number, time: number): void {
    clearTimeout(this.#timer);
    this.#dueAt = at;
    this.#timer = detached(() => setTimeout(this.#fire, Math.max(1, Math.ceil(at - time))));
    if (this.#aliveHolders === 0) this.#timer.unref();
    this.#ledger.period = this.#period;
    if (this.#isStarted) this.#ledger.pulseDue = at;
  }

  readonly #fire = (): void => {
    const sleepers = this.#sleepers;
    this.#ledger.advance();
    this.#host.checkpoint();
    const time = now();
    for (let next = sleepers.first; next && next.wakeAt <= time; next = sleepers.first) {
      sleepers.delete(next);
      try {
        next.wake(time);
      } catch (error) {
        // Every other deadline depends on this timer.
        this.#host.failed(error);
      }
    }
    const wakeAt = sleepers.first?.wakeAt ?? Infinity;
    const isFine = this.#fineHolders > 0 || wakeAt - time < NEAR_DEADLINE;
    const before = this.#period;
    this.#period = isFine ? Period.fine : Math.min(this.#asked, this.#ledger.open > 0 ? Period.busy : Period.idle);
    this.#asked = Period.idle;
    this.#arm(Math.min(time + this.#period, wakeAt), time);
    if (this.#period < before) this.#host.wakeSentinel();
  };
}
