// What an interrupt means for the process: its `finally` blocks were skipped, so it can no longer be fully trusted.
import { setImmediate, setInterval } from 'node:timers';
import { now } from '../../shared/clock.ts';
import { Value } from '../../shared/ledger.ts';
import { detached, nextTick } from '../context.ts';
import { tellPrimary } from '../primary-link.ts';
import { servers } from '../standalone.ts';
import { config, ledger } from '../state.ts';

const DRAIN_TIMEOUT = 10_000;
/** Long enough for the requests that arrived during the stall to be read. */
const DRAIN_STEP = 100;

let recovering = 0;
let isExiting = false;

/** True from an interrupt until the culprit's error handler has had its turn. */
export function isRecovering(): boolean {
  return recovering > 0;
}

function drainAndExit(): void {
  const until = now() + DRAIN_TIMEOUT;
  let isClosed = false;
  process.exitCode = 1;
  setInterval(() => {
    if ((isClosed && ledger.get(Value.open) === 0) || now() > until) process.exit(1);
    for (const server of servers.keys()) if (server.listening) server.close();
    isClosed = true;
  }, DRAIN_STEP);
}

export function beginRecovery(): void {
  recovering++;
  // After a stop, Node leaves queued ticks for the end of the next callback, which may be an immediate.
  detached(() => nextTick(setImmediate, () => recovering--));
}

export function afterInterrupt(exits: boolean): void {
  ledger.add(Value.interrupts, 1);
  tellPrimary({ type: 'replace-me', reason: 'interrupt' });
  if (!exits || config || isExiting) return;
  isExiting = true;
  detached(drainAndExit);
}
