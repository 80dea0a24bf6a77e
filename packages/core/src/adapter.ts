// What a framework adapter is built from.
import type { ServerResponse } from 'node:http';
import { core } from './core.ts';
import type { Deadline } from './main/deadline/facade.ts';
import type { Framework, Guard, Late, Next } from './main/deadline/framework.ts';
import type { DeadlineOptions } from './main/deadline/policy.ts';
import type { Duration } from './shared/options.ts';

export type { Muting } from './main/deadline/mute.ts';
export { awaitChain, Call } from './promise-chain.ts';
export type { Deadline, DeadlineOptions, Duration, Framework, Guard, Late, Next };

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
export const blameOn: (res: ServerResponse) => void = core.blameOn;

/** What to give a callback-style step in place of `next`: it goes on in the request's context, and not after a timeout. */
export const gate: (res: ServerResponse, next: Next) => Next = core.gate;

/** Runs a step of a chain of promises in the request's context. After a timeout it rejects, and the step does not run. */
export const runStep: <A, B>(res: ServerResponse, step: (a: A, b: B) => unknown, a: A, b: B) => unknown = core.runStep;

/** Says which route is about to run. A breaker may refuse the request here, which `lateOf` then shows. */
export const routed: (res: ServerResponse, pattern: string) => void = core.routed;

/** Set once the request has timed out. */
export const lateOf: (res: ServerResponse) => Late | undefined = core.lateOf;

/** A request with no socket keeps the process alive until its deadline. This ends that. */
export const unref: (res: ServerResponse) => void = core.unref;
