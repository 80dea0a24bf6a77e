// The listening sockets. They belong to the primary, so a port stays open while workers come and go.
import { type AddressInfo, createServer, type Server } from 'node:net';
import { constants } from 'node:os';
import { acceptHandles } from '../node/cluster.ts';
import type { Handle } from '../node/http.ts';
import { now } from '../shared/clock.ts';
import type { ListenQuery } from '../shared/protocol.ts';
import type { WorkerProcess } from './worker-process.ts';

export interface Listener {
  readonly key: string;
  readonly server: Server;
  /** Settles with 0, or with the error's number. */
  readonly bound: Promise<number>;
  readonly holders: Set<WorkerProcess>;
  isHttp: boolean;
  /** When its last holder died. */
  vacantSince: number;
}

export interface ListenerEvents {
  accepted(listener: Listener, handle: Handle): void;
  closed(listener: Listener): void;
}

export class Listeners {
  readonly #open = new Map<string, Listener>();
  readonly #events: ListenerEvents;
  #isClosed = false;

  constructor(events: ListenerEvents) {
    this.#events = events;
  }

  get addresses(): (AddressInfo | string)[] {
    return [...this.#open.values()].flatMap(({ server }) => server.address() ?? []);
  }

  /** Resolves with whether the worker now listens. */
  async add(worker: WorkerProcess, query: ListenQuery): Promise<boolean> {
    if (this.#isClosed) return false;
    const { key } = query;
    const listener = this.#open.get(key) ?? this.#bind(query);
    const errno = await listener.bound;
    const address = listener.server.address();
    if (worker.hasExited) return false;
    worker.send({ type: 'listening', key, errno, ...(typeof address === 'object' && address && { address }) });
    if (errno !== 0) return false;
    listener.isHttp = query.isHttp;
    listener.holders.add(worker);
    return true;
  }

  /** Whether the worker listens everywhere that others do, or did. */
  isComplete(worker: WorkerProcess): boolean {
    return [...this.#open.values()].every(({ holders }) => holders.has(worker));
  }

  /** The app has closed a server. When it does so in a worker that is on its way out, the port is kept for the next. */
  remove(worker: WorkerProcess, key: string, isLeaving: boolean): void {
    const listener = this.#open.get(key);
    if (!listener?.holders.delete(worker) || listener.holders.size > 0) return;
    if (isLeaving) listener.vacantSince = now();
    else this.#close(listener);
  }

  removeAll(worker: WorkerProcess): void {
    for (const key of this.#open.keys()) this.remove(worker, key, true);
  }

  /** Closes the ports that no worker has wanted since `time`, such as one that new code has dropped. */
  closeVacant(time: number): void {
    for (const listener of this.#open.values()) {
      if (listener.holders.size === 0 && listener.vacantSince < time) this.#close(listener);
    }
  }

  /** Stops accepting. Connections that already wait can still be handed out. */
  stop(): void {
    this.#isClosed = true;
    for (const { server } of this.#open.values()) server.close();
  }

  #bind({ key, options, isHttp }: ListenQuery): Listener {
    const server = createServer();
    const bound = new Promise<number>((resolve) => {
      server.on('error', ({ errno }: NodeJS.ErrnoException) => {
        this.#open.delete(key);
        resolve(errno ?? -constants.errno.EINVAL);
      });
      server.listen(options, () => {
        acceptHandles(server, (handle) => this.#events.accepted(listener, handle));
        resolve(0);
      });
    });
    const listener: Listener = { key, server, bound, holders: new Set(), isHttp, vacantSince: now() };
    this.#open.set(key, listener);
    return listener;
  }

  #close(listener: Listener): void {
    this.#open.delete(listener.key);
    listener.server.close();
    this.#events.closed(listener);
  }
}
