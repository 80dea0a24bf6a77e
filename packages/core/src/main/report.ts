import { channel } from 'node:diagnostics_channel';
import { setImmediate } from 'node:timers';
import { publish } from '../node/channel.ts';
import { log } from '../node/stderr.ts';
import { CHANNEL, type EventBody, isStall, type Logger, type StallguardEvent, stamp } from '../shared/events.ts';
import { FloodGate } from '../shared/log.ts';
import { keepLatest } from '../shared/status.ts';
import { detached } from './context.ts';
import { tellPrimary } from './primary-link.ts';
import { config, workerId } from './state.ts';

const events = channel(CHANNEL);
const gate = new FloodGate(notice);
const noticed = new Set<string>();
let hasSubscriberFailed = false;

export const latestStalls: StallguardEvent[] = [];

/** Takes events that belong to no request: the logger last given to a deadline. */
let defaultLogger: Logger | undefined;

export function setDefaultLogger(logger: Logger): void {
  defaultLogger = logger;
}

const describeError = (error: unknown): string => (error instanceof Error ? error.message : typeof error);

/** Only once, since the subscriber is also given the notice. */
function onSubscriberError(error: unknown): void {
  if (hasSubscriberFailed) return;
  hasSubscriberFailed = true;
  notice(`a subscriber to the ${CHANNEL} channel threw, and later throws are not logged: ${describeError(error)}`);
}

/** For a throw in our own code. `what` completes "could not". The caller may be where the app's logger must not run. */
export function reportFault(what: string, error: unknown): void {
  detached(() => setImmediate(notice, `could not ${what}: ${describeError(error)}`));
}

/** The one way out for this thread's events. `shown` means that the sentinel has already logged it or passed it on. */
export function report(body: EventBody, logger: Logger | undefined, shown = false): void {
  const event = stamp(body, workerId);
  publish(events, event, onSubscriberError);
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
