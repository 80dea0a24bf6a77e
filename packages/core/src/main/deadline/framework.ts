// The contract between core and an adapter.
import type { DeadlineExceededError } from '../../shared/error.ts';
import type { Logger } from '../../shared/events.ts';
import type { Muting } from './mute.ts';
import type { Deadline } from './watch.ts';

/** What an adapter can do about a handler that has timed out. */
export interface Late {
  mute(target: object, muting: Muting): void;
  /** Says that the handler has returned. */
  finish(): void;
  /** Says that the handler has thrown, too late for the error to be answered. */
  fail(error: unknown): void;
}

/** How one framework is told things. `S` is what its adapter keeps for each request. */
export interface Framework<S> {
  /** Starts the handler in a tick of its own, for a framework that cannot recover a chain whose stack is gone. */
  readonly defers?: boolean;
  attach(subject: S, deadline: Deadline): void;
  /** Called at the timeout, before any of the app's code. */
  silence?(subject: S, late: Late): void;
  /** Hands the error to the app's error handler. Without it, the answer is the `response` option. */
  fail?(subject: S, error: DeadlineExceededError): void;
  /** Response headers that the framework holds apart from Node's. Called on top of blocked code: it must use no regex. */
  headers?(subject: S): Record<string, unknown>;
  logger?(subject: S): Logger | undefined;
}
