// The worker's side of `listen()`. The primary binds the socket and this process accepts from it. The app's server gets
// a stand-in for it, so that the worker can stop accepting while the server stays open.
import { Server as HttpServer } from 'node:http';
import type { Http2Session } from 'node:http2';
import type { AddressInfo, Server, Socket } from 'node:net';
import {
  announceListening,
  DEFAULT_BACKLOG,
  type Listened,
  type ServerHandle,
  setTicketKeys,
  ticketKeysOf,
} from '../../node/cluster.ts';
import type { Handle } from '../../node/http.ts';
import { descriptorLimit, hasDescriptors } from '../../shared/descriptors.ts';
import type { Bound, ListenAddress, ListenQuery, Passage } from '../../shared/protocol.ts';
import type { PrimaryLink } from '../outside/primary-link.ts';
import type { Connections } from './connections.ts';
import type { Forwarding } from './forwarding.ts';

/** With none left, libuv closes every connection that waits to be accepted. So a worker rests before it gets there. */
const SPARE_DESCRIPTORS = 4;

interface Listener {
  readonly server: Server;
  readonly query: ListenQuery;
  readonly done: Listened;
  id: number;
  /** Missing while the worker rests or drains. */
  socket?: ServerHandle;
  standIn?: ServerHandle;
}

export class Listeners {
  /** Every server that has listened, and its HTTP/2 sessions. Their connections can outlive a `close()`. */
  readonly servers: Set<Server> = new Set();
  readonly sessions: Set<Http2Session> = new Set();
  readonly #primary: PrimaryLink;
  readonly #connections: Connections;
  readonly #forwarding: Forwarding;
  readonly #onAccept: () => void;
  readonly #open = new Map<string, Listener>();
  readonly #lastDescriptor = descriptorLimit() - SPARE_DESCRIPTORS;
  #state: 'accepting' | 'resting' | 'draining' = 'accepting';
  /** The socket that the server has just made of a handle. */
  #made: Socket | undefined;

  constructor(primary: PrimaryLink, connections: Connections, forwarding: Forwarding, onAccept: () => void) {
    this.#primary = primary;
    this.#connections = connections;
    this.#forwarding = forwarding;
    this.#onAccept = onAccept;
  }

  get isEmpty(): boolean {
    return this.#open.size === 0;
  }

