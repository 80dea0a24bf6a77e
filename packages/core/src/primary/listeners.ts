// The listening sockets. The primary holds each open while workers come and go, and accepts only when none of them can.
import type { AddressInfo } from 'node:net';
import { bind, DEFAULT_BACKLOG, type ServerHandle } from '../node/cluster.ts';
import type { Handle } from '../node/http.ts';
import { now } from '../shared/clock.ts';
import type { ListenQuery } from '../shared/protocol.ts';
import type { WorkerProcess } from './worker-process.ts';

/** How long to wait for a copy before another worker is asked. */
const COPY_WAIT = 500;
/** At a stop, how long to go on taking the connections that the kernel has queued. */
const LAST_CALL = 100;

export interface Listener {
  readonly id: number;
  readonly query: ListenQuery;
  /** Never listened on here, since libuv stops accepting from a socket only by closing it. */
  readonly socket: ServerHandle;
  readonly address: AddressInfo | string;
  /** The workers whose app has a server open on it. */
  readonly holders: Set<WorkerProcess>;
  /** A second descriptor, which a worker has sent back: the one to accept from, and to close again. */
  copy?: ServerHandle;
  isAccepting: boolean;
  askedAt: number;
  isHttp: boolean;
  /** When its last holder went. */
  vacantSince: number;
}

export interface ListenerEvents {
  isAvailable(worker: WorkerProcess): boolean;
  accepted(listener: Listener, handle: Handle): void;
  closing(listener: Listener): void;
}

export class Listeners {
  readonly #open = new Map<string, Listener>();
  readonly #events: ListenerEvents;
  #lastId = 0;
  #accepted = 0;
  #stopped: Promise<void> | undefined;

  constructor(events: ListenerEvents) {
    this.#events = events;
  }

  get addresses(): (AddressInfo | string)[] {
    return this.#stopped ? [] : [...this.#open.values()].map(({ address }) => address);
  }

  byId(id: number): Listener | undefined {
    return [...this.#open.values()].find((listener) => listener.id === id);
  }

  /** Sends the worker the socket that it asks for, or the reason why there is none. */
  lend(worker: WorkerProcess, query: ListenQuery): void {
    if (this.#stopped) return;
    const { key } = query;
    const listener = this.#open.get(key) ?? this.#bind(query);
    if (typeof listener === 'number') return worker.sendBound({ key, listener: 0, errno: listener, shared: null });
    listener.isHttp = query.isHttp;
    listener.query.shared ??= query.shared;
    worker.sendBound({ key, listener: listener.id, errno: 0, shared: listener.query.shared }, listener.socket);
  }

  /** The worker accepts from the socket, and has sent a copy of it if it could. */
  add(worker: WorkerProcess, key: string, copy: ServerHandle | undefined): void {
    const listener = this.#open.get(key);
    listener?.holders.add(worker);
    if (!listener || this.#stopped) return copy?.close();
    if (!copy) return;
    listener.copy?.close();
    Object.assign(listener, { copy, isAccepting: false, askedAt: -Infinity });
  }

  /** Whether the worker listens everywhere that others do, or did. */
  isComplete(worker: WorkerProcess): boolean {
    return [...this.#open.values()].every(({ holders }) => holders.has(worker));
  }

  isHolder(worker: WorkerProcess): boolean {
    return [...this.#open.values()].some(({ holders }) => holders.has(worker));
  }

  /** The app has closed a server. When the worker is resting or on its way out, the port is kept for the next. */
  remove(worker: WorkerProcess, key: string, keepsPort: boolean): void {
    const listener = this.#open.get(key);
    if (!listener) return;
    listener.holders.delete(worker);
    if (listener.holders.size > 0) return;
    if (keepsPort) listener.vacantSince = now();
    else this.#close(listener);
  }

  removeAll(worker: WorkerProcess): void {
    for (const [key, { holders }] of this.#open) if (holders.has(worker)) this.remove(worker, key, true);
  }

  /** Closes the ports that no worker has wanted since `time`, such as one that new code has dropped. */
  closeVacant(time: number): void {
    for (const listener of this.#open.values()) {
      if (listener.holders.size === 0 && listener.vacantSince < time) this.#close(listener);
    }
  }

  /** Starts accepting on each port where no worker can, and arranges to stop where one can again. */
  review(): void {
    if (this.#stopped) return;
    for (const listener of this.#open.values()) {
      const worker = [...listener.holders].find(this.#events.isAvailable);
      if (!worker) this.#accept(listener);
      if (!worker || !listener.isAccepting || now() - listener.askedAt < COPY_WAIT) continue;
      listener.askedAt = now();
      worker.send({ type: 'copy', listener: listener.id });
    }
  }

  /** Closes every port, after taking the connections that it had already queued, which a close would reset. */
  stop(): Promise<void> {
    this.#stopped ??= (async () => {
      const listeners = [...this.#open.values()];
      for (const listener of listeners) this.#accept(listener);
      // libuv accepts one connection in each turn of the loop.
      for (let quiet = 0, until = now() + LAST_CALL; quiet < 2 && now() < until; ) {
        const before = this.#accepted;
        await new Promise(setImmediate);
        quiet = before === this.#accepted ? quiet + 1 : 0;
      }
      for (const listener of listeners) this.#closeSockets(listener);
    })();
    return this.#stopped;
  }

  #accept(listener: Listener): void {
    const { copy } = listener;
    if (!copy || listener.isAccepting) return;
    listener.isAccepting = true;
    copy.onconnection = (status, handle) => {
      this.#accepted++;
      if (status === 0) this.#events.accepted(listener, handle);
    };
    copy.listen(listener.query.where.backlog || DEFAULT_BACKLOG);
  }

  #bind(query: ListenQuery): Listener | number {
    const socket = bind(query.where);
    if (typeof socket === 'number') return socket;
    const address = {} as AddressInfo;
    socket.getsockname?.(address);
    const listener: Listener = {
      id: ++this.#lastId,
      query,
      socket,
      address: socket.getsockname ? address : (query.where.address ?? ''),
      holders: new Set(),
      isAccepting: false,
      askedAt: -Infinity,
      isHttp: query.isHttp,
      vacantSince: now(),
    };
    this.#open.set(query.key, listener);
    return listener;
  }

  #closeSockets({ socket, copy }: Listener): void {
    socket.close();
    copy?.close();
  }

  #close(listener: Listener): void {
    this.#events.closing(listener);
    this.#open.delete(listener.query.key);
    this.#closeSockets(listener);
  }
}
