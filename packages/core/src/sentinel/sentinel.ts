// All the state of the watchdog thread. It sleeps until the main thread's next pulse is due, and starts a stall if that
// does not come.
import { now } from '../shared/clock.ts';
import { Ledger } from '../shared/ledger.ts';
import type { SentinelCommand, SentinelData, ToSentinel } from '../shared/protocol.ts';
import { Answers } from './answers.ts';
import { Inspector } from './inspector.ts';
import { MainLink } from './main-link.ts';
import type { Parts } from './parts.ts';
import { PrimaryLink } from './primary-link.ts';
import { Records } from './records.ts';
import { Reporter } from './reporter.ts';
import { Shedding } from './shedding.ts';
import { Stall } from './stall.ts';

const STARTUP_LOOK = 100;
/** Waking this late means that the sentinel was starved, and the main thread may have been too. */
const STARVED = 50;
/** Waking this late means that the process was suspended. */
const SUSPENDED = 500;

export class Sentinel {
  readonly #parts: Parts;
  #stall: Stall | undefined;
  #seenProgress = Number.NaN;
  #timer: NodeJS.Timeout | undefined;
  #lookAt = now();
  #isLooking = false;

  constructor({ buffer, port, ...given }: SentinelData) {
    const ledger = new Ledger(buffer);
    const main = new MainLink(port, ledger, (message) => this.#onMainMessage(message));
    const links = { ...given, ledger, main, primary: new PrimaryLink(ledger) };
    const reporter = new Reporter(links);
    const shedding = new Shedding({ ...links, reporter }, () => this.#stall !== undefined);
    this.#parts = {
      ...links,
      reporter,
      shedding,
      inspector: new Inspector(ledger),
      answers: new Answers(links),
      records: new Records(links),
    };
  }

  start(): void {
    const { config, main, primary } = this.#parts;
    main.listen(this.#lookNow);
    if (config) primary.connect((command) => this.#onCommand(command));
    void this.#lookNow();
  }

  readonly #lookNow = async (): Promise<void> => {
    if (this.#isLooking) return;
    this.#isLooking = true;
    clearTimeout(this.#timer);
    const time = now();
    const next = await this.#look(time);
    // The next look will be on time, so it would not notice a suspension that fell within this one.
    if (now() - time >= SUSPENDED) this.#parts.ledger.freshAt = now();
    this.#lookAt = Math.max(next, now());
    this.#timer = setTimeout(this.#lookNow, Math.ceil(this.#lookAt - now()));
    this.#isLooking = false;
  };

  /** Returns when to look again. */
  #look(time: number): number | Promise<number> {
    const { ledger, main } = this.#parts;
    // Read first, so that all that the main thread said before it moved on is heard before the stall ends.
    const { progress, pulseDue } = ledger;
    main.drain();
    this.#excuseGap(time);
    const hasMoved = progress !== this.#seenProgress;
    this.#seenProgress = progress;
    if (pulseDue === 0) return time + STARTUP_LOOK;
    if (hasMoved) {
      this.#stall?.end();
      this.#stall = undefined;
    }
    const slack = Math.min(ledger.period, 10);
    if (!this.#stall && (hasMoved || time < pulseDue + slack - 1)) return Math.max(time, pulseDue) + slack;
    this.#stall ??= new Stall(this.#parts, progress, time);
    return this.#stall.step(time);
  }

  /** Time in which the watchdog did not run is nobody's stall. */
  #excuseGap(time: number): void {
    const gap = time - this.#lookAt;
    if (gap < STARVED) return;
    const stall = this.#stall;
    this.#parts.ledger.freshAt = stall && gap < SUSPENDED ? Math.min(time, stall.evidence.since + gap) : time;
  }

  #onMainMessage(message: ToSentinel): void {
    if (message.type === 'sighting') this.#stall?.evidence.record(message);
    else if (message.type === 'interrupted') this.#onInterrupted();
    else if (message.type === 'stall-record') this.#parts.records.mapped(message.id, message.record);
    else if (message.type === 'tally') this.#parts.shedding.tallied(message.tally);
    else if (message.type === 'standalone') this.#parts.shedding.keepBreakers(message.info);
  }

  #onInterrupted(): void {
    // On the same pipe as `resumed` and ahead of it, or the primary would take the worker for sound in between.
    this.#parts.primary.tell({ type: 'replace-me', reason: 'interrupt' });
    this.#stall?.interrupted();
  }

  #onCommand(command: SentinelCommand): void {
    const { shedding } = this.#parts;
    if (command.type === 'noted') shedding.noted();
    else if (command.type === 'early-stops') shedding.earlyStops = command.earlyStops;
    else if (this.#stall) {
      this.#stall.rescue.batchesDue++;
      void this.#lookNow();
    }
  }
}
