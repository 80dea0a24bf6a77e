// The primary's side: the connections that are between two workers, or wait for their first.
import { Fifo } from '../shared/fifo.ts';
import type { Command, Destination, Passage, Transfer } from '../shared/protocol.ts';
import { MOST_IN_FLIGHT } from './lock.ts';

/** `H` is a descriptor. */
export interface Parcel<H> {
  readonly handle: H;
  readonly passage: Passage;
}

/** `W` is a worker. */
export interface TransitChannels<H, W> {
  now(): number;
  /** The worker that should get this port's next connection, given how many are on their way to each. */
  choose(listener: number, inFlight: (worker: W) => number, to?: Destination): W | undefined;
  /** Sends a copy of the descriptor. */
  send(worker: W, command: Command, handle: H): void;
  /** Closes the primary's own. */
  close(handle: H): void;
  /** The same, once the client has read its answer. */
  linger(handle: H): void;
}

interface Account<H> {
  nextTicket: number;
  /** By ticket. The primary keeps its copy of each until it knows whether the worker has taken it. */
  readonly inFlight: Map<number, Parcel<H>>;
  /** By slot: what an ending worker has handed over, and what it has read from those since. */
  readonly left: Map<number, Parcel<H>>;
  readonly read: Map<number, string>;
}

export class Transit<H, W> {
  readonly #channels: TransitChannels<H, W>;
  readonly #accounts = new Map<W, Account<H>>();
  /** By port and destination, so that those who wait for one worker hold up nobody else. */
  readonly #queues = new Map<string, Fifo<Parcel<H> & { since: number }>>();
  #waitingNew = 0;

  constructor(channels: TransitChannels<H, W>) {
    this.#channels = channels;
  }

  /** The connections that wait for a worker. */
  get waiting(): number {
    return [...this.#queues.values()].reduce((sum, queue) => sum + queue.size, 0);
  }

  /** Those of them that any worker may take. */
  get waitingForAny(): number {
    return [...this.#queues.values()].reduce((sum, queue) => sum + (queue.first?.passage.to ? 0 : queue.size), 0);
  }

  /** Those of them that no worker has had. */
  get waitingNew(): number {
    return this.#waitingNew;
  }

  enqueue({ handle, passage }: Parcel<H>): void {
    const key = JSON.stringify([passage.listener, passage.to]);
    const queue = this.#queues.get(key) ?? new Fifo();
    this.#queues.set(key, queue);
    if (passage.origin === 'new') this.#waitingNew++;
    queue.push({ handle, passage, since: this.#channels.now() });
  }

  /** A worker's two threads have a channel each, so their messages come in no order with each other. */
  receive(worker: W, message: Transfer, handle: H | undefined): void {
    const account = this.#account(worker);
    if (message.type === 'receipt') {
      // A ticket is used or recalled, never both.
      const parcel = this.#land(account, message.ticket) as Parcel<H>;
      if (message.isTaken) this.#channels.close(parcel.handle);
      else this.enqueue(parcel);
    } else if (message.type === 'recall') {
      for (let ticket = message.from; ticket !== message.next; ticket = (ticket + 1) | 0) {
        const parcel = this.#land(account, ticket);
        if (parcel) this.enqueue(parcel);
      }
      account.nextTicket = message.next;
    } else if (message.type === 'read') {
      account.read.set(message.slot, message.bytes);
    } else if (handle !== undefined) {
      if (message.type === 'answered') return this.#channels.linger(handle);
      const { listener, origin, bytes, to } = message;
      const parcel = { handle, passage: { listener, origin, bytes, to } };
      if (message.type === 'last-connection') account.left.set(message.slot, parcel);
      else this.enqueue(parcel);
    }
  }

  /** The worker is gone, and every message that it sent has been received. */
  exited(worker: W): void {
    const { inFlight, left, read } = this.#account(worker);
    this.#accounts.delete(worker);
    for (const [slot, { handle, passage }] of left)
      this.enqueue({ handle, passage: { ...passage, bytes: (passage.bytes ?? '') + (read.get(slot) ?? '') } });
    // With no receipt, they are unread.
    for (const parcel of inFlight.values()) this.enqueue(parcel);
  }

  /** Sends waiting connections to the workers that can take them. */
  flush(): void {
    const inFlight = (worker: W): number => this.#account(worker).inFlight.size;
    for (const [key, queue] of this.#queues) {
      while (this.#queues.has(key)) {
        const { listener, to } = (queue.first as Parcel<H>).passage;
        const worker = this.#channels.choose(listener, inFlight, to);
        if (worker === undefined || inFlight(worker) >= MOST_IN_FLIGHT) break;
        const account = this.#account(worker);
        const parcel = this.#dequeue(key, queue);
        const ticket = account.nextTicket;
        account.nextTicket = (ticket + 1) | 0;
        account.inFlight.set(ticket, parcel);
        this.#channels.send(worker, { type: 'connection', ticket, ...parcel.passage }, parcel.handle);
      }
    }
  }

  /** Takes out the connections that have waited since before `time`, for the caller to refuse. */
  expire(time: number, only?: number): Parcel<H>[] {
    const expired: Parcel<H>[] = [];
    for (const [key, queue] of this.#queues) {
      while (queue.first && queue.first.since <= time && (only === undefined || only === queue.first.passage.listener))
        expired.push(this.#dequeue(key, queue));
    }
    return expired;
  }

  #account(worker: W): Account<H> {
    const account = this.#accounts.get(worker) ?? {
      nextTicket: 0,
      inFlight: new Map(),
      left: new Map(),
      read: new Map(),
    };
    this.#accounts.set(worker, account);
    return account;
  }

  #land({ inFlight }: Account<H>, ticket: number): Parcel<H> | undefined {
    const parcel = inFlight.get(ticket);
    inFlight.delete(ticket);
    return parcel;
  }

  #dequeue(key: string, queue: Fifo<Parcel<H>>): Parcel<H> {
    const parcel = queue.shift() as Parcel<H>;
    if (queue.size === 0) this.#queues.delete(key);
    if (parcel.passage.origin === 'new') this.#waitingNew--;
    return parcel;
  }
}
