// Starts the machinery of a serving process, with the best protection that the process allows.
import { setImmediate } from 'node:timers';
import { isMainThread } from 'node:worker_threads';
import { openInternals } from '../node/internals.ts';
import { Word } from '../shared/ledger.ts';
import { PROBE } from '../shared/probe.ts';
import type { FromSentinel } from '../shared/protocol.ts';
import { detached } from './context.ts';
import { watchResponses } from './deadline/guard.ts';
import { absorbLateError } from './deadline/late-errors.ts';
import type { RequestWatch } from './deadline/request.ts';
import { watches } from './deadline/watch.ts';
import { createProbe } from './interrupt/probe.ts';
import { currentMarker, endStall } from './interrupt/stall.ts';
import { startPulse } from './pulse.ts';
import { notice, reportFromSentinel } from './report.ts';
import { drainSentinel, startSentinel } from './sentinel-link.ts';
import { shareOutgoingSockets } from './shared-sockets.ts';
import { toStack } from './source-map.ts';
import { tellStanding } from './standalone.ts';
import { config, ledger } from './state.ts';
import { movedBySentinel } from './worker/connections.ts';
import { beatInPlaceOfSentinel, join } from './worker/join.ts';

let isStarted = false;

function onSentinelMessage(message: FromSentinel): void {
  if (message.type === 'answered') {
    for (const slot of message.slots) (watches[slot] as RequestWatch | undefined)?.answeredBySentinel();
  } else if (message.type === 'moved') {
    for (const slot of message.slots) movedBySentinel(slot);
  } else {
    // This may run inside a checkpoint, where the app's logger must not.
    const logger = watches[message.slot]?.logger;
    const { event, frames, shown } = message;
    const send = (): void =>
      reportFromSentinel({ ...event, ...(frames.length > 0 && { stack: toStack(frames) }) }, logger, shown);
    detached(() => setImmediate(send));
  }
}

/** Returns why it could not. */
function installProbe(): string | undefined {
  // The inspector reaches only the main thread, which then belongs to someone else, such as a test runner.
  if (!isMainThread) return 'the app runs in a worker thread';
  try {
    Object.defineProperty(globalThis, Symbol.for(PROBE), { value: createProbe(openInternals()) });
  } catch (error) {
    return (error as Error).message;
  }
}

function onSentinelLost(cause: string): void {
  const backstop = config ? 'only hangTimeout applies' : 'nothing is answered';
  notice(`the sentinel thread is not running, so ${backstop} while the event loop is blocked: ${cause}`);
  if (config) beatInPlaceOfSentinel();
}

function onExit(): void {
  // Node prints a warning and waits if it exits with an inspector session connected.
  ledger.store(Word.exiting, 1);
  ledger.wait(Word.inspecting, 1, 200);
  drainSentinel();
}

export function start(): void {
  if (isStarted) return;
  isStarted = true;
  detached(() => {
    watchResponses();
    shareOutgoingSockets();
    process.on('exit', onExit);
    process.on('uncaughtExceptionMonitor', (error, origin) => {
      // After a throw, Node can read a socket before it runs the marker.
      if (currentMarker()) endStall();
      absorbLateError(error, origin);
    });
    if (config) join(config, startPulse);
    else startPulse();
    try {
      const obstacle = installProbe();
      startSentinel({ canProbe: !obstacle, ownsProcess: isMainThread }, onSentinelMessage, onSentinelLost);
      tellStanding();
      if (obstacle)
        notice(`runaway JavaScript cannot be interrupted or located, and is treated as native code: ${obstacle}`);
    } catch (error) {
      onSentinelLost((error as Error).message);
    }
  });
}
