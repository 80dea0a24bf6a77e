import { channel } from 'node:diagnostics_channel';
import { CHANNEL, type EventBody, isStall, type Logger, type StallguardEvent, stamp } from '../shared/events.ts';
import { FloodGate, log } from '../shared/log.ts';
import { keepLatest } from '../shared/status.ts';
import { tellPrimary } from './primary-link.ts';
import { config, workerId } from './state.ts';

const events = channel(CHANNEL);
const gate = new FloodGate(notice);
const noticed = new Set<string>();

export const latestStalls: StallguardEvent[] = [];

/** Takes events that belong to no request: the logger last given to a deadline. */
let defaultLogger: Logger | undefined;

export function setDefaultLogger(logger: Logger): void {
  defaultLogger = logger;
}

/** The one way out for this thread's events. `shown` means that the sentinel has already logged it or passed it on. */
export function report(body: EventBody, logger: Logger | undefined, shown = false): void {
  const event = stamp(body, workerId);
  events.publish(event);
  if (isStall(event)) keepLatest(latestStalls, event);
  if (!gate.admits(event.type)) return;
  if (logger) log(event, logger);
  if (shown) return;
  if (config) tellPrimary({ type: 'event', event, logged: logger !== undefined });
  else if (!logger) log(event);
}

export function notice(message: string, logger: Logger | undefined = defaultLogger): void {
  report({ type: 'notice', message }, logger);
}

export function noticeOnce(message: string, logger?: Logger): void {
  if (!noticed.has(message)) notice(message, logger);
  noticed.add(message);
}

export function reportFromSentinel(body: EventBody, logger: Logger | undefined, shown: boolean): void {
  report(body, logger ?? defaultLogger, shown);
}
