// Finds the worker for a connection that asks for one, by its socket.io session or its client's slot.
import type { Destination } from '../shared/protocol.ts';
import { type Member, takesWork } from './lifecycle.ts';
import type { WorkerProcess } from './worker-process.ts';

export interface DestinationHost {
  /** Oldest first. */
  workers(): WorkerProcess[];
  memberOf(worker: WorkerProcess): Member | undefined;
  isAvailable(worker: WorkerProcess): boolean;
  isStopping(): boolean;
}

export class Destinations {
  readonly #host: DestinationHost;
  readonly #sessions = new WeakMap<WorkerProcess, Set<string>>();

  constructor(host: DestinationHost) {
    this.#host = host;
  }

  note(worker: WorkerProcess, { id, isOpen }: { id: string; isOpen: boolean }): void {
    const sessions = this.#sessions.get(worker) ?? new Set();
    this.#sessions.set(worker, sessions);
    if (isOpen) sessions.add(id);
    else sessions.delete(id);
  }

  /** False for a session that no worker has told of yet. */
  isKnown(to: Destination): boolean {
    return !('session' in to) || this.#ownerOf(to.session) !== undefined;
  }

  /** Those of the `able` workers that may have the connection. With none, it waits. */
  narrow(to: Destination, able: WorkerProcess[]): WorkerProcess[] {
    const host = this.#host;
    const wanted =
      'session' in to
        ? [this.#ownerOf(to.session) ?? []].flat()
        : host.workers().filter((worker) => worker.slot === to.slot);
    const found = wanted.find((worker) => able.includes(worker));
    if (found) return [found];
    // It does not listen on this port, or there is no time to wait for it.
    if (host.isStopping() || wanted.some(host.isAvailable)) return able;
    // A stall may pass, and a slot is always filled again. A session ends with its worker, and its client must hear that.
    const mayReturn = (worker: WorkerProcess): boolean =>
      !worker.isEnding && takesWork(host.memberOf(worker) as Member);
    return 'slot' in to || wanted.some(mayReturn) ? [] : able;
  }

  #ownerOf(session: string): WorkerProcess | undefined {
    return this.#host.workers().find((worker) => this.#sessions.get(worker)?.has(session));
  }
}
