// Keeps each handler in its own request's context, and starts none after a timeout.
import type { ServerResponse } from 'node:http';
import { lateOf, runStep } from '@stallguard/core/adapter';
import type { Context, Handler, Next } from 'hono';
import { exchangeOf } from './exchange.ts';

/** What the router found for a request. Each handler is in a pair that all requests share. */
type Match = [[Handler, { method: string; path: string }], unknown];

const wrappers = new WeakSet<Handler>();

/** Hono gives every throw to `onError` and takes every result for the answer, so a late handler's stop here. */
async function run(res: ServerResponse, handler: Handler, c: Context, next: Next): Promise<unknown> {
  try {
    const result = await runStep(res, handler, c, next);
    const late = lateOf(res);
    if (!late || late.isErrorHandler()) return result;
    if (result instanceof Response) result.body?.cancel().catch(() => {});
  } catch (error) {
    const late = lateOf(res);
    if (!late || late.isErrorHandler()) throw error;
    if (error !== late.error) late.fail(error);
  }
}

/** The handlers after the running one. Hono keeps the list under a private symbol. */
function handlersAhead({ req }: Context): Match[] {
  const [key] = Object.getOwnPropertySymbols(Object.getPrototypeOf(req));
  const matches: Match[] = (key && Reflect.get(req, key)?.[0]) || [];
  return matches.slice(req.routeIndex + 1);
}

/** Middleware is registered for every method, and a route seldom is. */
export function routeAhead(c: Context): string | undefined {
  const routes = handlersAhead(c).map(([[, route]]) => route);
  return (routes.find(({ method }) => method !== 'ALL') ?? routes.at(-1))?.path;
}

/** In place, since Hono reads the list as it goes. */
export function adoptChain(c: Context): void {
  for (const [pair] of handlersAhead(c)) {
    const [handler] = pair;
    if (wrappers.has(handler)) continue;
    pair[0] = (c, next) => {
      const res = exchangeOf(c)?.outgoing;
      return res ? run(res, handler, c, next) : handler(c, next);
    };
    wrappers.add(pair[0]);
  }
}
