// The main thread's side. It owns every connection of its process, and says here when others may take one over.
import type { Ledger } from '../shared/ledger.ts';
import type { Destination, Transfer } from '../shared/protocol.ts';
import {
  ANSWERED,
  BUSY,
  type ConnectionSlot,
  FREE,
  IDLE,
  MOVED,
  REPLAYABLE,
  type RequestSlot,
} from '../shared/slots.ts';
import { SENTINEL_HOLDS, TOUCHED, UNLOCKED } from './lock.ts';

/** The sentinel holds the lock for a few seconds at most, unless it has died. */
const LONGEST_HOLD = 10_000;

export interface KeeperChannels {
  /** Acts on every message that the sentinel has sent. */
  catchUp(): void;
  /** `connection` is one whose descriptor goes with the message. */
  tellPrimary(message: Transfer, connection?: ConnectionSlot): void;
  /** The bytes that are being parsed. */
  bytesRead(connection: ConnectionSlot): string;
}

export class Keeper {
  readonly #ledger: Ledger;
  readonly #channels: KeeperChannels;

  constructor(ledger: Ledger, channels: KeeperChannels) {
    this.#ledger = ledger;
    this.#channels = channels;
  }

  /** Waits for the sentinel to finish what it is doing, and learns what that was. */
  checkpoint(): void {
    if (this.#ledger.lock !== UNLOCKED) this.#settle();
  }

  /** Lets others answer a request. A pipelined one is offered again as its turn comes, and may have its answer by then. */
  offerRequest(slot: RequestSlot, state: number): void {
    const before = slot.state;
    if (before !== ANSWERED) slot.swapState(before, state);
  }

  /** Call it before writing a response, closing its socket or reusing its slot. */
  setRequest(slot: RequestSlot, state: number): void {
    slot.state = state;
    this.checkpoint();
  }

  /** Call it around a request's code. Idle connections may move meanwhile, since the second call precedes any read. */
  setRunning(slot: RequestSlot | undefined, since: number): void {
    this.#ledger.setRunning(slot, since);
    this.checkpoint();
  }

  /** The same for the marker, which ends a stall. */
  unmark(): void {
    this.#ledger.advance();
    this.#ledger.isMarked = false;
    this.checkpoint();
  }

  /** The first byte of a request has been read. */
  beginRequest(slot: ConnectionSlot): void {
    // Keeps the sentinel from locking for a stall that has ended. It could replay this request and lose one read with it.
    this.#ledger.advance();
    const wasOurs = slot.swapState(IDLE, BUSY) || slot.swapState(REPLAYABLE, BUSY) || slot.state === BUSY;
    // The connection was handed over for a kill, too late to stop this read. Its next worker needs these bytes.
    if (!wasOurs) this.#channels.tellPrimary({ type: 'read', slot: slot.index, bytes: this.#channels.bytesRead(slot) });
    this.checkpoint();
  }

  /** Lets others take a connection, as idle or with its request. Until now it had no request that they could claim. */
  offer(slot: ConnectionSlot, state: typeof IDLE | typeof REPLAYABLE): void {
    slot.state = state;
  }

  /** Call it before the descriptor is closed, and so before its number can be reused. */
  close(slot: ConnectionSlot): void {
    slot.state = FREE;
    this.checkpoint();
  }

  /** Gives the primary an idle connection. False if it is not one. */
  release(slot: ConnectionSlot): boolean {
    if (!slot.swapState(IDLE, MOVED)) return false;
    this.#channels.tellPrimary({ type: 'connection', listener: slot.listener, origin: 'moved' }, slot);
    return true;
  }

  /** Gives the primary a connection whose only request belongs with another worker, with all that was read of that. */
  forward(slot: ConnectionSlot, to: Destination, bytes: string): void {
    // It is busy, and its request has not been offered, so nobody else can take it meanwhile.
    this.#channels.tellPrimary({ type: 'connection', listener: slot.listener, origin: 'moved', to, bytes }, slot);
  }

  /** Whether a connection from the primary is ours to read. It is not if the sentinel has given it back meanwhile. */
  adopt(ticket: number, isWanted: boolean): boolean {
    if (!this.#ledger.useTicket(ticket)) return false;
    this.#channels.tellPrimary({ type: 'receipt', ticket, isTaken: isWanted });
    return isWanted;
  }

  #settle(): void {
    const ledger = this.#ledger;
    while (ledger.swapLock(TOUCHED, UNLOCKED) === SENTINEL_HOLDS) {
      if (!ledger.awaitLockChange(SENTINEL_HOLDS, LONGEST_HOLD)) ledger.lock = TOUCHED;
    }
    this.#channels.catchUp();
  }
}
