import { write } from 'node:fs';
import { stderr } from '../node/stderr.ts';
import { now } from '../shared/clock.ts';
import { type EventBody, type LimitEvent, type StallguardEvent, stamp } from '../shared/events.ts';
import { FloodGate, formatLine } from '../shared/log.ts';
import { type Frame, formatFrame } from '../shared/probe.ts';
import type { About } from '../shared/protocol.ts';
import type { Parts } from './parts.ts';

type Links = Pick<Parts, 'config' | 'workerId' | 'main' | 'primary'>;

export function limitEvent(
  type: LimitEvent['type'],
  action: string,
  { since, limit }: { since: number; limit: number },
): LimitEvent {
  return { type, elapsed: Math.round(now() - since), limit: Math.round(limit), action };
}

/** The one way out for the sentinel's events. */
export class Reporter {
  readonly #links: Links;
  readonly #gate = new FloodGate((message) => void this.now({ type: 'notice', message }));
  readonly #noticed = new Set<string>();

  constructor(links: Links) {
    this.#links = links;
  }

  stamped(event: EventBody, frames: Frame[]): StallguardEvent {
    return stamp({ ...event, ...(frames.length > 0 && { stack: frames.map(formatFrame) }) }, this.#links.workerId);
  }

  /** Through the main thread, which has the app's logger and the source maps. */
  later(event: EventBody, frames: Frame[] = [], about?: About): void {
    this.#links.main.tell({ type: 'event', event, frames, about, shown: false });
  }

  /** For a main thread that may never run again. If it does, it passes the event to the channel and the app's logger. */
  now(event: EventBody, frames: Frame[] = [], about?: About): Promise<unknown> {
    const { config, main, primary } = this.#links;
    main.tell({ type: 'event', event, frames, about, shown: true });
    return new Promise((resolve) => {
      if (!this.#gate.admits(event.type)) return resolve(undefined);
      const stamped = this.stamped(event, frames);
      if (config) resolve(primary.tell({ type: 'event', event: stamped, logged: false, isHeld: true }));
      else if (stderr.unblock()) resolve(stderr.write(stamped));
      // Not `writeSync`: a paused terminal or a slow disk would stop the watchdog.
      else write(2, formatLine(stamped), resolve);
    });
  }

  noticeOnce(message: string): void {
    if (!this.#noticed.has(message)) void this.now({ type: 'notice', message });
    this.#noticed.add(message);
  }
}
