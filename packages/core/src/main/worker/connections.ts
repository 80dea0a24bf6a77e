// The connections that the primary has lent to this worker, and whether each is idle.
import { subscribe } from 'node:diagnostics_channel';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setImmediate, setTimeout } from 'node:timers';
import { beforeClose, type Handle, isUpgraded, onMessageBegin, staysWithParser } from '../../node/http.ts';
import { Value } from '../../shared/ledger.ts';
import { BUSY, type ConnectionSlot, FREE, IDLE } from '../../shared/slots.ts';
import { checkpoint } from '../checkpoint.ts';
import { detached, nextTick } from '../context.ts';
import { Connection } from '../deadline/connection.ts';
import { tellPrimary } from '../primary-link.ts';
import { ledger } from '../state.ts';

const LATE_FLUSH = 20;
const LOAN = Symbol('stallguard.loan');

/** By slot index. Not a map, whose discarded tables would keep closed sockets from being collected young. */
const loans: (Loan | undefined)[] = [];
const allLoans = (): Loan[] => loans.filter((loan) => loan !== undefined);
let closed: number[] = [];
let lateFlush: NodeJS.Timeout | undefined;
let releasesIdle = false;

/** The tickets of closed connections that the primary has not been told of. */
export function takeClosed(): number[] {
  const tickets = closed;
  closed = [];
  return tickets;
}

function flush(): void {
  if (closed.length > 0) tellPrimary({ type: 'closed', tickets: takeClosed() });
}

/**
 * The client sees no close until the primary has closed its copy too. After `end()` it has seen one already, so the
 * report can wait to go with the next receipt.
 */
export function reportClosed(ticket: number, hasEnded = false): void {
  closed.push(ticket);
  if (!hasEnded) setImmediate(flush);
  else if (closed.length === 1)
    lateFlush = lateFlush?.refresh() ?? detached(() => setTimeout(flush, LATE_FLUSH).unref());
}

class Loan {
  readonly socket: Socket;
  readonly ticket: number;
  readonly slot: ConnectionSlot = ledger.connections.take();
  /** Requests of which a byte has been read, and that are not yet wholly read and answered. */
  #unfinished = 0;
  #isTracked: boolean;
  #isReturned = false;
  /** Set while the socket's timeout stands in for the keep-alive timer that stayed with its last worker. */
  #server: Server | undefined;

  constructor(socket: Socket, handle: Handle, ticket: number, server: Server, wasMoved: boolean) {
    this.socket = socket;
    this.ticket = this.slot.ticket = ticket;
    loans[this.slot.index] = this;
    beforeClose(handle, () => this.#onClose());
    this.#isTracked = onMessageBegin(socket, () => this.#onMessageBegin());
    if (this.#isTracked && wasMoved && server.keepAliveTimeout) {
      this.#server = server;
      // As Node does, a second more than the client was told.
      socket.setTimeout(server.keepAliveTimeout + 1000);
    }
    this.#setState(this.#isTracked ? IDLE : BUSY);
  }

  get isIdle(): boolean {
    return this.slot.state === IDLE;
  }

  /** Closes this worker's descriptor only. The connection lives on in the primary. */
  giveBack(): void {
    this.#isReturned = true;
    this.socket.destroy();
  }

  onResponseFinish(req: IncomingMessage, res: ServerResponse): void {
    if (!staysWithParser(this.socket, res)) this.#isTracked = false;
    else if (req.complete) this.#onFinished();
    else req.once('end', () => this.#onFinished());
  }

  #onFinished(): void {
    if (--this.#unfinished > 0 || !this.#isTracked || this.socket.destroyed) return;
    this.#setState(IDLE);
    // Node is still in the middle of finishing the response.
    if (releasesIdle) nextTick(() => release([this], false));
  }

  #onMessageBegin(): void {
    this.#unfinished++;
    this.#setState(BUSY);
    if (this.#server) this.socket.setTimeout(this.#server.timeout);
    this.#server = undefined;
  }

  #setState(state: number): void {
    if (loans[this.slot.index] !== this) return;
    this.slot.state = state;
    checkpoint();
  }

  #onClose(): void {
    if (loans[this.slot.index] !== this) return;
    this.#setState(FREE);
    loans[this.slot.index] = undefined;
    ledger.connections.give(this.slot);
    if (!this.#isReturned) reportClosed(this.ticket, this.socket.writableFinished);
  }
}

export function borrow(
  socket: Socket & { [LOAN]?: Loan },
  handle: Handle,
  ticket: number,
  server: Server,
  wasMoved: boolean,
): void {
  socket[LOAN] = new Loan(socket, handle, ticket, server, wasMoved);
  const connection = Connection.of(socket);
  if (connection) connection.ticket = ticket;
}

function release(candidates: Loan[], toBalance: boolean, most: number = Infinity): void {
  checkpoint();
  const idle = candidates.filter((loan) => loan.isIdle && !loan.socket.destroyed).slice(0, most);
  for (const loan of idle) loan.giveBack();
  if (idle.length > 0) tellPrimary({ type: 'released', tickets: idle.map((loan) => loan.ticket), toBalance });
}

export function releaseToBalance(count: number): void {
  release(allLoans(), true, count);
}

/** Gives back every idle connection, now and from now on, or stops doing so. */
export function setReleasing(isOn: boolean): void {
  releasesIdle = isOn;
  if (isOn) release(allLoans(), false);
}

/** The sentinel has already told the primary. */
export function movedBySentinel(slot: number): void {
  loans[slot]?.giveBack();
}

export function closeIdle(): void {
  for (const loan of allLoans()) if (loan.isIdle) loan.socket.destroy();
}

export function countConnections(): { all: number; upgraded: number } {
  const all = allLoans();
  return { all: all.length, upgraded: all.filter((loan) => isUpgraded(loan.socket)).length };
}

export function trackResponses(): void {
  subscribe('http.server.response.finish', (message) => {
    type Finish = { request: IncomingMessage; response: ServerResponse; socket: { [LOAN]?: Loan } };
    const { request, response, socket } = message as Finish;
    ledger.add(Value.requests, 1);
    socket[LOAN]?.onResponseFinish(request, response);
  });
}
