import { Socket } from 'node:net';
import { writeNow } from '../../node/http.ts';
import { now } from '../../shared/clock.ts';
import { ANSWERED, ENCRYPTED, HTTP2, OPEN, QUEUED, WAITING } from '../../shared/slots.ts';
import { Connection, type Holder } from './connection.ts';
import type { Policy } from './policy.ts';
import { type Services, Watch } from './watch.ts';

/** A watch with a client on a socket. Its slot says whether the sentinel may answer there. */
export abstract class ClientWatch extends Watch implements Holder {
  /** Read now: a late handler's `req.socket` is a decoy. */
  readonly socket: Socket;
  readonly isHttp1: boolean;
  #connection: Connection | undefined;
  /** A probe has written the sentinel's answer. */
  #hasRawAnswer = false;

  constructor(services: Services, policy: Policy, socket: Socket, isHttp1: boolean) {
    super(services, policy, now());
    this.socket = socket;
    this.isHttp1 = isHttp1;
  }

  /** Whether a byte of the response has been written. */
  abstract get hasBegun(): boolean;

  override get hasClient(): boolean {
    return this.socket instanceof Socket;
  }

  /** Once the sentinel has taken over: whether it sent a response, or could only hang up. */
  protected get hasRawAnswer(): boolean {
    return this.#hasRawAnswer || (this.isHttp1 && !this.#connection?.isEncrypted);
  }

  /** From a probe: writes the sentinel's answer, which only this thread can encrypt. */
  writeForSentinel(answer: string): void {
    if (!this.isHttp1 || this.slot?.state !== ANSWERED) return;
    this.#hasRawAnswer = true;
    writeNow(this.socket, Buffer.from(answer, 'latin1'));
  }

  /**
   * Enters the ledger. With `socket`, others may answer there: at once, or if `isQueued` after the response that is on
   * it now.
   */
  open(socket?: Socket, isQueued = false): void {
    const { slot } = this;
    if (!slot) return;
    const connection = socket && !this.hasBegun && !this.isClosed ? Connection.of(socket) : undefined;
    if (!connection || connection.isClosed || (isQueued && connection.isEncrypted)) return this.withdrawOffer();
    if (!this.#connection) connection.add(this);
    this.#connection = connection;
    slot.fd = connection.fd;
    slot.connection = connection.slotIndex;
    const state = !this.isHttp1 ? HTTP2 : connection.isEncrypted ? ENCRYPTED : isQueued ? QUEUED : WAITING;
    this.services.keeper.offerRequest(slot, state);
  }

  /** For a request with no socket, such as Fastify's `inject()`. */
  openDetached(): void {
    this.open();
    if (this.timeout !== Infinity) this.holdProcess();
  }

  /** From now on, nobody else may answer. */
  withdrawOffer(): void {
    if (this.slot) this.services.keeper.setRequest(this.slot, OPEN);
  }

  /** The response is about to begin. */
  responding(): void {
    if (this.#connection) this.services.ledger.advance();
    this.withdrawOffer();
    this.stopClock();
  }

  protected override close(): void {
    super.close();
    this.#connection?.delete(this);
  }
}
