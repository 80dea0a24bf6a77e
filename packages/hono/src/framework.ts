// How Hono is told of a deadline.
import { Call, type Framework } from '@stallguard/core/adapter';
import type { Context } from 'hono';
import { adoptChain, routeAhead } from './chain.ts';

export class HonoCall extends Call<Context> {
  /** Read at the timeout. `Headers` uses regexes, so it cannot be read on top of blocked code. */
  headers: Record<string, string> | undefined = undefined;
}

const ignore = (): void => {};

export const hono: Framework<HonoCall> = {
  defers: true,
  attach({ context: c }, deadline) {
    c.set('deadline', deadline);
    adoptChain(c);
  },
  isRouted: true,
  route: ({ context: c }) => routeAhead(c),
  silence(call, late) {
    const c = call.context;
    call.late = late;
    call.headers = Object.fromEntries(c.res.headers);
    const res = new Response(null, { status: 503 });
    late.mute(c, { decoys: { res, error: undefined, header: ignore, status: ignore } });
    // `param()` goes by this, which moves as the error travels.
    late.mute(c.req, { decoys: { routeIndex: c.req.routeIndex } });
  },
  fail({ context: c, fail }, error) {
    if (!fail) return false;
    c.status(error.status);
    c.header('cache-control', 'no-store');
    // Hono's default `onError` answers 500 to an error without this method.
    const getResponse = (): Response => new Response(error.message, { status: error.status });
    fail(Object.defineProperty(error, 'getResponse', { value: getResponse }));
    return true;
  },
  headers: ({ headers }) => headers ?? {},
  removeHeader({ context: c, headers }, name) {
    c.header(name, undefined);
    c.env?.outgoing?.removeHeader(name);
    delete headers?.[name];
  },
};
