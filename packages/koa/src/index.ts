import type { Deadline, DeadlineOptions, Duration } from '@stallguard/core/adapter';
import { awaitChain, Call, createGuard } from '@stallguard/core/adapter';
import type { Middleware } from 'koa';
import { koa } from './framework.ts';

export type { Deadline, DeadlineOptions, Duration };

declare module 'koa' {
  interface ExtendableContext {
    /** Set by the `deadline()` middleware. */
    deadline: Deadline;
  }
}

/**
 * Middleware that throws `DeadlineExceededError` to the middleware before it when a request outlasts `timeout`:
 * milliseconds, a string such as `'3s'`, or `false` to exempt it. The innermost one wins.
 *
 * @example
 * app.use(errorHandler);
 * app.use(deadline('3s'));
 */
export function deadline(timeout: Duration | false, options?: DeadlineOptions): Middleware {
  const guard = createGuard(koa, timeout, options);
  return (ctx, next) => awaitChain(guard, ctx.req, ctx.res, new Call(ctx), next);
}
