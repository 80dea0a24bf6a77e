// Lends each connection to exactly one worker at a time, and keeps a copy so that it can outlive that worker.
import type { Handle } from '../node/http.ts';
import { now } from '../shared/clock.ts';
import { DEFAULT_RESPONSE } from '../shared/response.ts';
import { Fifo } from './fifo.ts';
import { answerBegun, closeAnswered, refuseUnread } from './last-answer.ts';
import type { Listener } from './listeners.ts';
import { descriptorLimit } from './machine.ts';
import type { Settings } from './options.ts';
import type { WorkerProcess } from './worker-process.ts';

interface Connection {
  readonly handle: Handle;
  readonly listener: Listener;
  /** `new` until a worker gives it back; `balanced` when that was to even out the load. */
  origin: 'new' | 'moved' | 'balanced';
  waitingSince: number;
}

interface Account {
  /** By ticket. A connection gets a new one each time that it is sent, so a stale message finds nothing. */
  readonly lent: Map<number, Connection>;
  /** The ticket whose receipt is awaited. One at a time, so that a worker that is slow to take them gets fewer. */
  inFlight: number | undefined;
  sentAt: number;
  /** It ran out of descriptors, and gets a rest. */
  restsUntil: number;
}

const REST = 1000;

export interface DispatcherHost {
  isAvailable(worker: WorkerProcess): boolean;
  notice(message: string): void;
}

export class Dispatcher {
  /** Requests answered 503 by the primary: those begun, and those that no worker read. */
  readonly counts = { begun: 0, unread: 0 };
  readonly #accounts = new Map<WorkerProcess, Account>();
  readonly #queues = new Map<Listener, Fifo<Connection>>();
  readonly #settings: Settings;
  readonly #host: DispatcherHost;
  /** Leaves descriptors for forking, without which the primary could not recover. */
  readonly #capacity: number;
  #held = 0;
  #waitingNew = 0;
  #ticket = 0;
  #sends = 0;
  #onEmpty: (() => void) | undefined;

  constructor(settings: Settings, host: DispatcherHost) {
    this.#settings = settings;
    this.#host = host;
    const limit = descriptorLimit();
    this.#capacity = limit - Math.min(limit / 2, 64 + 8 * settings.workers);
  }

