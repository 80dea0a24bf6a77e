// Runs on the blocked main thread, on top of the blocked code, when the sentinel asks through the inspector.
// It can land inside a regular expression, so nothing that it calls may use one.
import { abridge, canQueueTick, captureFrames, isBetweenTicks, isDelivery } from '../../node/frames.ts';
import { type Internals, queuedTick, runningTick, type Tick } from '../../node/internals.ts';
import { terminate } from '../../node/terminate.ts';
import { now } from '../../shared/clock.ts';
import type { Conviction } from '../../shared/ledger.ts';
import { MOMENT, NATIVE_AFTER, Role } from '../../shared/limits.ts';
import { withFrames } from '../../shared/log.ts';
import type { Culprit, Frame, Probe, ProbeOrder, Sighting } from '../../shared/probe.ts';
import { identityOf } from '../../shared/subject.ts';
import { readHeaders } from '../deadline/request.ts';
import type { Services, Watch } from '../deadline/watch.ts';
import { type Scope, scopes } from '../loop/context.ts';
import type { SentinelLink } from '../outside/sentinel-link.ts';
import { toSource, toSourceRecord, toStack } from '../outside/source-map.ts';
import type { Standalone } from '../outside/standalone.ts';
import type { Aftermath } from './aftermath.ts';
import { blame } from './blame.ts';
import { reportAndHold, slotIn, writeAnswers } from './last-probe.ts';
import { isSafeToStop } from './safety.ts';
import { Starvation, scopeOfNextTick } from './starvation.ts';
import type { Tracker } from './trail.ts';

/** Reaches the root of any ordinary stack, without making each probe of a deep recursion slow. */
const INSPECTED_FRAMES = 200;

/** What the probe needs of the runtime. */
export interface ProbeServices extends Services {
  readonly sentinel: SentinelLink;
  readonly tracker: Tracker;
  readonly aftermath: Aftermath;
  readonly standalone: Standalone | undefined;
}

/** What one probe found running. */
interface Finding {
  readonly watch: Watch;
  readonly culprit: Culprit;
  readonly frames: Frame[];
  /** The tick that is running, or about to. */
  readonly tick: Tick | undefined;
  readonly conviction: Conviction;
}

function culpritOf(watch: Watch, scope: Scope | undefined, since: number, isRelapse: boolean): Culprit {
  const { startedAt, due, block, timeout, policy, slot, hasClient } = watch;
  const isErrorHandler = watch.error !== undefined && scope !== watch.scope;
  return {
    ...identityOf(watch),
    startedAt,
    since,
    due,
    block,
    role: isRelapse ? Role.relapse : isErrorHandler ? Role.errorHandler : Role.handler,
    timeout,
    hasClient,
    profile: policy.profile,
    slot: slot?.index ?? -1,
  };
}

export class MainProbe implements Probe {
  readonly #services: ProbeServices;
  readonly #internals: Internals;
  readonly #starvation = new Starvation();
  #isTerminating = false;

  constructor(services: ProbeServices, internals: Internals) {
    this.#services = services;
    this.#internals = internals;
  }

  slotIn(variables: object[]): number {
    return slotIn(this.#services.watches.bySlot, variables);
  }

  run(order: ProbeOrder): void {
    const internals = this.#internals;
    const { ledger, watches, entries, tracker, sentinel, aftermath, standalone } = this.#services;
    if (this.#isTerminating || order.progress !== ledger.progress) return;
    const at = now();
    const tell = (seen: Omit<Sighting, 'type' | 'order' | 'at'>): void =>
      sentinel.tell({ type: 'sighting', order, at, ...seen });
    if (order.isLast) {
      this.#isTerminating = true;
      standalone?.returnToStart();
      const frames = abridge(captureFrames(this.run, Infinity));
      return reportAndHold(internals, (canMap) => {
        for (const [id, record] of (canMap && order.records) || [])
          sentinel.tell({ type: 'stall-record', id, record: toSourceRecord(record) });
        tell({ frames: canMap ? frames.map(toSource) : frames });
      });
    }
    writeAnswers(watches.bySlot, order);
    watches.excusePauses(ledger.paused);

    const all = captureFrames(this.run, INSPECTED_FRAMES);
    const running = scopes.getStore();
    const queued = !running && isBetweenTicks(all) ? queuedTick(internals) : undefined;
    const trail = tracker.observe(internals, order.progress, canQueueTick(all, (running ?? queued) !== undefined));
    // With no marker, nothing proves that the next probe finds the same callback.
    if (!trail) return ledger.advance();

    const scope = queued ? scopeOfNextTick(trail, queued) : running;
    const entry = entries.current;
    const watch = blame(internals, scope, entry, all);
    const isRelapse = aftermath.isRecovering && this.#starvation.wasBy(scope);
    const since = watch ? trail.heldSince(watch, entry?.owner === watch ? entry.since : at) : at;
    const culprit = watch && culpritOf(watch, scope, Math.max(since, ledger.freshAt), isRelapse);
    if (culprit && at - order.sentAt <= NATIVE_AFTER)
      trail.stolenSince = Math.min(trail.stolenSince, culprit.since, ledger.pulseDue);
    const report = (): void =>
      tell({
        culprit,
        isBackground: !scope && !entry && !isDelivery(all),
        frames: abridge(all),
        headers: order.readsHeaders ? readHeaders(watches.bySlot) : undefined,
        debuggable: internals.inspectorUrl() !== undefined,
        hasSourceMaps: process.sourceMapsEnabled,
      });
    const conviction = culprit && ledger.convictionOf(culprit);
    if (watch && culprit && conviction) {
      trail.convictedAt ??= at;
      const whole = all.length < INSPECTED_FRAMES - 1 ? all : captureFrames(this.run, Infinity);
      // Between ticks there is no line to report, so a probe inside one gets the first chance.
      if ((!queued || at - trail.convictedAt >= MOMENT) && isSafeToStop(internals, watch, entry, whole))
        return this.#stop(
          {
            watch,
            culprit,
            frames: abridge(whole),
            tick: queued ?? runningTick(internals),
            conviction,
          },
          report,
        );
    }
    report();
  }

  /** If the stop misses, `report` makes this an ordinary probe, and the sentinel sends another. */
  #stop({ watch, culprit, frames, tick, conviction }: Finding, report: () => void): void {
    const { entries, tracker, aftermath, sentinel } = this.#services;
    const isStarving = (tracker.marker?.interruptions ?? 0) > 1;
    const elapsed = Math.round(now() - culprit.since);
    const limit = Math.round(conviction.limit);
    const isRelapse = culprit.role === Role.relapse;
    this.#isTerminating = true;
    const stopped = (): void => {
      if (!isRelapse) sentinel.tell({ type: 'interrupted' });
      entries.reset();
      this.#starvation.dropRequeuedTicks(this.#internals, watch, tick, isStarving);
      tracker.end();
      if (!isRelapse) {
        if (!watch.error) watch.countGivenUp('timedOut');
        watch.interrupted(conviction.isEarly);
        const stack = toStack(frames);
        if (watch.error) withFrames(watch.error, stack);
        aftermath.interrupted(watch.policy.exit);
        watch.reportOutcome((outcome) => {
          const action = `interrupted it and ${outcome}`;
          return { type: 'interrupt', elapsed, limit, action, stack };
        });
      }
      aftermath.beginRecovery();
      this.#isTerminating = false;
    };
    const missed = (): void => {
      this.#isTerminating = false;
      report();
    };
    // This must be the probe's last call, or the probe is what gets stopped.
    terminate(this.#internals, stopped, missed);
  }
}
