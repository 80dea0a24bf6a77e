// A request that starves the tick queue is rarely caught in the act, and outlives a termination.
import { type Internals, storeOf, type Tick } from '../../node/internals.ts';
import { gateTicks } from '../../node/terminate.ts';
import { type Scope, scopes } from '../context.ts';
import type { Watch } from '../deadline/watch.ts';
import type { Stall } from './stall.ts';

/** The last culprit that starved the tick queue, and the source of each of its ticks that was stopped. */
let starver: { watch: Watch; sources: Set<string> } | undefined;

export function hasStarved(scope: Scope | undefined): boolean {
  return starver !== undefined && starver.watch === scope;
}

/** For a probe that lands between two ticks. One that was also next at the last such probe is a victim, not a suspect. */
export function scopeOfNextTick(stall: Stall, tick: Tick): Scope | undefined {
  const isTurning = stall.nextTick !== undefined && stall.nextTick !== tick;
  stall.nextTick = tick;
  return isTurning ? storeOf(tick, scopes) : undefined;
}

/** A tick that queued itself before it hung would start the stall again. */
export function dropRequeuedTicks(
  internals: Internals,
  watch: Watch,
  stopped: Tick | undefined,
  isStarving: boolean,
): void {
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
