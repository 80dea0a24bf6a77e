// What a framework adapter is built from.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { core } from './core.ts';
import type { Framework, Late } from './main/deadline/framework.ts';
import type { DeadlineOptions } from './main/deadline/policy.ts';
import type { Deadline } from './main/deadline/watch.ts';
import type { Duration } from './shared/options.ts';

export type { Deadline, DeadlineOptions, Duration, Framework, Late };

/** Puts a request under the deadline, and calls `next` unless the request is shed. */
export type Guard<S> = (req: IncomingMessage, res: ServerResponse, subject: S, next: () => void) => void;

/** Checks the options, and throws on a bad one. `outer` is a deadline that this one replaces and takes options from. */
export function createGuard<S>(
  framework: Framework<S>,
  timeout: Duration | false,
  options?: DeadlineOptions,
  outer?: { timeout: Duration | false; options: DeadlineOptions },
): Guard<S> {
  const own = core.policy(timeout, options);
  const policy = outer ? own.within(core.policy(outer.timeout, outer.options)) : own;
  return (req, res, subject, next) => core.guard(policy, req, res, framework, subject, next);
}

/** Blames the rest of the running callback on a request, for work that a framework does outside the handler's context. */
export const claim: (deadline: Deadline) => void = core.claim;
