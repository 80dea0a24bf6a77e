// One connection of a worker, and its state in the ledger: idle, busy or replayable.
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { type Handle, onMessageBegin, staysWithParser } from '../../node/http.ts';
import type { Keeper } from '../../ownership/keeper.ts';
import type { Ledger } from '../../shared/ledger.ts';
import type { Passage } from '../../shared/protocol.ts';
import { BUSY, type ConnectionSlot, type HeadSlot, IDLE, REPLAYABLE } from '../../shared/slots.ts';
import { Connection, type Holder } from '../deadline/connection.ts';
import { replayableHead, replayed } from './replay.ts';

export interface AcceptedHost {
  readonly ledger: Ledger;
  readonly keeper: Keeper;
  idle(connection: Accepted): void;
  closed(connection: Accepted): void;
}

export class Accepted implements Holder {
  readonly socket: Socket;
  readonly handle: Handle;
  readonly slot: ConnectionSlot;
  /** It has carried a request, or has been here for a while. A newer one is probably about to be used and closed. */
  isLasting = false;
  isClosed = false;
  readonly #host: AcceptedHost;
  /** Requests of which a byte has been read, and that are not yet wholly read and answered. */
  #unfinished = 0;
  #isTracked: boolean;
  /** Its first request has already begun once. */
  #isReplay: boolean;
  readonly #cameWithRequest: boolean;
  /** It has finished a request here. */
  #isUsed = false;
  #head: HeadSlot | undefined;
  /** Set while the socket's timeout stands in for the keep-alive timer that stayed with its last worker. */
  #server: Server | undefined;

  constructor(
    host: AcceptedHost,
    socket: Socket,
    handle: Handle,
    server: Server,
    { listener, origin, bytes }: Passage,
  ) {
    this.#host = host;
    this.socket = socket;
    this.handle = handle;
    this.#isReplay = origin === 'replayed';
    this.#cameWithRequest = Boolean(bytes);
    const slot = host.ledger.connections.take();
    this.slot = slot;
    const connection = Connection.of(socket);
    connection?.add(this);
    if (connection) connection.slotIndex = slot.index;
    else socket.once('close', () => this.withdrawOffer());
    this.#isTracked = onMessageBegin(socket, () => this.#onMessageBegin());
    if (this.#isTracked && origin !== 'new' && server.keepAliveTimeout) {
      this.#server = server;
      // As Node does, a second more than the client was told.
      socket.setTimeout(server.keepAliveTimeout + 1000);
    }
    slot.fd = connection?.fd ?? -1;
    slot.listener = listener;
    slot.state = this.#isTracked && !bytes ? IDLE : BUSY;
  }

  get isIdle(): boolean {
    return this.slot.state === IDLE && !this.socket.destroyed;
  }

  /** Whether the request that is being read is the only one on it, and so could leave with it. */
  get #hasOneRequest(): boolean {
    return this.#unfinished === 1 && this.#isTracked && !this.isClosed;
  }

  /** A request that came with the connection has been placed already. */
  canForward(mayMoveUsed: boolean): boolean {
    return this.#hasOneRequest && (this.#isUsed ? mayMoveUsed : !this.#cameWithRequest);
  }

  /** Under `replay`: keeps the request where the sentinel can find it. */
  onRequest(req: IncomingMessage): void {
    const isOnly = this.#hasOneRequest && !this.#isReplay;
    if (this.#isReplay) replayed.add(req);
    this.#isReplay = false;
    const text = isOnly && replayableHead(req);
    if (!text) return;
    this.#head ??= this.#host.ledger.heads.take();
    this.#head.text = text;
    this.slot.head = this.#head.index;
    this.#host.keeper.offer(this.slot, REPLAYABLE);
  }

  onResponseFinish(req: IncomingMessage, res: ServerResponse): void {
    if (this.isClosed) return;
    this.#dropHead();
    if (!staysWithParser(this.socket, res)) this.#isTracked = false;
    else if (req.complete) this.#onFinished();
    else req.once('end', () => this.#onFinished());
  }

  /** The connection is closing. */
  withdrawOffer(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.#host.keeper.close(this.slot);
    this.#dropHead();
    this.#host.closed(this);
    this.#host.ledger.connections.give(this.slot);
  }

  #dropHead(): void {
    if (this.#head) this.#host.ledger.heads.give(this.#head);
    this.#head = undefined;
  }

  #onFinished(): void {
    if (--this.#unfinished > 0 || !this.#isTracked || this.isClosed || this.socket.destroyed) return;
    this.isLasting = this.#isUsed = true;
    this.#host.keeper.offer(this.slot, IDLE);
    this.#host.idle(this);
  }

  #onMessageBegin(): void {
    if (this.isClosed) return;
    this.#unfinished++;
    this.#host.keeper.beginRequest(this.slot);
    if (this.#server) this.socket.setTimeout(this.#server.timeout);
    this.#server = undefined;
  }
}
