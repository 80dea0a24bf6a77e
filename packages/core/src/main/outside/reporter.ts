import { setImmediate } from 'node:timers';
import { Publisher } from '../../node/diagnostics.ts';
import { log } from '../../node/stderr.ts';
import { type EventBody, isStall, type Logger, type StallguardEvent, stamp } from '../../shared/events.ts';
import { describeError, FloodGate } from '../../shared/log.ts';
import { keepLatest } from '../../shared/status.ts';
import { detached } from '../loop/context.ts';
import type { PrimaryLink } from './primary-link.ts';

/** The one way out for this thread's events. */
export class Reporter {
  readonly stalls: StallguardEvent[] = [];
  /** Takes events that belong to no request: the logger last given to a deadline. */
  defaultLogger: Logger | undefined;
  readonly #primary: PrimaryLink;
  readonly #workerId: number | undefined;
  readonly #publisher = new Publisher((message) => this.notice(message));
  readonly #gate = new FloodGate((message) => this.notice(message));
  readonly #noticed = new Set<string>();

  constructor(primary: PrimaryLink, workerId: number | undefined) {
    this.#primary = primary;
    this.#workerId = workerId;
  }

  /** `shown` means that the sentinel has already logged it or passed it on. */
  report(body: EventBody, logger: Logger | undefined, shown = false): void {
    const event = stamp(body, this.#workerId);
    this.#publisher.publish(event);
    if (isStall(event)) keepLatest(this.stalls, event);
    if (!this.#gate.admits(event.type)) return;
    if (logger) log(event, logger);
    if (shown) return;
    const { channel: primary } = this.#primary;
    if (primary) primary.send({ type: 'event', event, logged: logger !== undefined });
    else if (!logger) log(event);
  }

  /** For an event of a process that was killed. The default log already has it. */
  inherit(event: StallguardEvent): void {
    this.#publisher.publish(event);
    if (this.defaultLogger && this.#gate.admits(event.type)) log(event, this.defaultLogger);
  }

  notice(message: string, logger: Logger | undefined = this.defaultLogger): void {
    this.report({ type: 'notice', message }, logger);
  }

  noticeOnce(message: string, logger?: Logger): void {
    if (!this.#noticed.has(message)) this.notice(message, logger);
    this.#noticed.add(message);
  }

  /** For what the environment denies, which is the same in every worker. */
  lacks(message: string): void {
    if (this.#primary.channel) this.#primary.tell({ type: 'lacks', message });
    else this.notice(message);
  }

  /** For a throw in our own code. `what` completes "could not". The caller may be where the app's logger must not run. */
  fault(what: string, error: unknown): void {
    detached(() => setImmediate(() => this.notice(`could not ${what}: ${describeError(error)}`)));
  }
}
