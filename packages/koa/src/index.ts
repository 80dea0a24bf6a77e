import type { Deadline, DeadlineOptions, Duration } from '@stallguard/core/adapter';
import { createGuard, lateOf } from '@stallguard/core/adapter';
import type { Middleware } from 'koa';
import { Call, koa } from './framework.ts';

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
  return (ctx, next) =>
    new Promise((resolve, reject) => {
      const call = new Call(ctx, reject);
      guard(ctx.req, ctx.res, call, () =>
        next().then(
          (value) => {
            if (call.late) return call.late.finish();
            call.fail = undefined;
            resolve(value);
          },
          (error) => (call.late ? call.late.fail(error) : reject(error)),
        ),
      );
      // Inside another deadline, which gets the error. The middleware between the two must not wait for ever.
      const late = lateOf(ctx.res);
      if (late && !call.late) reject(late.error);
    });
}
