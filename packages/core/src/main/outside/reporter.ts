import { channel } from 'node:diagnostics_channel';
import { setImmediate } from 'node:timers';
import { publish } from '../../node/diagnostics.ts';
import { log } from '../../node/stderr.ts';
import { CHANNEL, type EventBody, isStall, type Logger, type StallguardEvent, stamp } from '../../shared/events.ts';
import { FloodGate } from '../../shared/log.ts';
import { keepLatest } from '../../shared/status.ts';
import { detached } from '../loop/context.ts';
import type { PrimaryLink } from './primary-link.ts';

const describeError = (error: unknown): string => (error instanceof Error ? error.message : typeof error);

/** The one way out for this thread's events. */
export class Reporter {
  readonly stalls: StallguardEvent[] = [];
  /** Takes events that belong to no request: the logger last given to a deadline. */
  defaultLogger: Logger | undefined;
  readonly #primary: PrimaryLink;
  readonly #workerId: number | undefined;
  readonly #channel = channel(CHANNEL);
  readonly #gate = new FloodGate((message) => this.notice(message));
  readonly #noticed = new Set<string>();
  #hasSubscriberFailed = false;

  constructor(primary: PrimaryLink, workerId: number | undefined) {
    this.#primary = primary;
    this.#workerId = workerId;
  }

  /** `shown` means that the sentinel has already logged it or passed it on. */
  report(body: EventBody, logger: Logger | undefined, shown = false): void {
    const event = stamp(body, this.#workerId);
    publish(this.#channel, event, this.#onSubscriberError);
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
    publish(this.#channel, event, this.#onSubscriberError);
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

  /** Only once, since the subscriber is also given the notice. */
  readonly #onSubscriberError = (error: unknown): void => {
    if (this.#hasSubscriberFailed) return;
    this.#hasSubscriberFailed = true;
    this.notice(
      `a subscriber to the ${CHANNEL} channel threw, and later throws are not logged: ${describeError(error)}`,
    );
  };
}
