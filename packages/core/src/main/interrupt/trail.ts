// What the probes have seen of the stall in progress, and what is owed when it ends.
import type { Internals, Tick } from '../../node/internals.ts';
import { now } from '../../shared/clock.ts';
import type { Services, Watch } from '../deadline/watch.ts';
import { Marker } from './marker.ts';

/** A shorter stall is the ordinary price of sharing a loop, and not worth a pass over every open request. */
const LEAST_REFUND = 25;

/** Probes of a promise chain often land between its callbacks, so a shorter absence is not one. */
const LEAST_ABSENCE = 50;

/** What the probes have seen of one stall. */
export class Trail {
  readonly progress: number;
  probes = 0;
  /** Since when each request has held the loop, and when it was last seen to. Each answers only for its own time. */
  readonly holders: Map<Watch, { since: number; seenAt: number }> = new Map();
  /** Since when JavaScript of a known request has held the loop. */
  stolenSince: number;
  /** The tick that was next to run when a probe last landed between two. */
  nextTick: Tick | undefined;
  /** When a probe first found the convicted request. */
  convictedAt: number | undefined;
  #lastProbeAt = 0;
  #probeAt = 0;

  constructor(progress: number, stolenSince: number) {
    this.progress = progress;
    this.stolenSince = stolenSince;
  }

  probed(time: number): void {
    this.#lastProbeAt = this.#probeAt;
    this.#probeAt = time;
    this.probes++;
  }

  /** When `watch` began to hold the loop, given that it has held it since `atLeast`. */
  heldSince(watch: Watch, atLeast: number): number {
    const known = this.holders.get(watch);
    const away = known ? this.#lastProbeAt - known.seenAt : 0;
    const since = Math.min(known ? known.since + (away > LEAST_ABSENCE ? away : 0) : Infinity, atLeast);
    this.holders.set(watch, { since, seenAt: this.#probeAt });
    return since;
  }
}

/** Follows the stall in progress, and gives others their time back when it ends. */
export class Tracker {
  marker: Marker | undefined;
  readonly #services: Pick<Services, 'ledger' | 'keeper' | 'watches'>;
  #trail: Trail | undefined;

  constructor(services: Pick<Services, 'ledger' | 'keeper' | 'watches'>) {
    this.#services = services;
  }

  /** Records one more probe. `canMark` is false where queueing a tick would damage Node's queue. */
  observe(internals: Internals, progress: number, canMark: boolean): Trail | undefined {
    if (!this.marker && !canMark) return undefined;
    this.marker ??= new Marker(internals, () => this.end());
    // A callback that answers a request has made progress. What it stole before that is still owed.
    if (this.#trail?.progress !== progress) this.#trail = new Trail(progress, this.#trail?.stolenSince ?? Infinity);
    const trail = this.#trail;
    trail.probed(now());
    // One probe can land between a read and its mark in the ledger. Three in one callback cannot.
    if (trail.probes === 3) this.#services.ledger.isMarked = true;
    return trail;
  }

  /** The stalled callback is over: it returned, threw or was stopped. */
  end(): void {
    const trail = this.#trail;
    this.marker?.cancel();
    this.marker = this.#trail = undefined;
    this.#services.keeper.unmark();
    const lost = now() - (trail?.stolenSince ?? Infinity);
    if (lost < LEAST_REFUND) return;
    for (const watch of this.#services.watches.bySlot) if (watch && !trail?.holders.has(watch)) watch.refund(lost);
  }
}
