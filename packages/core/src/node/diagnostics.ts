import { channel } from 'node:diagnostics_channel';
import { CHANNEL, type StallguardEvent } from '../shared/events.ts';
import { describeError } from '../shared/log.ts';

type Subscriber = (message: unknown, name: string) => unknown;

/** Our channel. Node's own `publish` turns a subscriber's throw into an uncaught exception, and so ends the process. */
export class Publisher {
  readonly #channel = channel(CHANNEL);
  readonly #notice: (message: string) => void;
  #hasFailed = false;

  constructor(notice: (message: string) => void) {
    this.#notice = notice;
  }

  publish(event: StallguardEvent): void {
    const subscribers = (this.#channel as { _subscribers?: Subscriber[] })._subscribers;
    if (!Array.isArray(subscribers)) return this.#channel.publish(event);
    for (const subscriber of [...subscribers]) {
      try {
        Promise.resolve(subscriber(event, CHANNEL)).catch(this.#onError);
      } catch (error) {
        this.#onError(error);
      }
    }
  }

  /** Only once, since the subscriber is also given the notice. */
  readonly #onError = (error: unknown): void => {
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    this.#notice(
      `a subscriber to the ${CHANNEL} channel threw, and later throws are not logged: ${describeError(error)}`,
    );
  };
}
