// Keeps each step of a middleware chain in its own request's context, and starts none after the timeout.
import type { ServerResponse } from 'node:http';
import { enterScope, scopes } from '../loop/context.ts';
import type { Next } from './framework.ts';
import { discard } from './mute.ts';
import { type RequestWatch, watchOf } from './request.ts';

/** A pool or an emitter calls back in the context of whoever opened or fired it. */
function inOwnScope<A, B, R>(watch: RequestWatch, step: (a: A, b: B) => R, a: A, b: B): R {
  const { scope } = watch;
  if (scopes.getStore() === scope) return step(a, b);
  return watch.isSpent ? scopes.run(scope, step, a, b) : watch.services.entries.reenter(scope, step, a, b);
}

function gateOf(watch: RequestWatch, next: Next): Next {
  return (error, value) => {
    const { late } = watch;
    if (!late) return inOwnScope(watch, next, error, value);
    // The timeout itself passes this way, out of a nested router.
    if (error && late.isErrorHandler()) return next(error, value);
    discard(value);
    if (error && typeof error === 'object') late.fail(error);
    else late.finish();
  };
}

/**
 * What to give a step in place of `next`. It goes on in the request's context, and does nothing once the request has
 * timed out. For a step of the error handler, it goes on in the error handler's context.
 */
export function gate(res: ServerResponse, next: Next): Next {
  const watch = watchOf(res);
  if (!watch) return next;
  const { late } = watch;
  if (late?.isErrorHandler()) return (error, value) => watch.services.entries.reenter(late.scope, next, error, value);
  if (late || watch.isSpent) return gateOf(watch, next);
  // The steps of one router or phase share their `next`, so they can share this.
  if (watch.next !== next || !watch.gate) {
    watch.next = next;
    watch.gate = gateOf(watch, next);
  }
  return watch.gate;
}

/** For a chain of promises: runs one step in the request's context, or rejects if the request has timed out. */
export function runStep<A, B>(res: ServerResponse, step: (a: A, b: B) => unknown, a: A, b: B): unknown {
  const watch = watchOf(res);
  if (!watch) return step(a, b);
  if (!watch.late) return inOwnScope(watch, step, a, b);
  const refusal = Promise.reject(watch.error);
  // Not every caller awaits its `next()`.
  refusal.catch(() => {});
  return refusal;
}

/** Blames the rest of the running callback on a request, for work that a framework does outside the handler's context. */
export function blameOn(res: ServerResponse): void {
  const watch = watchOf(res);
  if (watch) enterScope(watch.late?.scope ?? watch.scope);
}
