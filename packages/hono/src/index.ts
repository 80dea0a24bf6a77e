import type { Deadline, DeadlineOptions, Duration } from '@stallguard/core/adapter';
import { awaitChain, createGuard } from '@stallguard/core/adapter';
import type { Context, MiddlewareHandler, Next } from 'hono';
import { closeStandIn, type Exchange, exchangeOf, openStandIn } from './exchange.ts';
import { HonoCall, hono } from './framework.ts';

export type { Deadline, DeadlineOptions, Duration };

declare module 'hono' {
  interface ContextVariableMap {
    /** Set by the `deadline()` middleware. */
    deadline: Deadline;
  }
}

/**
 * Middleware that gives `DeadlineExceededError` to `onError` when a request outlasts `timeout`: milliseconds, a string
 * such as `'3s'`, or `false` to exempt it. The innermost one wins.
 *
 * @example
 * app.use(deadline('3s'));
 * app.post('/report', deadline('2m'), report);
 */
export function deadline(timeout: Duration | false, options?: DeadlineOptions): MiddlewareHandler {
  const guard = createGuard(hono, timeout, options);
  const run = ({ incoming, outgoing }: Exchange, c: Context, next: Next): Promise<void> =>
    awaitChain(guard, incoming, outgoing, new HonoCall(c), next) as Promise<void>;
  return (c, next) => {
    const exchange = exchangeOf(c);
    if (exchange) return run(exchange, c, next);
    const standIn = openStandIn(c);
    return run(standIn, c, next).finally(() => closeStandIn(standIn));
  };
}
