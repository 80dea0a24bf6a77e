import { Word } from '../shared/ledger.ts';
import { tellPrimary } from './primary-link.ts';
import { drainSentinel } from './sentinel-link.ts';
import { ledger } from './state.ts';

function catchUp(): void {
  tellPrimary({ type: 'resumed', epoch: ledger.load(Word.epoch) });
  drainSentinel();
}

/**
 * Learns what the sentinel did during a stall, and withdraws its snapshot from the primary.
 * Call it after changing a slot's state and before acting on the change: writing, closing or reading a socket.
 */
export function checkpoint(): void {
  if (ledger.touched) ledger.settle(catchUp);
}
