// Gathers what is known of one stall: from probes, and from the ledger when no probe can land.
import { abridge, isApp } from '../node/frames.ts';
import { now } from '../shared/clock.ts';
import { GRACE, LEAST_STALL, NATIVE_AFTER, Role } from '../shared/limits.ts';
import type { Culprit, Frame, ProbeOrder, Sighting } from '../shared/probe.ts';
import type { AppHeaders } from '../shared/response.ts';
import type { Site } from '../shared/shedding.ts';
import type { RequestSlot } from '../shared/slots.ts';
import { identityOf } from '../shared/subject.ts';
import { Meter } from './meter.ts';
import type { Parts } from './parts.ts';
import { SiteFinder } from './site.ts';
import { judge, type Sightings, type Verdict } from './verdict.ts';

const MOST_QUICK_PROBES = 100;
/** A shorter stall is not worth a pass over every open request. */
const READ_HEADERS_AFTER = 25;

export function culpritAt(slot: RequestSlot, since: number): Culprit {
  const { index, startedAt, due, block, timeout, profile, fd } = slot;
  return {
    ...identityOf(slot),
    slot: index,
    startedAt,
    since,
    due,
    block,
    role: Role.handler,
    timeout,
    profile,
    hasClient: fd >= 0,
  };
}

export class StallEvidence implements Sightings {
  readonly progress: number;
  readonly meter: Meter;
  frames: Frame[] = [];
  headers: Map<number, AppHeaders> | undefined;
  /** The inspector's port is open. */
  isDebuggable = false;
  /** The stack is full, so probes land and cannot run. */
  hasOverflowed = false;
  /** The last request that a probe found running, and when. */
  lastCulprit: Culprit | undefined;
  lastBlamedAt = -Infinity;
  sightedAt = -Infinity;
  /** When a probe last landed that had waited behind native code. */
  returnedAt = -Infinity;
  readonly #parts: Parts;
  readonly #firstSeenAt: number;
  #pending: { order: ProbeOrder; isChecked: boolean } | undefined;
  #onSighting: ((sighting: Sighting) => void) | undefined;
  /** Probes in a row that found nobody. */
  #blanks = 0;
  #mayBeRequest = false;
  #sites = new SiteFinder();

  constructor(parts: Parts, progress: number, time: number) {
    this.#parts = parts;
    this.progress = progress;
    this.#firstSeenAt = time;
    this.meter = new Meter(parts, time);
  }

