// What a framework adapter is built from.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { core } from './core.ts';
import type { Deadline } from './main/deadline/facade.ts';
import type { Framework, Late, Next } from './main/deadline/framework.ts';
import type { DeadlineOptions } from './main/deadline/policy.ts';
import type { Duration } from './shared/options.ts';

export type { Muting } from './main/deadline/mute.ts';
export type { Deadline, DeadlineOptions, Duration, Framework, Late, Next };

/** Puts a request under the deadline, and calls `next` unless the request is shed or has timed out. */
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
export const claim: (res: ServerResponse) => void = core.claim;

/** What to give a callback-style step in place of `next`: it goes on in the request's context, and not after a timeout. */
export const gate: (res: ServerResponse, next: Next) => Next = core.gate;

/** Runs a step of a chain of promises in the request's context. After a timeout it rejects, and the step does not run. */
export const runStep: <A, B>(res: ServerResponse, step: (a: A, b: B) => unknown, a: A, b: B) => unknown = core.runStep;

/** Says which route is about to run. A breaker may refuse the request here, which `lateOf` then shows. */
export const routed: (res: ServerResponse, pattern: string) => void = core.routed;

/** Set once the request has timed out. */
export const lateOf: (res: ServerResponse) => Late | undefined = core.lateOf;

/**
 * The subject of a request in a chain of promises. A class, since V8 can decide to put a literal's objects in the old
 * generation, and every request with them.
 */
export class Call<C> {
  readonly context: C;
  /** Throws an error to the middleware before ours, until the rest of the chain has returned. */
  fail: ((error: Error) => void) | undefined = undefined;
  /** For `silence` to set. From then on, the outcome of the rest of the chain is no longer the answer. */
  late: Late | undefined = undefined;

  constructor(context: C) {
    this.context = context;
  }
}

/** Runs the rest of a chain of promises under `guard`. Settles as that does, unless `call.fail` comes first. */
export function awaitChain<S extends Call<unknown>>(
  guard: Guard<S>,
  req: IncomingMessage,
  res: ServerResponse,
  call: S,
  next: () => Promise<unknown>,
): Promise<unknown> {
  return new Promise((resolve, reject) => {
    call.fail = reject;
    guard(req, res, call, () =>
      next().then(
        (value) => {
          if (call.late) return call.late.finish();
          call.fail = undefined;
          resolve(value);
        },
        (error) => (call.late ? call.late.fail(error) : reject(error)),
      ),
    );
    // Another deadline, or the `response` option, gives the answer. The middleware before this must not wait for ever.
    const late = lateOf(res);
    if (late && !call.late) reject(late.error);
  });
}

/** A request with no socket keeps the process alive until its deadline. This ends that. */
export const unref: (res: ServerResponse) => void = core.unref;
