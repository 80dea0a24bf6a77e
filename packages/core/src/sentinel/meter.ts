// Measures one stall for the figures of its route, and keeps the probes' stacks as samples.
import { isApp } from '../node/frames.ts';
import { now } from '../shared/clock.ts';
import { type Culprit, type Frame, formatFrame, type Sighting } from '../shared/probe.ts';
import { SENTINEL } from '../shared/slots.ts';
import type { StallRecord } from '../shared/stall-record.ts';
import type { Parts } from './parts.ts';

/** Shorter stalls are often missed, so counting some of them would mislead. */
const SHORTEST = 50;
/** When the primary first hears of a stall in progress, and how often after that. */
const NEWS_AFTER = 250;
const NEWS_INTERVAL = 1000;
const MOST_STACKS = 200;
const STACKS_SENT = 12;

export class Meter {
  /** The last request that was seen running. */
  culprit: Culprit | undefined;
  readonly #parts: Parts;
  readonly #samples = new Map<string, { frames: Frame[]; time: number }>();
  #since: number;
  #sampledAt: number | undefined;
  #newsAt = NEWS_AFTER;
  #hasSourceMaps = false;
  #isFinished = false;

  constructor(parts: Parts, time: number) {
    this.#parts = parts;
    this.#since = time;
  }

  get since(): number {
    return Math.max(this.#since, this.#parts.ledger.freshAt);
  }

  track(time: number, culprit: Culprit | undefined): void {
    this.#blame(culprit);
    const length = time - this.since;
    if (!this.#parts.config || this.#isFinished || length < this.#newsAt) return;
    this.#newsAt = length + NEWS_INTERVAL;
    this.#parts.records.send(this.#record('ongoing', length));
  }

  sample({ order, at, culprit, frames, hasSourceMaps }: Sighting): void {
    this.#blame(culprit);
    this.#hasSourceMaps ||= hasSourceMaps === true;
    if (order.isLast && this.#hasSourceMaps) {
      // Only the main thread can map a stack to the source, and this one is the last that it will.
      this.#samples.clear();
      this.#sampledAt = undefined;
    }
    // A probe that has waited behind native code lands just after the call, and so stands for all of that time.
    const time = at - Math.max(this.#sampledAt ?? 0, this.since);
    this.#sampledAt = at;
    if (!this.#parts.config || time <= 0 || !frames.some(isApp)) return;
    const key = frames.map(formatFrame).join();
    const known = this.#samples.get(key);
    if (known) known.time += time;
    else if (this.#samples.size < MOST_STACKS) this.#samples.set(key, { frames, time });
  }

  finish(state: Exclude<StallRecord['state'], 'ongoing'>, length: number = now() - this.since): void {
    if (this.#isFinished || (state === 'ended' && length < SHORTEST)) return;
    this.#isFinished = true;
    this.#parts.ledger.rowOf(this.culprit).record(state === 'ended' ? 'ended' : 'stopped', length, SENTINEL);
    if (!this.#parts.config) return;
    const record = this.#record(state, length);
    if (this.#hasSourceMaps && state !== 'killed') this.#parts.records.sendWhenMapped(record);
    else this.#parts.records.send(record);
  }

  #blame(culprit: Culprit | undefined): void {
    this.culprit = culprit ?? this.culprit;
    this.#since = Math.min(this.#since, culprit?.since ?? Infinity);
  }

  #record(state: StallRecord['state'], length: number): StallRecord {
    const samples = [...this.#samples.values()].sort((a, b) => b.time - a.time).slice(0, STACKS_SENT);
    // The stacks that are kept share the whole length, so that lines add up to their route.
    const scale = length / samples.reduce((all, { time }) => all + time, 0);
    return {
      ...this.#parts.ledger.rowOf(this.culprit).name,
      start: Math.round(Date.now() - (now() - this.since)),
      length,
      state,
      samples: samples.map(({ frames, time }) => ({ frames, time: time * scale })),
    };
  }
}
