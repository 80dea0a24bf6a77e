// What a worker tells the primary of its counts: in each heartbeat, and once more as it ends.
import { now } from './clock.ts';
import type { Ledger } from './ledger.ts';
import type { WorkerMessage } from './protocol.ts';

/** More would fill the pipe, which a stall needs clear. */
const ROUTES_PER_BEAT = 100;

export function beatOf(ledger: Ledger): WorkerMessage {
  let rss = 0;
  try {
    rss = process.memoryUsage.rss();
  } catch {
    // Linux reads this from a file, which fails when descriptors have run out.
  }
  return {
    type: 'beat',
    time: now(),
    counters: ledger.counters(),
    connections: ledger.connectionCount,
    rss,
    routes: ledger.changedFigures(ROUTES_PER_BEAT),
  };
}

/** `statuses` has one for each request that was answered. */
export function outcomeOf(ledger: Ledger, statuses: number[], replayed: number, closed: number): WorkerMessage {
  return {
    type: 'outcome',
    outcome: { answered: statuses.length, statuses: [...new Set(statuses)], replayed, closed },
    counters: ledger.counters(),
    routes: ledger.changedFigures(),
  };
}
