// The process's one timer. It wakes the watches that are due, and shows the sentinel that the loop turns.
import { clearTimeout, setTimeout } from 'node:timers';
import { now } from '../shared/clock.ts';
import { Value } from '../shared/ledger.ts';
import { LEAST_STALL } from '../shared/limits.ts';
import { checkpoint } from './checkpoint.ts';
import { detached } from './context.ts';
import { Heap, type Scheduled } from './heap.ts';
import { reportFault } from './report.ts';
import { tellSentinel } from './sentinel-link.ts';
import { ledger } from './state.ts';

/** A stall's start is known to within two periods. */
export const Period = {
  /** While the length of a stall may decide when a 503 is due. */
  fine: 3,
  busy: 20,
  idle: 250,
} as const;

export interface Sleeper extends Scheduled {
  /** Must not call the app's code. */
  wake(time: number): void;
}

const sleepers = new Heap<Sleeper>();
let timer: NodeJS.Timeout | undefined;
let dueAt = Infinity;
let period: number = Period.idle;
/** The shortest period asked for since the last pulse. */
let asked: number = Period.idle;
let isStarted = false;
let fineHolders = 0;
let aliveHolders = 0;

function arm(at: number, time: number): void {
  clearTimeout(timer);
  dueAt = at;
  timer = detached(() => setTimeout(pulse, Math.max(1, Math.ceil(at - time))));
  if (aliveHolders === 0) timer.unref();
  ledger.set(Value.period, period);
  if (isStarted) ledger.set(Value.pulseDue, at);
}

function pulse(): void {
  ledger.advance();
  checkpoint();
  const time = now();
  for (let next = sleepers.first; next && next.wakeAt <= time; next = sleepers.first) {
    sleepers.delete(next);
    try {
      next.wake(time);
    } catch (error) {
      // Every other deadline depends on this timer.
      reportFault('end a request or job at its deadline', error);
    }
  }
  const wakeAt = sleepers.first?.wakeAt ?? Infinity;
  const isNear = wakeAt - time < LEAST_STALL + Period.busy;
  const before = period;
  period =
    fineHolders > 0 || isNear ? Period.fine : Math.min(asked, ledger.get(Value.open) > 0 ? Period.busy : Period.idle);
  asked = Period.idle;
  arm(Math.min(time + period, wakeAt), time);
  if (period < before) tellSentinel({ type: 'wake' });
}

/** Until this is first called, a stall is part of start-up and nobody judges it. */
export function startPulse(): void {
  isStarted = true;
  arm(Math.min(dueAt, now() + period), now());
  tellSentinel({ type: 'wake' });
}

/** Makes the pulse at least this quick, until the next one. */
export function quicken(wanted: number, time: number): void {
  if (wanted < asked) asked = wanted;
  if (wanted >= period) return;
  period = wanted;
  arm(Math.min(dueAt, time + period), time);
  tellSentinel({ type: 'wake' });
}

export function schedule(sleeper: Sleeper, wakeAt: number): void {
  sleeper.wakeAt = wakeAt;
  if (wakeAt === Infinity) sleepers.delete(sleeper);
  else sleepers.set(sleeper);
  if (wakeAt < dueAt) arm(wakeAt, now());
}

export function holdFine(change: 1 | -1): void {
  fineHolders += change;
}

/** Work with no socket has nothing else to keep the process alive until its deadline. */
export function holdAlive(change: 1 | -1): void {
  aliveHolders += change;
  if (aliveHolders > 0) timer?.ref();
  else timer?.unref();
}
