// The side of whoever takes requests and connections from a main thread that cannot serve them: its sentinel in a
// stall, or that thread itself as it exits. Whatever is taken is taken for good.
import type { Ledger } from '../shared/ledger.ts';
import type { Taken, Transfer } from '../shared/protocol.ts';
import {
  ANSWERED,
  BUSY,
  type ConnectionSlot,
  IDLE,
  MOVED,
  QUEUED,
  REPLAYABLE,
  type RequestSlot,
  UNANSWERED,
  WAITING,
} from '../shared/slots.ts';
import { MOST_IN_FLIGHT, SENTINEL_HOLDS, TOUCHED } from './lock.ts';

export interface TakeoverChannels {
  tellMain(message: Taken): void;
  /** `connection` is one whose descriptor goes with the message. */
  tellPrimary(message: Transfer, connection?: ConnectionSlot): void;
}

export interface Claim {
  slot: RequestSlot;
  /** The state that it had, which says how it can be answered. */
  state: number;
}

export class Takeover {
  readonly #ledger: Ledger;
  readonly #channels: TakeoverChannels;

  constructor(ledger: Ledger, channels: TakeoverChannels) {
    this.#ledger = ledger;
    this.#channels = channels;
  }

  /** Holds the main thread at its next checkpoint. False if its loop has moved on since `progress`. Unlock either way. */
  lock(progress: number): boolean {
    this.#ledger.lock = SENTINEL_HOLDS;
    return this.#ledger.progress === progress;
  }

  /** Call it once the descriptors have been written to or sent, since the main thread then closes them. */
  unlock(): void {
    this.#ledger.lock = TOUCHED;
  }

  /** Takes over the answers to these requests, but for any whose own has begun. They are to be written in order. */
  claim(slots: RequestSlot[], culprit?: RequestSlot): Claim[] {
    const claims = slots.flatMap((slot) => {
      const state = UNANSWERED.find((each) => slot.swapState(each, ANSWERED));
      return state === undefined ? [] : { slot, state };
    });
    // A pipelined culprit gets its answer right after the one ahead of it, before that closes the connection.
    if (culprit && claims.some(({ slot }) => slot.fd === culprit.fd) && culprit.swapState(QUEUED, ANSWERED))
      claims.push({ slot: culprit, state: WAITING });
    this.#channels.tellMain({ type: 'answered', slots: claims.map(({ slot }) => slot.index) });
    return claims;
  }

  /** Gives back the connections that the primary has sent and the main thread has not taken. */
  recall(): void {
    const from = this.#ledger.skipTickets(2 * MOST_IN_FLIGHT);
    this.#channels.tellPrimary({ type: 'recall', from, next: (from + 2 * MOST_IN_FLIGHT) | 0 });
  }

  /** Whether the main thread is certain to reach a checkpoint before it reads any socket. */
  get isFenced(): boolean {
    return this.#ledger.running !== undefined || this.#ledger.isMarked;
  }

  /** Moves up to `most` idle connections of a worker that may live on. Returns how many. */
  rescue(most: number): number {
    if (!this.isFenced) return 0;
    const moved: number[] = [];
    for (const slot of this.#ledger.connections.slots) {
      if (moved.length === most) break;
      if (!slot.swapState(IDLE, MOVED)) continue;
      this.#channels.tellPrimary({ type: 'connection', listener: slot.listener, origin: 'moved' }, slot);
      moved.push(slot.index);
    }
    this.#channels.tellMain({ type: 'moved', slots: moved });
    return moved.length;
  }

  /** The same for only those on which a request has arrived. `read` takes its first bytes, if there are any. */
  rescueWaiting(most: number, read: (connection: ConnectionSlot) => string): number {
    if (!this.isFenced) return 0;
    const moved: number[] = [];
    for (const slot of this.#ledger.connections.slots) {
      if (moved.length === most) break;
      if (!slot.swapState(IDLE, MOVED)) continue;
      const bytes = read(slot);
      if (bytes) {
        this.#channels.tellPrimary({ type: 'connection', listener: slot.listener, origin: 'moved', bytes }, slot);
        moved.push(slot.index);
      } else slot.swapState(MOVED, IDLE);
    }
    this.#channels.tellMain({ type: 'moved', slots: moved });
    return moved.length;
  }

  /** Whether this request could be passed on to run again. */
  canReplay(slot: RequestSlot): boolean {
    return this.#connectionOf(slot)?.state === REPLAYABLE;
  }

  // The rest is for a process that ends without the lock being let go.

  /** Passes a claimed request on to run again. False if it cannot be, and so needs its answer. */
  replay(request: RequestSlot): boolean {
    const slot = this.#connectionOf(request);
    if (!slot?.swapState(REPLAYABLE, MOVED)) return false;
    const bytes = this.#ledger.heads.slots[slot.head]?.text;
    this.#channels.tellPrimary(
      { type: 'last-connection', slot: slot.index, listener: slot.listener, origin: 'replayed', bytes },
      slot,
    );
    return true;
  }

  /**
   * Hands the primary what is left: idle connections to pass on if `movesIdle`, and those that have been answered to
   * close gently. Returns how many others there are, which close with the process.
   */
  abandon(answered: RequestSlot[], movesIdle: boolean): number {
    for (const slot of movesIdle ? this.#ledger.connections.slots : []) {
      if (!slot.swapState(IDLE, MOVED)) continue;
      this.#channels.tellPrimary(
        { type: 'last-connection', slot: slot.index, listener: slot.listener, origin: 'moved' },
        slot,
      );
    }
    const closed = this.#ledger.connectionCount - new Set(answered.map(({ fd }) => fd)).size;
    for (const slot of answered.map((request) => this.#connectionOf(request))) {
      if (slot?.swapState(BUSY, MOVED) || slot?.swapState(REPLAYABLE, MOVED))
        this.#channels.tellPrimary({ type: 'answered' }, slot);
    }
    return Math.max(0, closed);
  }

  #connectionOf(request: RequestSlot): ConnectionSlot | undefined {
    return this.#ledger.connections.slots[request.connection];
  }
}
