import { isatty } from 'node:tty';
import { now } from './clock.ts';
import { isStall, type Logger, levelOf, type StallguardEvent, type Subject } from './events.ts';

const BURST = 100;
const LINES_PER_SECOND = 10;
/** A Linux pipe takes this many bytes whole or not at all, so no other writer's line can land inside ours. */
const PIPE_BUF = 4096;

function name({ method, path, job }: Subject): string {
  if (job !== undefined) return `job ${job}`;
  return method === undefined ? 'unknown code' : `${method} ${path}`;
}

function sentence(event: StallguardEvent): string {
  switch (event.type) {
    case 'notice':
      return event.message;
    case 'shed':
      return `${name(event)} was refused by an open breaker: ${event.action}`;
    case 'breaker':
      return `the ${event.step} breaker over ${event.covers} has ${event.state}: ${event.reason}`;
    case 'late-error':
      return `${name(event)} failed after its deadline: ${event.error}`;
    default: {
      const wait = event.observed ? 'took' : 'timed out after';
      const verb = event.type === 'timeout' ? wait : 'blocked the event loop for';
      const open = event.suspects ? `; open: ${event.suspects.map(name).join(', ')}` : '';
      return `${name(event)} ${verb} ${event.elapsed} ms${event.ongoing ? ' so far' : ''} (limit ${event.limit} ms): ${event.action}${open}`;
    }
  }
}

/** Text from a request must not move the cursor or start a line of its own. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
}

export function describe(event: StallguardEvent): string {
  return printable(sentence(event));
}

/** What was thrown may hold anything, so only an error's message is shown. */
export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : typeof error;
}

/**
 * An event as an error for Sentry or a span. Its stack is where the code was stuck, and has no frames for a wait.
 *
 * @example
 * subscribe(CHANNEL, (event) => span.recordException(toError(event)));
 */
export function toError(event: StallguardEvent): Error {
  const error = new Error(describe(event));
  error.name = event.type === 'late-error' ? 'LateError' : isStall(event) ? 'StallError' : 'StallguardError';
  return withFrames(error, ('stack' in event && event.stack) || []);
}

export function withFrames<E extends Error>(error: E, frames: string[]): E {
  error.stack = [`${error.name}: ${error.message}`, ...frames].join('\n    at ');
  return error;
}

/** Shortens the longest texts and lists until the line fits. */
function jsonLine(fields: object): string {
  for (let most = PIPE_BUF; ; most = Math.floor(most * 0.75)) {
    const json = JSON.stringify(fields, (_key, value) => {
      if (typeof value === 'string' && value.length > most) return `${value.slice(0, most)}…`;
      return Array.isArray(value) ? value.slice(0, most / 4) : value;
    });
    if (Buffer.byteLength(json) < PIPE_BUF) return `${json}\n`;
  }
}

/** The default output: for people on a terminal, and JSON lines elsewhere. */
export function formatLine(event: StallguardEvent): string {
  const msg = describe(event);
  if (!isatty(2)) return jsonLine({ name: 'stallguard', level: levelOf(event), ...event, msg });
  const source = event.worker === undefined ? `pid ${event.pid}` : `worker ${event.worker}, pid ${event.pid}`;
  const frames = ('stack' in event && event.stack) || [];
  return `stallguard (${source}): ${msg}\n${frames.map((frame) => `    at ${printable(frame)}\n`).join('')}`;
}

export function logTo(logger: Logger, event: StallguardEvent): void {
  try {
    const write = logger[levelOf(event)] ?? logger.warn;
    // Nested, since loggers write a `time` and a `pid` of their own.
    Promise.resolve(write.call(logger, { stallguard: event }, describe(event))).catch(() => {});
  } catch {
    // A broken logger must not become a second fault.
  }
}

/** Bounds the lines logged, for each type of event apart, so that a flood of one type hides no other. */
export class FloodGate {
  readonly #buckets = new Map<string, { tokens: number; at: number; dropped: number }>();
  readonly #notify: (message: string) => void;

  constructor(notify: (message: string) => void) {
    this.#notify = notify;
  }

  admits(type: string): boolean {
    const time = now();
    const bucket = this.#buckets.get(type) ?? { tokens: BURST, at: time, dropped: 0 };
    this.#buckets.set(type, bucket);
    bucket.tokens = Math.min(BURST, bucket.tokens + ((time - bucket.at) * LINES_PER_SECOND) / 1000);
    bucket.at = time;
    if (bucket.tokens >= 1) {
      bucket.tokens--;
      return true;
    }
    if (bucket.dropped++ === 0) {
      setTimeout(() => {
        this.#notify(`${bucket.dropped} more ${type} events in the last second were not logged`);
        bucket.dropped = 0;
      }, 1000).unref();
    }
    return false;
  }
}
