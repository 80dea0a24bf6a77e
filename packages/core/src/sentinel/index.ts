// The watchdog thread. It sleeps until the main thread's next pulse is due, and starts a stall if that does not come.
import { now } from '../shared/clock.ts';
import type { SentinelCommand, ToSentinel } from '../shared/protocol.ts';
import { connectToPrimary } from './primary-link.ts';
import { noted, setEarlyStops, startAlone, tallied } from './shedding.ts';
import { Stall } from './stall.ts';
import { config, drainMain, ledger, listenToMain } from './state.ts';

const STARTUP_LOOK = 100;
/** Waking this late means that the sentinel was starved, and the main thread may have been too. */
const STARVED = 50;
/** Waking this late means that the process was suspended. */
const SUSPENDED = 500;

let stall: Stall | undefined;
let seenProgress = Number.NaN;
let timer: NodeJS.Timeout | undefined;
let lookAt = now();
let isLooking = false;

/** Time in which the watchdog did not run is nobody's stall. */
function excuseGap(time: number): void {
  const gap = time - lookAt;
  if (gap < STARVED) return;
  ledger.freshAt = stall && gap < SUSPENDED ? Math.min(time, stall.evidence.since + gap) : time;
}

/** Returns when to look again. */
async function look(time: number): Promise<number> {
  drainMain();
  excuseGap(time);
  const progress = ledger.progress;
  const pulseDue = ledger.pulseDue;
  const hasMoved = progress !== seenProgress;
  seenProgress = progress;
  if (pulseDue === 0) return time + STARTUP_LOOK;
  if (hasMoved) {
    stall?.end();
    stall = undefined;
  }
  const slack = Math.min(ledger.period, 10);
  if (!stall && (hasMoved || time < pulseDue + slack - 1)) return Math.max(time, pulseDue) + slack;
  stall ??= new Stall(progress, time);
  return stall.step(time);
}

async function lookNow(): Promise<void> {
  if (isLooking) return;
  isLooking = true;
  clearTimeout(timer);
  const next = await look(now());
  lookAt = Math.max(next, now());
  timer = setTimeout(lookNow, Math.ceil(lookAt - now()));
  isLooking = false;
}

function onMainMessage(message: ToSentinel): void {
  if (message.type === 'sighting') stall?.evidence.record(message);
  else if (message.type === 'interrupted') stall?.interrupted();
  else if (message.type === 'tally') tallied(message.tally);
  else if (message.type === 'standing') startAlone(() => stall !== undefined);
}

function onCommand(command: SentinelCommand): void {
  if (command.type === 'noted') return noted();
  if (command.type === 'early-stops') return setEarlyStops(command.earlyStops);
  if (!stall) return;
  stall.rescues++;
  void lookNow();
}

listenToMain(onMainMessage, lookNow);
if (config) connectToPrimary(onCommand);
void lookNow();
