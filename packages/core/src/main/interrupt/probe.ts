// Runs on the blocked main thread, on top of the blocked code, when the sentinel asks through the inspector.
// It can land inside a regular expression, so nothing that it calls may use one.
import { abridge, canQueueTick, captureFrames, isBetweenTicks, isDelivery } from '../../node/frames.ts';
import { type Internals, queuedTick, runningTick, type Tick } from '../../node/internals.ts';
import { terminate } from '../../node/terminate.ts';
import { now } from '../../shared/clock.ts';
import { Value, Word } from '../../shared/ledger.ts';
import { LEAST_STALL, MOMENT, NATIVE_AFTER } from '../../shared/limits.ts';
import type { Frame, Probe, ProbeOrder, Sighting, Suspect } from '../../shared/probe.ts';
import { type Scope, scopes } from '../context.ts';
import type { Watch } from '../deadline/watch.ts';
import { currentEntry, setEntry } from '../entry.ts';
import { tellSentinel } from '../sentinel-link.ts';
import { toStack } from '../source-map.ts';
import { ledger } from '../state.ts';
import { afterInterrupt, beginRecovery, isRecovering } from './aftermath.ts';
import { blame } from './blame.ts';
import { readHeaders, reportAndHold, slotIn, writeAnswers } from './last-probe.ts';
import { isSafeToStop } from './safety.ts';
import { currentMarker, endStall, heldSince, observeStall } from './stall.ts';
import { dropRequeuedTicks, hasStarved, scopeOfNextTick } from './starvation.ts';

/** Reaches the root of any ordinary stack, without making each probe of a deep recursion slow. */
const INSPECTED_FRAMES = 200;
/** The `block` of starvation that has survived an interrupt. It leaves time for the culprit's own clean-up. */
const RELAPSE_BLOCK = 25;

let isTerminating = false;

/** What one probe found running. */
interface Finding {
  readonly watch: Watch;
  readonly suspect: Suspect;
  readonly frames: Frame[];
  /** The tick that is running, or about to. */
  readonly tick: Tick | undefined;
  /** It is starvation that was interrupted earlier in this turn of the loop. */
  readonly isRelapse: boolean;
}

function suspectOf(watch: Watch, scope: Scope | undefined, since: number, isRelapse: boolean): Suspect {
  const { due, timeout, label, digest, policy, slot, hasClient } = watch;
  // The error handler is not held to a short limit that was meant for the handler.
  const isErrorHandler = watch.error !== undefined && scope !== watch;
  const block = isRelapse ? RELAPSE_BLOCK : Math.max(watch.block, isErrorHandler ? LEAST_STALL : 0);
  return { since, due, block, timeout, label, digest, hasClient, profile: policy.profile, slot: slot?.index ?? -1 };
}

function stop(internals: Internals, { watch, suspect, frames, tick, isRelapse }: Finding): void {
  const isStarving = (currentMarker()?.interruptions ?? 0) > 1;
  const elapsed = Math.round(now() - suspect.since);
  const limit = Math.round(Math.min(suspect.block, suspect.timeout));
  isTerminating = true;
  // This must be the probe's last call, or the probe is what gets stopped.
  terminate(internals, () => {
    setEntry(undefined);
    dropRequeuedTicks(internals, watch, tick, isStarving);
    endStall();
    if (!isRelapse) {
      if (!watch.error) ledger.add(Value.timedOut, 1);
      watch.interrupted();
      afterInterrupt(watch.policy.exit);
      watch.reportOutcome((outcome) => {
        const action = `interrupted it and ${outcome}`;
        return { type: 'interrupt', elapsed, limit, action, stack: toStack(frames) };
      });
    }
    beginRecovery();
    isTerminating = false;
  });
}

export function createProbe(internals: Internals): Probe {
  function run(order: ProbeOrder): void {
    if (isTerminating || order.progress !== ledger.load(Word.progress)) return;
    const at = now();
    const tell = (seen: Omit<Sighting, 'type' | 'order' | 'at'>): void =>
      tellSentinel({ type: 'sighting', order, at, ...seen });
    if (order.isLast) {
      isTerminating = true;
      return reportAndHold(internals, abridge(captureFrames(run, Infinity)), (frames) => tell({ frames }));
    }
    writeAnswers(order);

    const all = captureFrames(run, INSPECTED_FRAMES);
    const running = scopes.getStore();
    const queued = !running && isBetweenTicks(all) ? queuedTick(internals) : undefined;
    const stall = observeStall(internals, order.progress, canQueueTick(all, (running ?? queued) !== undefined));
    // With no marker, nothing proves that the next probe finds the same callback.
    if (!stall) return ledger.advance();

    const scope = queued ? scopeOfNextTick(stall, queued) : running;
    const watch = blame(internals, scope, all);
    const entry = currentEntry();
    const isRelapse = isRecovering() && hasStarved(scope);
    const suspect =
      watch && suspectOf(watch, scope, heldSince(stall, watch, entry?.watch === watch ? entry.since : at), isRelapse);
    if (watch && suspect) {
      if (at - order.sentAt <= NATIVE_AFTER)
        stall.stolenSince = Math.min(stall.stolenSince, suspect.since, ledger.get(Value.pulseDue));
      if (ledger.isConvicted(suspect)) {
        stall.convictedAt ??= at;
        const whole = all.length < INSPECTED_FRAMES - 1 ? all : captureFrames(run, Infinity);
        // Between ticks there is no line to report, so a probe inside one gets the first chance.
        if ((!queued || at - stall.convictedAt >= MOMENT) && isSafeToStop(internals, watch, whole)) {
          const tick = queued ?? runningTick(internals);
          return stop(internals, { watch, suspect, frames: abridge(whole), tick, isRelapse });
        }
      }
    }
    tell({
      suspect,
      isBackground: !scope && !entry && !isDelivery(all),
      frames: abridge(all),
      headers: order.readsHeaders ? readHeaders() : undefined,
      debuggable: internals.inspectorUrl() !== undefined,
    });
  }
  return { run, slotIn };
}
