// Gathers what is known of one stall: from probes, and from the ledger when no probe can land.
import { now } from '../shared/clock.ts';
import { Value, Word } from '../shared/ledger.ts';
import { GRACE, NATIVE_AFTER } from '../shared/limits.ts';
import type { Frame, Sighting, Suspect } from '../shared/protocol.ts';
import type { RequestSlot } from '../shared/slots.ts';
import { sendProbe } from './inspector.ts';
import { canProbe, config, ledger, profileOf } from './state.ts';
import { judge, type Verdict } from './verdict.ts';

const MOST_QUICK_PROBES = 100;

function suspectAt(slot: RequestSlot, since: number): Suspect {
  const { index, due, block, timeout, profile, label, digest } = slot;
  return { slot: index, since, due, block, timeout, profile, label, digest };
}

export class StallEvidence {
  readonly progress: number;
  frames: Frame[] = [];
  isProbePending = false;
  /** The inspector's port is open. */
  isDebuggable = false;
  /** The last request that a probe found running, and when. */
  lastSuspect: Suspect | undefined;
  lastBlamedAt = -Infinity;
  readonly #firstSeenAt: number;
  #sightedAt = -Infinity;
  /** Probes in a row that found nobody. */
  #blanks = 0;

  constructor(progress: number, time: number) {
    this.progress = progress;
    this.#firstSeenAt = time;
  }

  get since(): number {
    // Time that an exempt request was seen to take is not held against whatever follows it.
    const excused = this.lastSuspect?.block === Infinity ? this.lastBlamedAt : -Infinity;
    return Math.max(this.#firstSeenAt, excused, ledger.get(Value.freshAt));
  }

  /** In starvation a probe often lands between two callbacks, so it can take several to find the culprit. */
  get wantsQuickProbe(): boolean {
    return this.#blanks > 0 && this.#blanks < MOST_QUICK_PROBES;
  }

  /** Whether a probe has had its chance to show a breakpoint, or a callback that has since returned. */
  isConfirmed(time: number): boolean {
    return this.#sightedAt > -Infinity || time - this.#firstSeenAt >= NATIVE_AFTER;
  }

  /** Whether probes are landing. */
  isJavaScript(time: number): boolean {
    return time - this.#sightedAt < GRACE;
  }

  culprit(time: number): Suspect | undefined {
    const freshAt = ledger.get(Value.freshAt);
    const { lastSuspect } = this;
    // One probe in a promise chain can land between two callbacks, where it finds nobody.
    if (lastSuspect && time - this.lastBlamedAt < GRACE)
      return { ...lastSuspect, since: Math.max(lastSuspect.since, freshAt) };
    const running = ledger.requests.slots[ledger.load(Word.running) - 1];
    return running && suspectAt(running, Math.max(ledger.get(Value.runningSince), freshAt));
  }

  isInterruptible(time: number, culprit: Suspect | undefined): boolean {
    return culprit !== undefined && profileOf(culprit).interrupt && this.isJavaScript(time);
  }

  judge(culprit: Suspect | undefined, open: RequestSlot[]): Verdict {
    const { since, lastBlamedAt } = this;
    const blocks = culprit ? [] : open.map((slot) => slot.block);
    return judge({ since, culprit, lastBlamedAt, blocks, hangTimeout: config?.hangTimeout ?? Infinity });
  }

  probe(time: number): void {
    if (!canProbe || this.isProbePending) return;
    this.isProbePending = true;
    ledger.set(Value.probedAt, time);
    ledger.set(Value.probedProgress, this.progress);
    sendProbe();
  }

  record({ progress, suspect, frames, debuggable }: Sighting): void {
    if (progress !== this.progress) return;
    const time = now();
    this.isProbePending = false;
    this.#sightedAt = time;
    this.isDebuggable = debuggable;
    if (frames.length > 0) this.frames = frames;
    this.#blanks = suspect ? 0 : this.#blanks + 1;
    if (!suspect) return;
    this.lastSuspect = suspect;
    this.lastBlamedAt = time;
  }
}