  get since(): number {
    // Time that an exempt request was seen to take is not held against whatever follows it.
    const excused = this.lastCulprit?.block === Infinity ? this.lastBlamedAt : -Infinity;
    return Math.max(this.#firstSeenAt, excused, this.#parts.ledger.freshAt);
  }

  /** A process that does not listen may be a script, which is free to compute for as long as it likes. */
  get hangTimeout(): number {
    const { config, main } = this.#parts;
    if (config) return config.hangTimeout ?? Infinity;
    return main.standalone && main.standalone.listeningSince !== Infinity ? main.standalone.hangTimeout : Infinity;
  }

  get isProbePending(): boolean {
    return this.#pending !== undefined;
  }

  /** Every probe has found code that works for no request. */
  get isBackground(): boolean {
    // A probe that was late proves less, but its thread may only have waited for a CPU. The next has time to land.
    return !this.#mayBeRequest && (this.sightedAt > this.returnedAt || now() - this.sightedAt < LEAST_STALL);
  }

  get site(): Site | undefined {
    return this.#sites.site;
  }

  /** Whether a probe sent now would land and run. */
  get canAsk(): boolean {
    return this.isJavaScript(now()) && !this.hasOverflowed;
  }

  /** In starvation a probe often lands between two callbacks, so it can take several to find the culprit. */
  get wantsQuickProbe(): boolean {
    return this.#blanks > 0 && this.#blanks < MOST_QUICK_PROBES;
  }

  /** Whether a probe has had its chance to show a breakpoint, or a callback that has since returned. */
  isConfirmed(time: number): boolean {
    return this.sightedAt > -Infinity || time - this.#firstSeenAt >= NATIVE_AFTER;
  }

  /** Whether probes are landing. */
  isJavaScript(time: number): boolean {
    return time - this.sightedAt < GRACE;
  }

  isInNative(time: number): boolean {
    return this.#pending !== undefined && time - this.#pending.order.sentAt > NATIVE_AFTER;
  }

  culprit(time: number): Culprit | undefined {
    const { ledger } = this.#parts;
    const { freshAt } = ledger;
    const { lastCulprit } = this;
    // One probe in a promise chain can land between two callbacks, where it finds nobody.
    if (lastCulprit && time - this.lastBlamedAt < GRACE)
      return { ...lastCulprit, since: Math.max(lastCulprit.since, freshAt) };
    const { running } = ledger;
    return running && culpritAt(running, Math.max(ledger.runningSince, freshAt));
  }

  judge(culprit: Culprit | undefined, open: RequestSlot[]): Verdict {
    const { since, lastBlamedAt } = this;
    const blocks = culprit || this.isBackground ? [] : open.map((slot) => slot.block);
    return judge({ since, culprit, lastBlamedAt, blocks, hangTimeout: this.hangTimeout });
  }

  probe(time: number, isOverdue = false): void {
    const { canProbe, inspector } = this.#parts;
    if (!canProbe) return;
    if (!this.#pending) {
      const readsHeaders = !this.headers && (isOverdue || time - this.#firstSeenAt >= READ_HEADERS_AFTER);
      this.#pending = { order: { progress: this.progress, sentAt: time, readsHeaders }, isChecked: false };
      if (!this.hasOverflowed) inspector.sendProbe(this.#pending.order);
    }
    const pending = this.#pending;
    if (pending.isChecked || !(this.hasOverflowed || this.isInNative(time))) return;
    pending.isChecked = true;
    void inspector.probeForOverflow(pending.order).then((frames) => frames && this.#recordOverflow(frames));
  }

  /** Has a probe do something, and resolves with whether it did so in time. */
  ask(task: Pick<ProbeOrder, 'answers' | 'isLast' | 'records'>, patience: number): Promise<boolean> {
    if (!task.isLast && !this.canAsk) return Promise.resolve(false);
    const sentAt = now();
    this.#parts.inspector.sendProbe({ ...task, progress: this.progress, sentAt });
    return new Promise((resolve) => {
      this.#onSighting = ({ order }) => order.sentAt === sentAt && resolve(true);
      setTimeout(resolve, patience, false);
    });
  }

  record(sighting: Sighting): void {
    const { order, at, culprit, isBackground, frames, headers, debuggable = false } = sighting;
    if (order.progress !== this.progress) return;
    this.meter.sample(sighting);
    this.#onSighting?.(sighting);
    if (order.sentAt === this.#pending?.order.sentAt) this.#pending = undefined;
    if (at - order.sentAt > NATIVE_AFTER) this.returnedAt = at;
    this.sightedAt = at;
    this.isDebuggable = debuggable;
    this.hasOverflowed = false;
    this.#mayBeRequest ||= isBackground === false;
    this.headers ??= headers;
    // Between two callbacks there is nothing of the app's to see.
    if (this.frames.length === 0 || frames.some(isApp)) this.frames = frames;
    this.#blanks = culprit ? 0 : this.#blanks + 1;
    if (!culprit) return;
    if (culprit.label !== this.lastCulprit?.label) this.#sites = new SiteFinder();
    this.#sites.add(frames.filter(isApp));
    this.lastCulprit = culprit;
    this.lastBlamedAt = at;
  }

  #recordOverflow(frames: Frame[]): void {
    this.#pending = undefined;
    this.sightedAt = now();
    this.hasOverflowed = this.#mayBeRequest = true;
    if (frames.length > 0) this.frames = abridge(frames);
  }
}
