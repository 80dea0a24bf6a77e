// Moves a stuck worker's idle connections, a batch at a time. Thousands take a while, so those with a request go first.
import { readSync } from 'node:fs';
import { now } from '../shared/clock.ts';
import type { ConnectionSlot } from '../shared/slots.ts';
import { takeover } from './answers.ts';
import { tellPrimary } from './primary-link.ts';

/** Two such batches fit in the pipe, so a primary that stands still cannot keep the lock held. */
const BATCH = 64;
/** A search costs about 3 µs a connection. The next waits this many times as long as the last one took. */
const SEARCH_REST = 4;

/** Enough for the primary to tell a HEAD request, should it have to refuse it. */
const start = Buffer.alloc('HEAD '.length);
let searchAt = 0;

/** Node cannot ask whether a socket has bytes without reading them. */
function readStart({ fd }: ConnectionSlot): string {
  try {
    return start.toString('latin1', 0, readSync(fd, start));
  } catch {
    return '';
  }
}

function moveWaiting(): number {
  const time = now();
  if (time < searchAt) return 0;
  const count = takeover.rescueWaiting(BATCH, readStart);
  // A full batch has left some behind.
  if (count < BATCH) searchAt = now() + SEARCH_REST * (now() - time);
  return count;
}

/** Call it under the lock. */
export function rescueBatch(): void {
  const room = BATCH - moveWaiting();
  if (takeover.rescue(room) === room) tellPrimary({ type: 'rescued' });
}
