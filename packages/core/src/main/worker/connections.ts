// A worker's connections, and the giving of idle ones to the primary.
import { subscribe } from 'node:diagnostics_channel';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { bytesBeingParsed, feed, type Handle, isUpgraded, stopReading } from '../../node/http.ts';
import type { Keeper } from '../../ownership/keeper.ts';
import { now } from '../../shared/clock.ts';
import type { Ledger } from '../../shared/ledger.ts';
import type { Passage, Transfer } from '../../shared/protocol.ts';
import type { ConnectionSlot } from '../../shared/slots.ts';
import { watchOf } from '../deadline/request.ts';
import { nextTick } from '../loop/context.ts';
import type { PrimaryLink } from '../outside/primary-link.ts';
import { Accepted, type AcceptedHost } from './accepted.ts';

const ACCEPTED = Symbol('stallguard.accepted');

/** How long a request to even out the load stands, for connections that were busy when it came. */
const RELEASE_WINDOW = 100;

interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  socket: Socket & { [ACCEPTED]?: Accepted };
}

export class Connections implements AcceptedHost {
  readonly ledger: Ledger;
  readonly keeper: Keeper;
  readonly #primary: PrimaryLink;
  /** By slot index. Not a map, whose discarded tables would keep closed sockets from being collected young. */
  readonly #bySlot: (Accepted | undefined)[] = [];
  /** How many idle connections are still to go to the primary, and until when. */
  #owed = 0;
  #owedUntil = 0;

  constructor(ledger: Ledger, keeper: Keeper, primary: PrimaryLink) {
    this.ledger = ledger;
    this.keeper = keeper;
    this.#primary = primary;
  }

  get #all(): Accepted[] {
    return this.#bySlot.filter((connection) => connection !== undefined);
  }

  get counts(): { all: number; upgraded: number } {
    const all = this.#all;
    return { all: all.length, upgraded: all.filter(({ socket }) => isUpgraded(socket)).length };
  }

  follow(replays: boolean): void {
    subscribe('http.server.response.finish', (message) => {
      const { request, response, socket } = message as Exchange;
      // One under a deadline is counted by its watch.
      if (!watchOf(response)) this.ledger.rowOf(undefined).count('requests');
      socket[ACCEPTED]?.onResponseFinish(request, response);
    });
    if (!replays) return;
    subscribe('http.server.request.start', (message) => {
      const { request, socket } = message as Exchange;
      socket[ACCEPTED]?.onRequest(request);
    });
  }

  add(socket: Exchange['socket'], handle: Handle, server: Server, passage: Passage): void {
    const connection = new Accepted(this, socket, handle, server, passage);
    socket[ACCEPTED] = this.#bySlot[connection.slot.index] = connection;
    // Before the socket's next read, and outside the channel's callback.
    if (passage.bytes) nextTick(feed, socket, passage.bytes);
  }

  /** Nothing for a socket with TLS, which wraps the one that was accepted. */
  of(socket: Exchange['socket']): Accepted | undefined {
    return socket[ACCEPTED];
  }

  closed({ slot }: Accepted): void {
    this.#bySlot[slot.index] = undefined;
  }

  idle(connection: Accepted): void {
    // Node is still in the middle of finishing the response.
    if (this.#owed > 0) nextTick(() => this.#release([connection]));
  }

  /** Gives up this many lasting connections, as they come to be idle. */
  releaseSome(count: number): void {
    const all = this.#all;
    this.#owed = count;
    this.#owedUntil = now() + RELEASE_WINDOW;
    this.#release(all.filter(({ isLasting }) => isLasting));
    for (const connection of all) connection.isLasting = true;
  }

  /** Gives up every idle connection, now and from now on, or stops doing so. */
  releaseAll(isOn: boolean): void {
    this.#owed = isOn ? Infinity : 0;
    this.#owedUntil = Infinity;
    this.#release(this.#all);
  }

  closeIdle(): void {
    for (const connection of this.#all) if (connection.isIdle) connection.socket.destroy();
  }

  /** Sends a connection to the primary, and then closes this process's descriptor. */
  send(message: Transfer, slot: ConnectionSlot): void {
    const connection = this.#bySlot[slot.index];
    if (!connection) return;
    stopReading(connection.handle);
    this.#primary.tell(message, connection.handle, () => connection.socket.destroy());
  }

  /** The sentinel has sent it. */
  drop(index: number): void {
    this.#bySlot[index]?.socket.destroy();
  }

  bytesRead({ index }: ConnectionSlot): string {
    const connection = this.#bySlot[index];
    return connection ? bytesBeingParsed(connection.socket) : '';
  }

  #release(candidates: Accepted[]): void {
    const { channel } = this.#primary;
    if (!channel?.carriesHandles || now() > this.#owedUntil) this.#owed = 0;
    for (const [index, { socket, slot }] of candidates.entries()) {
      if (this.#owed === 0) return;
      // One that waited in this process for room in the pipe would be lost with it.
      if (!channel?.isClear) return void channel?.sent.then(() => this.#release(candidates.slice(index)));
      if (!socket.destroyed && this.keeper.release(slot)) this.#owed--;
    }
  }
}
