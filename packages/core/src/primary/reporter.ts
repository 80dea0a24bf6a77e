import { Publisher } from '../node/diagnostics.ts';
import { log } from '../node/stderr.ts';
import { now } from '../shared/clock.ts';
import { isStall, type Logger, type StallguardEvent, stamp } from '../shared/events.ts';
import { FloodGate } from '../shared/log.ts';
import { keepLatest } from '../shared/status.ts';

const REPEAT_AFTER = 5000;

/** The one way out for the primary's events, and for those that workers pass up. */
export class Reporter {
  readonly stalls: StallguardEvent[] = [];
  readonly #publisher = new Publisher((message) => this.notice(message));
  readonly #gate = new FloodGate((message) => this.notice(message));
  readonly #logger: Logger | undefined;
  readonly #noticedAt = new Map<string, number>();
  readonly #said = new Set<string>();

  constructor(logger: Logger | undefined) {
    this.#logger = logger;
  }

  report(event: StallguardEvent, isLogged = false): void {
    if (isStall(event)) keepLatest(this.stalls, event);
    // After the answers and hand-overs of this turn, which a slow logger must not hold up.
    setImmediate(() => {
      this.#publisher.publish(event);
      if (!isLogged && this.#gate.admits(event.type)) log(event, this.#logger);
    });
  }

  notice(message: string): void {
    this.report(stamp({ type: 'notice', message }, undefined));
  }

  once(message: string): void {
    if (!this.#said.has(message)) this.notice(message);
    this.#said.add(message);
  }

  /** For a condition that is met once for each connection. */
  recurring(message: string): void {
    const time = now();
    for (const [known, at] of this.#noticedAt) if (time - at > REPEAT_AFTER) this.#noticedAt.delete(known);
    if (this.#noticedAt.has(message)) return;
    this.#noticedAt.set(message, time);
    this.notice(message);
  }
}
