import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Deadline, DeadlineOptions, Duration } from '@stallguard/core/adapter';
import { createGuard } from '@stallguard/core/adapter';
import { express } from './framework.ts';

export type { Deadline, DeadlineOptions, Duration };

declare global {
  namespace Express {
    interface Request {
      /** Set by the `deadline()` middleware. */
      deadline: Deadline;
    }
  }
}

/**
 * Middleware that answers 503, through the app's error handler, when a request outlasts `timeout`: milliseconds, a
 * string such as `'3s'`, or `false` to exempt it. The innermost one wins.
 *
 * @example
 * app.use(deadline('3s'));
 * app.post('/report', deadline('2m'), report);
 */
export function deadline(
  timeout: Duration | false,
  options?: DeadlineOptions,
): (req: IncomingMessage, res: ServerResponse, next: () => void) => void {
  const guard = createGuard(express, timeout, options);
  return (req, res, next) => guard(req, res, req, next);
}