  listen(server: Server, where: ListenAddress, done: Listened): void {
    // Two servers on port 0 are told apart by the order of their calls.
    const address = [where.address, where.port, where.fd].join();
    let index = 0;
    while (this.#open.has(`${address}#${index}`)) index++;
    const key = `${address}#${index}`;
    const query = { key, where, isHttp: server instanceof HttpServer, shared: ticketKeysOf(server) };
    this.#open.set(key, { server, query, done, id: 0 });
    if (!this.servers.has(server)) this.#watch(server);
    process.channel?.ref();
    this.#primary.tell({ type: 'listen', ...query });
  }

  onBound({ key, listener: id, errno, shared }: Bound, socket: ServerHandle | undefined): void {
    const listener = this.#open.get(key);
    if (!listener || listener.socket || (listener.standIn && this.#state !== 'accepting')) return socket?.close();
    if (!socket) {
      if (listener.standIn) return;
      this.#forget(key);
      return listener.done(errno, null);
    }
    Object.assign(listener, { id, socket });
    if (listener.standIn) return void this.#accept(listener, listener.query.where.backlog || DEFAULT_BACKLOG);
    if (shared) setTicketKeys(listener.server, shared);
    listener.standIn = this.#standInFor(listener, socket);
    listener.server.once('listening', () => announceListening(listener.server, listener.query.where));
    listener.done(0, listener.standIn);
  }

  /** Says that the worker accepts on this port, with a copy of the socket for the primary to accept from in need. */
  announce(id: number): void {
    const { query, socket } = this.#byId(id) ?? {};
    if (query && socket)
      this.#primary.tell(
        { type: 'listening', key: query.key },
        this.#primary.channel?.carriesHandles ? socket : undefined,
      );
  }

  canTake(id: number): boolean {
    return this.#state !== 'resting' && this.#byId(id)?.standIn?.onconnection !== undefined;
  }

  /** Gives the app's server a connection that came from the primary. */
  take(handle: Handle, passage: Passage): void {
    this.#serve(this.#byId(passage.listener) as Listener, handle, passage);
  }

  stopAccepting(): void {
    this.#state = 'draining';
    this.#closeSockets();
  }

  /** Resolves when their connections have ended. */
  closeServers(): Promise<unknown> {
    return Promise.all([...this.#open.values()].map(({ server }) => new Promise((closed) => server.close(closed))));
  }

  /** The app can use up the descriptors too, so this is called now and then. */
  checkDescriptors(): void {
    if (this.#state === 'accepting' && !hasDescriptors(1)) return this.#rest();
    if (this.#state !== 'resting' || !hasDescriptors(2 * SPARE_DESCRIPTORS + this.#open.size)) return;
    this.#state = 'accepting';
    for (const { query } of this.#open.values()) this.#primary.tell({ type: 'listen', ...query });
  }

  #rest(): void {
    if (this.#state !== 'accepting') return;
    this.#state = 'resting';
    this.#closeSockets();
    for (const key of this.#open.keys()) this.#primary.tell({ type: 'unlisten', key, isResting: true });
  }

  #closeSockets(): void {
    for (const listener of this.#open.values()) {
      listener.socket?.close();
      listener.socket = undefined;
    }
  }

  #byId(id: number): Listener | undefined {
    for (const listener of this.#open.values()) if (listener.id === id) return listener;
  }

  #watch(server: Server): void {
    this.servers.add(server);
    server.prependListener('connection', (socket) => {
      this.#made ??= socket;
    });
    server.on('session', (session: Http2Session) => {
      this.sessions.add(session.once('close', () => this.sessions.delete(session)));
    });
  }

  /** With no server left, the worker may exit by itself, as the app would alone. */
  #forget(key: string): void {
    this.#open.delete(key);
    if (this.isEmpty) process.channel?.unref();
  }

  #standInFor(listener: Listener, socket: ServerHandle): ServerHandle {
    const { key } = listener.query;
    const address: Partial<AddressInfo> = {};
    socket.getsockname?.(address);
    return {
      get fd() {
        return listener.socket?.fd ?? -1;
      },
      listen: (backlog) => this.#accept(listener, backlog),
      ref: () => listener.socket?.ref(),
      unref: () => listener.socket?.unref(),
      close: () => {
        if (this.#open.get(key) !== listener) return;
        listener.socket?.close();
        this.#forget(key);
        this.#primary.tell({ type: 'unlisten', key, isResting: false });
      },
      // Node takes a handle without this method for a pipe's.
      ...(socket.getsockname && { getsockname: (out) => Object.assign(out, address) && 0 }),
    };
  }

  /** Returns an error's number, or 0. */
  #accept(listener: Listener, backlog: number): number {
    const socket = listener.socket as ServerHandle;
    const passage: Passage = { listener: listener.id, origin: 'new' };
    socket.onconnection = (status, handle) => {
      if (status === 0) this.#serve(listener, handle, passage);
      else if (hasDescriptors(1)) listener.standIn?.onconnection?.(status, handle);
      else this.#rest();
    };
    const errno = socket.listen(backlog);
    if (errno === 0) this.announce(listener.id);
    return errno;
  }

  #serve({ server, standIn }: Listener, handle: Handle, passage: Passage): void {
    if (handle.fd >= this.#lastDescriptor) this.#rest();
    if (this.#forwarding.sendsUnread(server, handle, passage)) return;
    this.#onAccept();
    this.#made = undefined;
    try {
      standIn?.onconnection?.(0, handle);
    } finally {
      const socket = this.#made as Socket | undefined;
      this.#made = undefined;
      // The server may have dropped it, by `maxConnections` or in a listener.
      if (socket && !socket.destroyed) this.#connections.add(socket, handle, server as HttpServer, passage);
    }
  }
}
