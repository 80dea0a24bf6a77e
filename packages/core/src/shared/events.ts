import type { BreakerInfo } from './shedding.ts';

/** The `node:diagnostics_channel` on which every {@link StallguardEvent} is published. */
export const CHANNEL = 'stallguard';

/** pino, console, or anything else with the same `warn`. */
export interface Logger {
  warn(fields: object, message: string): void;
  /** For hangs and late errors. Without it, they go to `warn` too. */
  error?(fields: object, message: string): void;
}

/** A request, by method and path without the query, or a `runWithDeadline` job, by its function's name. */
export interface Subject {
  method?: string;
  path?: string;
  job?: string;
  /** The pattern of the request's route, such as `/users/:id`. */
  route?: string;
  /** The `x-request-id` header, or the id that the app or its framework gave the request. */
  requestId?: string;
  /** Of the active OpenTelemetry span, or else from the `traceparent` header. */
  traceId?: string;
  spanId?: string;
}

export interface LimitEvent extends Subject {
  /**
   * - `timeout`: a deadline passed.
   * - `interrupt`: runaway JavaScript was stopped.
   * - `kill`: a stalled process was killed.
   * - `stall`: a stall passed its limit and could not be stopped.
   * - `slow`: a stall passed the `slow` threshold.
   */
  type: 'timeout' | 'interrupt' | 'kill' | 'stall' | 'slow';
  /** Milliseconds since the request began for `timeout`, and since the stall began for the rest. */
  elapsed: number;
  limit: number;
  /** What was done. */
  action: string;
  /** Where the blocked code was, innermost call first. */
  stack?: string[];
  /** For a kill with no known culprit: up to ten of the open requests, newest first. */
  suspects?: Subject[];
  /** Set under `observe`: this would have happened, and did not. */
  observed?: true;
  /** It has not ended, so `elapsed` is not yet its whole length. Another event follows if it does end. */
  ongoing?: true;
}

/** Under `observe`, how long past its limit work may go on before it is reported as ongoing. */
export const OBSERVED_PATIENCE = 10_000;

export interface ShedEvent extends Subject {
  type: 'shed';
  /** What was done. */
  action: string;
}

/** A handler failed after its request had timed out. */
export interface LateErrorEvent extends Subject {
  type: 'late-error';
  error: string;
  stack: string[];
}

/** A breaker has opened or closed. `reason` says why. */
export interface BreakerEvent extends BreakerInfo {
  type: 'breaker';
  state: 'opened' | 'closed';
}

export interface NoticeEvent {
  type: 'notice';
  message: string;
}

export type EventBody = LimitEvent | ShedEvent | BreakerEvent | LateErrorEvent | NoticeEvent;

export type StallguardEvent = EventBody & {
  /** Milliseconds since the epoch. */
  time: number;
  pid: number;
  /** The cluster worker's id. */
  worker?: number;
};

export function stamp(body: EventBody, worker: number | undefined, pid: number = process.pid): StallguardEvent {
  return { ...body, time: Date.now(), pid, ...(worker !== undefined && { worker }) };
}

/** Events about a blocked loop, which `stallguard status` lists. */
export function isStall(event: EventBody): boolean {
  return event.type === 'interrupt' || event.type === 'kill' || event.type === 'stall' || event.type === 'slow';
}

/** A hang and a throw are the app's bugs. The rest can happen to a sound app. */
export function levelOf(event: EventBody): 'warn' | 'error' {
  const isHang = isStall(event) && event.type !== 'slow' && !('observed' in event);
  return isHang || event.type === 'late-error' ? 'error' : 'warn';
}

/** The method that a job has in the ledger. No HTTP method is in lower case. */
export const JOB = 'job';

/** Reads a ledger label, `METHOD target`. */
export function subjectOf(label: string): Subject {
  const space = label.indexOf(' ');
  const [method, target] = [label.slice(0, space), label.slice(space + 1)];
  if (method === JOB) return { job: target };
  // A proxy-style target can hold a password before the path.
  return { method, path: target.replace(/^[^/]*:\/\/[^/]*/, '') || '/' };
}
