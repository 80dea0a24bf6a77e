// Bounds the connections that wait in the primary, and refuses those past a bound.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Handle } from '../node/http.ts';
import { type Parcel, Transit } from '../ownership/transit.ts';
import { now } from '../shared/clock.ts';
import { descriptorLimit } from '../shared/descriptors.ts';
import type { Destination, Transfer } from '../shared/protocol.ts';
import type { Destinations } from './destinations.ts';
import { closeAnswered, refuse } from './last-answer.ts';
import type { Listener } from './listeners.ts';
import type { Settings } from './options.ts';
import type { WorkerProcess } from './worker-process.ts';

/** Bounds the wait for a session that nobody has, while other connections keep coming. */
const LONGEST_WORD = 250;

export interface QueueHost {
  listener(id: number): Listener | undefined;
  isAvailable(worker: WorkerProcess): boolean;
  notice(message: string): void;
  readonly destinations: Destinations;
}

export class Queue {
  /** Requests that the primary answered 503 itself. */
  refused = 0;
  readonly #transit: Transit<Handle, WorkerProcess>;
  readonly #settings: Settings;
  readonly #host: QueueHost;
  /** Leaves descriptors for forking, without which the primary could not recover. */
  readonly #capacity: number;
  #held = 0;
  #received = 0;
  #onEmpty: (() => void) | undefined;

  constructor(settings: Settings, host: QueueHost) {
    this.#settings = settings;
    this.#host = host;
    const limit = descriptorLimit();
    this.#capacity = limit - Math.min(limit / 2, 64 + 8 * settings.workers);
    this.#transit = new Transit({
      now,
      choose: (id, inFlight, to) => {
        const load = (worker: WorkerProcess): number => worker.connections + inFlight(worker);
        const holders = [...(host.listener(id)?.holders ?? [])].filter(host.isAvailable);
        const able = to ? host.destinations.narrow(to, holders) : holders;
        return able.reduce((best, worker) => (best && load(best) <= load(worker) ? best : worker), able[0]);
      },
      send: (worker, command, handle) => worker.send(command, handle),
      close: (handle) => this.#close(handle),
      linger: (handle) => closeAnswered(handle, () => this.#gone()),
    });
  }

  get waiting(): number {
    return this.#transit.waiting;
  }

  /** Unlike those that wait for one worker, these show that no worker can take more. */
  get waitingForAny(): number {
    return this.#transit.waitingForAny;
  }

  /** A connection that the primary has accepted, since no worker could. */
  accept({ id }: Listener, handle: Handle): void {
    if (!this.#hold(handle)) return;
    const parcel: Parcel<Handle> = { handle, passage: { listener: id, origin: 'new' } };
    if (this.#transit.waitingNew < this.#settings.queueSize) this.#transit.enqueue(parcel);
    else this.#refuse(parcel, 'queueSize connections are already waiting for a worker');
    this.flush();
  }

  receive(worker: WorkerProcess, message: Transfer, handle: Handle | undefined): void {
    if (handle) this.#received++;
    const held = handle && this.#hold(handle) ? handle : undefined;
    if (held && message.type === 'connection' && message.to && !this.#host.destinations.isKnown(message.to)) {
      const { listener, origin, bytes, to } = message;
      return void this.#awaitWord(to).then(() => {
        this.#transit.enqueue({ handle: held, passage: { listener, origin, bytes, to } });
        this.flush();
      });
    }
    this.#transit.receive(worker, message, held);
    this.flush();
  }

  exited(worker: WorkerProcess): void {
    this.#transit.exited(worker);
    this.flush();
  }

  flush(): void {
    this.#transit.flush();
  }

  /** Refuses the connections that have waited since before `time`. */
  expire(time: number, why: string, only?: Listener): void {
    for (const parcel of this.#transit.expire(time, only?.id)) this.#refuse(parcel, why);
  }

  /** Resolves when every connection is closed. */
  empty(): Promise<void> {
    return new Promise((resolve) => {
      this.#onEmpty = resolve;
      if (this.#held === 0) resolve();
    });
  }

  /** Word of a session was sent first, but on another pipe. A turn of the loop reads a pipe only up to its next socket. */
  async #awaitWord(to: Destination): Promise<void> {
    const until = now() + LONGEST_WORD;
    for (let seen = -1; seen < this.#received && now() < until && !this.#host.destinations.isKnown(to); ) {
      seen = this.#received;
      // The second comes after a whole turn.
      await nextTurn();
      await nextTurn();
    }
  }

  #hold(handle: Handle): boolean {
    if (++this.#held <= this.#capacity) return true;
    this.#close(handle);
    this.#host.notice(
      `out of file descriptors at ${this.#capacity} waiting connections, so more are closed: raise ulimit -n`,
    );
    return false;
  }

  #refuse({ handle, passage }: Parcel<Handle>, why: string): void {
    if (this.#host.listener(passage.listener)?.isHttp)
      refuse(
        handle,
        passage,
        () => this.refused++,
        () => this.#gone(),
      );
    else this.#close(handle);
    this.#host.notice(`connections are being refused: ${why}`);
  }

  #close(handle: Handle): void {
    handle.close();
    this.#gone();
  }

  #gone(): void {
    if (--this.#held === 0) this.#onEmpty?.();
  }
}
