import { writeFileSync } from 'node:fs';
import { killGroup } from '../shared/kill.ts';
import { encode, MAIN_FD, type WorkerMessage } from '../shared/protocol.ts';
import { config } from './state.ts';

/** Blocks until the message is with the kernel, so the primary gets it even if the next instruction crashes. */
export function tellPrimary(message: WorkerMessage): void {
  if (!config) return;
  try {
    writeFileSync(MAIN_FD, encode(message));
  } catch {
    // The primary is gone, and an orphan must not outlive it.
    killGroup(process.pid);
  }
}
