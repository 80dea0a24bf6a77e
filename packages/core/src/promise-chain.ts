// For the adapter of a framework whose middleware is a chain of promises, such as Koa or Hono.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { core } from './core.ts';
import type { Guard, Late } from './main/deadline/framework.ts';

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
        (error) => {
          if (call.late) return call.late.fail(error);
          call.fail = undefined;
          reject(error);
        },
      ),
    );
    // Another deadline, or the `response` option, gives the answer. The middleware before this must not wait for ever.
    const late = core.lateOf(res);
    if (late && !call.late) reject(late.error);
  });
}
