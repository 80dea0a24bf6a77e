// Moves a stuck worker's idle connections, a batch at a time. Thousands take a while, so those with a request go first.
import { readSync } from 'node:fs';
import { now } from '../shared/clock.ts';
import type { ConnectionSlot } from '../shared/slots.ts';
import type { Parts } from './parts.ts';

/** Two such batches fit in the pipe, so a primary that stands still cannot keep the lock held. */
const BATCH = 64;
/** A search costs about 3 µs a connection. The next waits this many times as long as the last one took. */
const SEARCH_REST = 4;

/** Enough for the primary to tell a HEAD request, should it have to refuse it. */
const start = Buffer.alloc('HEAD '.length);

/** Node cannot ask whether a socket has bytes without reading them. */
function readStart({ fd }: ConnectionSlot): string {
  try {
    return start.toString('latin1', 0, readSync(fd, start));
  } catch {
    return '';
  }
}

export class Rescue {
  /** How many the primary has asked for. */
  batchesDue = 0;
  readonly #parts: Parts;
  #searchAt = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get isDue(): boolean {
    return this.batchesDue > 0 && this.#parts.answers.takeover.isFenced && this.#parts.primary.carriesConnections;
  }

  /** Call it under the lock. */
  async run(): Promise<void> {
    const { answers, primary } = this.#parts;
    for (; this.isDue; this.batchesDue--) {
      const room = BATCH - this.#moveWaiting();
      if (answers.takeover.rescue(room) === room) primary.tell({ type: 'rescued' });
    }
    await primary.told();
  }

  #moveWaiting(): number {
    const time = now();
    if (time < this.#searchAt) return 0;
    const count = this.#parts.answers.takeover.rescueWaiting(BATCH, readStart);
    // A full batch has left some behind.
    if (count < BATCH) this.#searchAt = now() + SEARCH_REST * (now() - time);
    return count;
  }
}
