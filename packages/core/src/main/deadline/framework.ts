// The contract between core and an adapter.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { DeadlineExceededError } from '../../shared/error.ts';
import type { Logger } from '../../shared/events.ts';
import type { Deadline } from './facade.ts';
import type { Muting } from './mute.ts';

/** What a step of a middleware chain calls when it is done. */
export type Next = (error?: unknown, value?: unknown) => void;

/** Puts a request under the deadline, and calls `next` unless the request is shed or has timed out. */
export type Guard<S> = (req: IncomingMessage, res: ServerResponse, subject: S, next: () => void) => void;

/** A request that has timed out, as an adapter sees it. */
export interface Late {
  readonly error: DeadlineExceededError;
  /** Whether the running code is the error handler's. Anything else may be the late handler. */
  isErrorHandler(): boolean;
  /** Keeps all but the error handler from changing `target`. */
  mute(target: object, muting: Muting): void;
  /** Says that the handler has returned. */
  finish(): void;
  /** Says that the handler has thrown, too late for the error to be answered. */
  fail(error: unknown): void;
}

/** How one framework is told things. `S` is what its adapter keeps for each request. */
export interface Framework<S> {
  /**
   * The middleware before ours awaits the handler, and catches the error in its own context. Under `interrupt`, the
   * handler starts in a tick of its own, since such a chain cannot recover once its stack is gone.
   */
  readonly defers?: boolean;
  attach(subject: S, deadline: Deadline): void;
  /** Called at the timeout, before any of the app's code. */
  silence?(subject: S, late: Late): void;
  /**
   * Hands the error to the app's error handler. `next` is that of the chain's latest step. Without this method, the
   * answer is the `response` option. So it is when this returns false, to say that the app has taken the connection.
   */
  fail?(subject: S, error: DeadlineExceededError, next: Next): boolean;
  /** Response headers that the framework holds apart from Node's. Called on top of blocked code: it must use no regex. */
  headers?(subject: S): Record<string, unknown>;
  /** Removes one of those. */
  removeHeader?(subject: S, name: string): void;
  /** The pattern of the route that the request is going to reach. Asked only for a breaker or a timeout, unless `isRouted`. */
  route?(subject: S): string | undefined;
  /** The framework has chosen the route before the deadline begins. Any other calls `routed` when it has. */
  readonly isRouted?: boolean;
  /** The id that the framework has given the request. */
  requestId?(subject: S): unknown;
  logger?(subject: S): Logger | undefined;
}
