// A request that starves the tick queue is rarely caught in the act, and outlives a termination.
import { type Internals, storeOf, type Tick } from '../../node/internals.ts';
import { gateTicks } from '../../node/terminate.ts';
import type { Watch } from '../deadline/watch.ts';
import { type Scope, scopes } from '../loop/context.ts';
import type { Trail } from './trail.ts';

/** For a probe that lands between two ticks. One that was also next at the last such probe is a victim, not a suspect. */
export function scopeOfNextTick(trail: Trail, tick: Tick): Scope | undefined {
  const isTurning = trail.nextTick !== undefined && trail.nextTick !== tick;
  trail.nextTick = tick;
  return isTurning ? storeOf(tick, scopes) : undefined;
}

export class Starvation {
  /** The last culprit that starved the tick queue, and the source of each of its ticks that was stopped. */
  #starver: { watch: Watch; sources: Set<string> } | undefined;

  wasBy(scope: Scope | undefined): boolean {
    return this.#starver !== undefined && this.#starver.watch.scope === scope;
  }

  /** A tick that queued itself before it hung would start the stall again. */
  dropRequeuedTicks(internals: Internals, watch: Watch, stopped: Tick | undefined, isStarving: boolean): void {
    if (this.#starver?.watch !== watch)
      this.#starver = isStarving || stopped ? { watch, sources: new Set() } : undefined;
    if (!this.#starver || !stopped) return;
    const { sources } = this.#starver;
    sources.add(String(stopped.callback));
    gateTicks(
      internals,
      (tick) => sources.has(String(tick.callback)),
      () => scopes.getStore() !== watch.scope,
    );
  }
}