  get waiting(): number {
    return [...this.#queues.values()].reduce((sum, queue) => sum + queue.size, 0);
  }

  load(worker: WorkerProcess): number {
    return this.#account(worker).lent.size;
  }

  accept(listener: Listener, handle: Handle): void {
    if (this.#held >= this.#capacity) {
      handle.close();
      this.#host.notice(
        `out of file descriptors at ${this.#capacity} connections, so new ones are closed: raise ulimit -n`,
      );
      return;
    }
    this.#held++;
    const connection: Connection = { handle, listener, origin: 'new', waitingSince: 0 };
    if (this.#waitingNew >= this.#settings.queueSize)
      this.#refuse(connection, 'queueSize connections are already waiting for a worker');
    else this.#enqueue(connection);
    this.flush();
  }

  receipt(worker: WorkerProcess, ticket: number, outcome: 'taken' | 'declined' | 'no-descriptor'): void {
    const account = this.#account(worker);
    if (account.inFlight === ticket) account.inFlight = undefined;
    const connection = outcome !== 'taken' && this.#takeBack(worker, ticket);
    if (outcome === 'no-descriptor') {
      account.restsUntil = now() + REST;
      this.#host.notice(`worker ${worker.clusterId} is out of file descriptors: raise ulimit -n`);
    }
    if (connection) this.#enqueue(connection);
    this.flush();
  }

  closed(worker: WorkerProcess, tickets: number[]): void {
    for (const ticket of tickets) {
      const connection = this.#takeBack(worker, ticket);
      if (connection) this.#close(connection);
    }
  }

  released(worker: WorkerProcess, tickets: number[], toBalance: boolean): void {
    for (const ticket of tickets) {
      const connection = this.#takeBack(worker, ticket);
      if (connection) this.#enqueue(Object.assign(connection, { origin: toBalance ? 'balanced' : 'moved' }));
    }
    this.flush();
  }

  /** Takes back the connection that is on its way to a stalled worker, which will decline it. */
  recall(worker: WorkerProcess, arrived: number): void {
    const { inFlight } = this.#account(worker);
    const connection = inFlight !== undefined && inFlight !== arrived && this.#takeBack(worker, inFlight);
    if (connection) this.#enqueue(connection);
    this.flush();
  }

  /** Deals with a dead worker's connections by what is proved of each. Returns how many were answered and closed. */
  settle(worker: WorkerProcess): { answered: number; closed: number } {
    const { snapshot } = worker;
    const { lent, inFlight } = this.#account(worker);
    let answered = 0;
    for (const { ticket, profile, isHead } of snapshot?.waiting ?? []) {
      const connection = this.#takeBack(worker, ticket);
      if (!connection) continue;
      answerBegun(connection.handle, snapshot?.responses[profile] ?? DEFAULT_RESPONSE, isHead, () => this.#gone());
      answered++;
    }
    this.counts.begun += answered;
    for (const ticket of snapshot?.answered ?? []) {
      const connection = this.#takeBack(worker, ticket);
      if (!connection) continue;
      closeAnswered(connection.handle, () => this.#gone());
      answered++;
    }
    // A worker sends its receipt before it reads.
    const unread = inFlight !== undefined && this.#takeBack(worker, inFlight);
    if (unread) this.#enqueue(unread);
    if (this.#settings.moveConnections) this.released(worker, snapshot?.idle ?? [], false);
    const closed = lent.size;
    this.closed(worker, [...lent.keys()]);
    this.#accounts.delete(worker);
    this.flush();
    return { answered, closed };
  }

  /** Hands waiting connections to the workers that can take one. */
  flush(): void {
    for (const [listener, queue] of this.#queues) {
      for (let connection = queue.first; connection; connection = queue.first) {
        const worker = this.#choose(listener, connection);
        if (!worker) break;
        this.#dequeue(queue);
        this.#lend(worker, connection);
      }
    }
  }

  /** Refuses the connections that have waited since before `time`. */
  expire(time: number, why: string, only?: Listener): void {
    for (const [listener, queue] of this.#queues) {
      if (only && listener !== only) continue;
      while (queue.first && queue.first.waitingSince <= time) this.#refuse(this.#dequeue(queue), why);
    }
    if (only) this.#queues.delete(only);
  }

  /** Resolves when every connection is closed. */
  empty(): Promise<void> {
    return new Promise((resolve) => {
      this.#onEmpty = resolve;
      if (this.#held === 0) resolve();
    });
  }

  #choose({ holders }: Listener, { origin }: Connection): WorkerProcess | undefined {
    let best: WorkerProcess | undefined;
    let bestRank = Infinity;
    for (const worker of holders) {
      const { inFlight, sentAt, lent, restsUntil } = this.#account(worker);
      // New connections take turns, since most are short. Those that have moved are long-lived, and go by load.
      const rank = origin === 'new' ? sentAt : lent.size;
      // One that evens out the load waits for the least loaded worker.
      if (rank >= bestRank || (inFlight !== undefined && origin !== 'balanced')) continue;
      if (!this.#host.isAvailable(worker) || restsUntil > now()) continue;
      best = inFlight === undefined ? worker : undefined;
      bestRank = rank;
    }
    return best;
  }

  #lend(worker: WorkerProcess, connection: Connection): void {
    const account = this.#account(worker);
    // Tickets are stored in 32 bits, and 0 means none.
    do this.#ticket = (this.#ticket + 1) | 0;
    while (this.#ticket === 0 || account.lent.has(this.#ticket));
    const ticket = this.#ticket;
    account.lent.set(ticket, connection);
    account.inFlight = ticket;
    account.sentAt = ++this.#sends;
    const { listener, origin, handle } = connection;
    worker.send(
      { type: 'connection', key: listener.key, ticket, epoch: worker.epoch, moved: origin !== 'new' },
      handle,
    );
  }

  #account(worker: WorkerProcess): Account {
    let account = this.#accounts.get(worker);
    if (!account) {
      account = { lent: new Map(), inFlight: undefined, sentAt: 0, restsUntil: 0 };
      this.#accounts.set(worker, account);
    }
    return account;
  }

  #takeBack(worker: WorkerProcess, ticket: number): Connection | undefined {
    const { lent } = this.#account(worker);
    const connection = lent.get(ticket);
    lent.delete(ticket);
    return connection;
  }

  #enqueue(connection: Connection): void {
    const { listener } = connection;
    const queue = this.#queues.get(listener) ?? new Fifo();
    this.#queues.set(listener, queue);
    connection.waitingSince = now();
    if (connection.origin === 'new') this.#waitingNew++;
    queue.push(connection);
  }

  #dequeue(queue: Fifo<Connection>): Connection {
    const connection = queue.shift() as Connection;
    if (connection.origin === 'new') this.#waitingNew--;
    return connection;
  }

  #refuse(connection: Connection, why: string): void {
    this.counts.unread++;
    if (connection.listener.isHttp) refuseUnread(connection.handle, () => this.#gone());
    else this.#close(connection);
    this.#host.notice(`connections are being refused: ${why}`);
  }

  #close({ handle }: Connection): void {
    handle.close();
    this.#gone();
  }

  #gone(): void {
    if (--this.#held === 0) this.#onEmpty?.();
  }
}
