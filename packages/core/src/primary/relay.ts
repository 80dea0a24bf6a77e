// Has a living worker publish what a killed one could not, since the app's logger and tracing live in the workers.
import type { StallguardEvent } from '../shared/events.ts';
import type { WorkerProcess } from './worker-process.ts';

const MOST_WAITING = 200;

export class Relay {
  /** What each worker's sentinel has reported in the present stall. The worker publishes those itself if it resumes. */
  readonly #stuck = new WeakMap<WorkerProcess, StallguardEvent[]>();
  /** What each worker has been sent, and has not yet said that it published. */
  readonly #sent = new WeakMap<WorkerProcess, StallguardEvent[]>();
  #waiting: StallguardEvent[] = [];

  held(worker: WorkerProcess, event: StallguardEvent): void {
    if (worker.stall) this.#stuck.set(worker, [...(this.#stuck.get(worker) ?? []), event].slice(-MOST_WAITING));
  }

  resumed(worker: WorkerProcess): void {
    this.#stuck.delete(worker);
  }

  published(worker: WorkerProcess): void {
    this.#sent.get(worker)?.shift();
  }

  exited(worker: WorkerProcess, event: StallguardEvent): void {
    const own = [...(this.#stuck.get(worker) ?? []), ...(event.type === 'kill' ? [event] : [])];
    this.#waiting = [...(this.#sent.get(worker) ?? []), ...this.#waiting, ...own].slice(-MOST_WAITING);
  }

  flush(findTaker: () => WorkerProcess | undefined): void {
    const taker = this.#waiting.length > 0 ? findTaker() : undefined;
    if (!taker) return;
    for (const event of this.#waiting) taker.send({ type: 'publish', event });
    this.#sent.set(taker, [...(this.#sent.get(taker) ?? []), ...this.#waiting.splice(0)]);
  }
}
