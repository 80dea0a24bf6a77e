// What the probes have seen of the stall in progress, and what is owed when it ends.
import type { Internals, Tick } from '../../node/internals.ts';
import { now } from '../../shared/clock.ts';
import { Value, Word } from '../../shared/ledger.ts';
import { checkpoint } from '../checkpoint.ts';
import { type Watch, watches } from '../deadline/watch.ts';
import { ledger } from '../state.ts';
import { Marker } from './marker.ts';

/** A shorter stall is the ordinary price of sharing a loop, and not worth a pass over every open request. */
const LEAST_REFUND = 25;

/** Probes of a promise chain often land between its callbacks, so a shorter absence is not one. */
const LEAST_ABSENCE = 50;

export interface Stall {
  readonly progress: number;
  probes: number;
  /** Since when each request has held the loop, and when it was last seen to. Each answers only for its own time. */
  readonly holders: Map<Watch, { since: number; seenAt: number }>;
  /** When the probe before this one landed, and this one. */
  lastProbeAt: number;
  probeAt: number;
  /** Since when JavaScript of a known request has held the loop. */
  stolenSince: number;
  /** The tick that was next to run when a probe last landed between two. */
  nextTick?: Tick;
  /** When a probe first found the convicted request. */
  convictedAt?: number;
}

let stall: Stall | undefined;
let marker: Marker | undefined;

export function currentMarker(): Marker | undefined {
  return marker;
}

function refund(): void {
  if (!stall) return;
  const { stolenSince, holders } = stall;
  stall = undefined;
  const lost = now() - stolenSince;
  if (lost < LEAST_REFUND) return;
  for (const watch of watches) if (watch && !holders.has(watch)) watch.refund(lost);
}

/** The stalled callback is over: it returned, threw or was stopped. */
export function endStall(): void {
  marker?.cancel();
  marker = undefined;
  ledger.store(Word.fenced, 0);
  ledger.advance();
  checkpoint();
  refund();
}

/** Records one more probe. `canMark` is false where queueing a tick would damage Node's queue. */
export function observeStall(internals: Internals, progress: number, canMark: boolean): Stall | undefined {
  if (!marker && !canMark) return undefined;
  marker ??= new Marker(internals, endStall);
  if (stall?.progress !== progress) {
    // The callback answered a request, which counts as progress. What it stole before that is still owed.
    const stolenSince = stall?.stolenSince ?? Infinity;
    stall = { progress, probes: 0, holders: new Map(), lastProbeAt: 0, probeAt: 0, stolenSince };
  }
  stall.lastProbeAt = stall.probeAt;
  stall.probeAt = now();
  // One probe can land between a read and its mark in the ledger. Three in one callback cannot.
  if (++stall.probes === 3) ledger.store(Word.fenced, 1);
  return stall;
}

/** When `watch` began to hold the loop, given that it has held it since `atLeast`. */
export function heldSince(current: Stall, watch: Watch, atLeast: number): number {
  const known = current.holders.get(watch);
  const away = known ? current.lastProbeAt - known.seenAt : 0;
  const since = Math.min(known ? known.since + (away > LEAST_ABSENCE ? away : 0) : Infinity, atLeast);
  current.holders.set(watch, { since, seenAt: current.probeAt });
  return Math.max(since, ledger.get(Value.freshAt));
}
