// Keeps each handler in its own request's context, and starts none after a timeout.
import type { ServerResponse } from 'node:http';
import { lateOf, runStep } from '@stallguard/core/adapter';
import type { Context, Handler } from 'hono';
import { exchangeOf } from './exchange.ts';

/** What the router found for a request. Each handler is in a pair that all requests share. */
type Match = [[Handler, { method: string; path: string }], unknown];

const wrappers = new WeakSet<Handler>();

/** Hono takes every result for the answer, so a late handler's stops here. */
function onResult(res: ServerResponse, result: unknown): unknown {
  const late = lateOf(res);
  if (!late || late.isErrorHandler()) return result;
  if (result instanceof Response) result.body?.cancel().catch(() => {});
}

/** Hono gives every throw to `onError`, so a late handler's stops here. */
function onThrow(res: ServerResponse, error: unknown): void {
  const late = lateOf(res);
  if (!late || late.isErrorHandler()) throw error;
  if (error !== late.error) late.fail(error);
}

function wrap(handler: Handler): Handler {
  const wrapper: Handler = (c, next) => {
    const res = exchangeOf(c)?.outgoing;
    if (!res) return handler(c, next);
    let result: unknown;
    try {
      result = runStep(res, handler, c, next);
    } catch (error) {
      return onThrow(res, error);
    }
    if (typeof (result as Partial<PromiseLike<unknown>> | undefined)?.then !== 'function') return onResult(res, result);
    return Promise.resolve(result).then(
      (value) => onResult(res, value),
      (error) => onThrow(res, error),
    );
  };
  wrappers.add(wrapper);
  return wrapper;
}

/** The private symbol under which Hono keeps a request's handlers. Each copy of Hono has its own. */
let key: symbol | undefined;

/** The handlers after the running one. */
function handlersAhead({ req }: Context): Match[] {
  const holder = req as unknown as Record<symbol, [Match[]] | undefined>;
  if (!key || !(key in req)) [key] = Object.getOwnPropertySymbols(Object.getPrototypeOf(req));
  return (key && holder[key]?.[0].slice(req.routeIndex + 1)) || [];
}

/** Middleware is registered for every method, and a route seldom is. */
export function routeAhead(c: Context): string | undefined {
  const matches = handlersAhead(c);
  return (matches.find((match) => match[0][1].method !== 'ALL') ?? matches.at(-1))?.[0][1].path;
}

/** In place, since Hono reads the list as it goes. */
export function adoptChain(c: Context): void {
  for (const match of handlersAhead(c)) {
    const pair = match[0];
    if (!wrappers.has(pair[0])) pair[0] = wrap(pair[0]);
  }
}
