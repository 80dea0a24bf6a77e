import { write } from 'node:fs';
import { stderr } from '../node/stderr.ts';
import { now } from '../shared/clock.ts';
import { type EventBody, type LimitEvent, stamp } from '../shared/events.ts';
import { FloodGate, formatLine } from '../shared/log.ts';
import { type Frame, formatFrame } from '../shared/probe.ts';
import { type Identity, subjectIn } from '../shared/subject.ts';
import { tellPrimary } from './primary-link.ts';
import { config, ledger, tellMain, workerId } from './state.ts';

const gate = new FloodGate((message) => void reportNow({ type: 'notice', message }));

export function limitEvent(
  type: LimitEvent['type'],
  action: string,
  { since, limit }: { since: number; limit: number },
  about?: Identity,
): LimitEvent {
  return {
    type,
    ...(about && subjectIn(ledger, about)),
    elapsed: Math.round(now() - since),
    limit: Math.round(limit),
    action,
  };
}

export function withStack<T extends EventBody>(event: T, frames: Frame[]): T {
  return frames.length > 0 ? { ...event, stack: frames.map(formatFrame) } : event;
}

/** Through the main thread, which has the app's logger and the source maps. */
export function reportLater(event: EventBody, frames: Frame[], slot: number): void {
  tellMain({ type: 'event', event, frames, slot, shown: false });
}

/** For a main thread that may never run again. If it does, it passes the event to the channel and the app's logger. */
export function reportNow(event: EventBody, frames: Frame[] = [], slot = -1): Promise<unknown> {
  tellMain({ type: 'event', event, frames, slot, shown: true });
  return new Promise((resolve) => {
    if (!gate.admits(event.type)) return resolve(undefined);
    const stamped = stamp(withStack(event, frames), workerId);
    if (config) resolve(tellPrimary({ type: 'event', event: stamped, logged: false, isHeld: true }));
    else if (stderr.unblock()) resolve(stderr.write(stamped));
    // Not `writeSync`: a paused terminal or a slow disk would stop the watchdog.
    else write(2, formatLine(stamped), resolve);
  });
}
