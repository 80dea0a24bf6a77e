// A termination skips every `finally` block, Node's own included. This does the work of those that matter.
import { clearTimeout } from 'node:timers';
import { captureFrames, isApp } from './frames.ts';
import { type Immediate, type Internals, runningResources, type Tick } from './internals.ts';

const NEAREST_FRAMES = 200;

/**
 * Stops the running JavaScript at its next function call or loop turn.
 *
 * V8 answers the request once the stack has unwound and before Node's C++ checks its bookkeeping. Repairing at that
 * moment, and not before, means that the stopped code cannot undo a repair.
 *
 * An evaluation that the inspector has queued right behind ours is stopped in the app's place. Then `missed` is called,
 * on top of code that goes on running, so it may use no regex.
 */
export function terminate(internals: Internals, then: () => void, missed: () => void): void {
  const onAnswer = (): void => {
    if (captureFrames(onAnswer, NEAREST_FRAMES).some(isApp)) return missed();
    repair(internals);
    then();
  };
  internals.session.post('Runtime.terminateExecution', onAnswer);
}

function repair(internals: Internals): void {
  const { hooks, timers } = internals;
  const resources = runningResources(internals);
  // Node aborts on finding ids that were pushed and never popped.
  hooks.async_wrap.clearAsyncIdStack();
  hooks.execution_async_resources.length = 0;
  hooks.async_id_fields[hooks.kDefaultTriggerAsyncId] = -1;
  hooks.active_hooks.call_depth = 0;
  timers.AsyncContextFrame?.set(undefined);

  for (const resource of resources) {
    forgetStores(resource);
    if (resource instanceof timers.Timeout) clearTimeout(resource);
    if (resource instanceof internals.Immediate) resumeImmediates(internals, resource);
  }
  recountTimers(internals);
  leaveDomains();
}

/** Before Node 24, `AsyncLocalStorage.run` writes its store on the resource, which may outlive the request. */
function forgetStores(resource: object): void {
  for (const key of Object.getOwnPropertySymbols(resource)) {
    if (key.description === 'kResourceStore') Reflect.set(resource, key, undefined);
  }
}

function leaveDomains(): void {
  const active = (): { exit(): void } | undefined => Reflect.get(process, 'domain');
  // A domain can be entered twice in a row, but never more often than the stack is deep.
  for (let depth = 0; active() && depth < 10_000; depth++) active()?.exit();
}

/** Node will run the stopped immediate's queue again. Make that a no-op followed by the rest of the queue. */
function resumeImmediates({ timers }: Internals, stopped: Immediate): void {
  // Its `finally` has run after all.
  if (!stopped._onImmediate) return;
  stopped._onImmediate = () => {};
  stopped._destroyed = false;
  (timers.immediateInfo[timers.kCount] as number)++;
  // Node remembers its place in the queue from the second immediate on.
  if (stopped._idlePrev !== null) return;

  const queue = timers.immediateQueue;
  let last = stopped;
  while (last._idleNext) last = last._idleNext;
  last._idleNext = queue.head;
  if (queue.head) queue.head._idlePrev = last;
  else queue.tail = last;
  queue.head = stopped;
}

/** A stop inside an inlined `setTimeout` leaves a wrong count, and the process exits early or never. */
function recountTimers({ timers }: Internals): void {
  let count = 0;
  for (const list of Object.values(timers.timerListMap)) {
    for (let timer = list._idleNext; timer && timer !== list; timer = timer._idleNext) if (timer.hasRef()) count++;
  }
  timers.timeoutInfo[0] = count;
  timers.binding.toggleTimerRef(count > 0);
}

/** Makes each queued tick that `matches` run only if `mayRun`, asked in the tick's own context, agrees. */
export function gateTicks({ ticks }: Internals, matches: (tick: Tick) => boolean, mayRun: () => boolean): void {
  const queued: Tick[] = [];
  for (let tick = ticks.queue.shift(); tick; tick = ticks.queue.shift()) queued.push(tick);
  for (const tick of queued) {
    const { callback } = tick;
    if (matches(tick)) tick.callback = (...args) => mayRun() && callback(...args);
    ticks.queue.push(tick);
  }
}
