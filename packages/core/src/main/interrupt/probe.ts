// Runs on the blocked main thread, on top of the blocked code, when the sentinel asks through the inspector.
// It can land inside a regular expression, so nothing that it calls may use one.
import { canQueueTick, captureFrames } from '../../node/frames.ts';
import { type Internals, runningTick, type Tick } from '../../node/internals.ts';
import { gateTicks, terminate } from '../../node/terminate.ts';
import { now } from '../../shared/clock.ts';
import { Value, Word } from '../../shared/ledger.ts';
import { GRACE, guiltyAt, LEAST_STALL, NATIVE_AFTER } from '../../shared/limits.ts';
import type { Frame, Suspect } from '../../shared/protocol.ts';
import { scopes } from '../context.ts';
import type { Watch } from '../deadline/watch.ts';
import { currentEntry, setEntry } from '../entry.ts';
import { tellSentinel } from '../sentinel-link.ts';
import { toStack } from '../source-map.ts';
import { ledger } from '../state.ts';
import { afterInterrupt, beginRecovery, isRecovering } from './aftermath.ts';
import { blame } from './blame.ts';
import { isSafeToStop } from './safety.ts';
import { currentMarker, endStall, heldSince, observeStall } from './stall.ts';

const REPORTED_FRAMES = 20;
/** Reaches the root of any ordinary stack, without making each probe of a deep recursion slow. */
const INSPECTED_FRAMES = 200;
/** The `block` of starvation that has survived an interrupt. It leaves time for the culprit's own clean-up. */
const SURVIVOR_BLOCK = 25;
const SPARE = 10;

/** The last culprit that starved the tick queue, and the source of each of its ticks that was stopped. */
let starver: { watch: Watch; sources: Set<string> } | undefined;
let isTerminating = false;

/** Whether the running code is starvation that was interrupted earlier in this turn of the loop. */
function isSurvivor(): boolean {
  return isRecovering() && starver !== undefined && starver.watch === scopes.getStore();
}

function suspectOf(watch: Watch, since: number): Suspect {
  const { due, timeout, label, digest, policy, slot } = watch;
  // The error handler is not held to a short limit that was meant for the handler.
  const isErrorHandler = watch.error !== undefined && scopes.getStore() !== watch;
  const block = isSurvivor() ? SURVIVOR_BLOCK : Math.max(watch.block, isErrorHandler ? LEAST_STALL : 0);
  return { since, due, block, timeout, label, digest, profile: policy.profile, slot: slot?.index ?? -1 };
}

/** A tick that queued itself before it hung would start the stall again. */
function dropRequeuedTicks(internals: Internals, watch: Watch, stopped: Tick | undefined, isStarving: boolean): void {
  if (starver?.watch !== watch) starver = isStarving || stopped ? { watch, sources: new Set() } : undefined;
  if (!starver || !stopped) return;
  const { sources } = starver;
  sources.add(String(stopped.callback));
  gateTicks(
    internals,
    (tick) => sources.has(String(tick.callback)),
    () => scopes.getStore() !== watch,
  );
}

function stop(internals: Internals, watch: Watch, suspect: Suspect, frames: Frame[]): void {
  const isRepeat = isSurvivor();
  const stopped = runningTick(internals);
  const isStarving = (currentMarker()?.interruptions ?? 0) > 1;
  const elapsed = Math.round(now() - suspect.since);
  const limit = Math.round(Math.min(suspect.block, suspect.timeout));
  isTerminating = true;
  // This must be the probe's last call, or the probe is what gets stopped.
  terminate(internals, () => {
    setEntry(undefined);
    dropRequeuedTicks(internals, watch, stopped, isStarving);
    endStall();
    if (!isRepeat) {
      const action = `interrupted it and ${watch.action}`;
      if (!watch.error) ledger.add(Value.timedOut, 1);
      watch.interrupted();
      afterInterrupt(watch.policy.exit);
      watch.report(() => ({ type: 'interrupt', elapsed, limit, action, stack: toStack(frames) }));
    }
    beginRecovery();
    isTerminating = false;
  });
}

export function createProbe(internals: Internals): () => void {
  return function probe(): void {
    if (isTerminating) return;
    const progress = ledger.get(Value.probedProgress);
    // The loop has moved on since the sentinel asked.
    if (progress !== ledger.load(Word.progress)) return;
    const mayStop = ledger.get(Value.stoppable) === progress;
    const all = captureFrames(probe, mayStop ? Infinity : INSPECTED_FRAMES);
    const stall = observeStall(internals, progress, canQueueTick(all, scopes.getStore() !== undefined));
    if (!stall) {
      // With no marker, nothing proves that the next probe finds the same callback.
      ledger.advance();
      return;
    }

    const time = now();
    const frames = all.slice(0, REPORTED_FRAMES);
    const watch = blame(internals, all);
    const entry = currentEntry();
    const suspect = watch && suspectOf(watch, heldSince(stall, watch, entry?.watch === watch ? entry.since : time));
    if (watch && suspect && watch.policy.interrupt) {
      const wasNative = time - ledger.get(Value.probedAt) > NATIVE_AFTER;
      if (!wasNative) stall.stolenSince = Math.min(stall.stolenSince, suspect.since, ledger.get(Value.pulseDue));
      const overdue = time - guiltyAt(suspect.since, suspect);
      if (mayStop && !watch.policy.observe && overdue >= 0) {
        // Code that has just come back from a long native call may be about to finish by itself.
        // Past the grace its client has been answered, so there is no hurry.
        if (wasNative) stall.sparedUntil ??= time + (overdue > GRACE ? LEAST_STALL : SPARE);
        const isSpared = time < (stall.sparedUntil ?? 0);
        if (!isSpared && isSafeToStop(internals, watch, all)) return stop(internals, watch, suspect, frames);
      }
    }
    tellSentinel({ type: 'sighting', progress, suspect, frames, debuggable: internals.inspectorUrl() !== undefined });
  };
}
