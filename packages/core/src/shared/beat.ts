import { now } from './clock.ts';
import type { Ledger } from './ledger.ts';
import type { WorkerMessage } from './protocol.ts';

export function beatOf(ledger: Ledger): WorkerMessage {
  let rss = 0;
  try {
    rss = process.memoryUsage.rss();
  } catch {
    // Linux reads this from a file, which fails when descriptors have run out.
  }
  return { type: 'beat', time: now(), counters: ledger.counters(), connections: ledger.connectionCount, rss };
}
