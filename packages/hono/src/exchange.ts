// Node's request and response beneath a Hono context.
import { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { PassThrough } from 'node:stream';
import type { Context } from 'hono';

export interface Exchange {
  incoming: IncomingMessage;
  outgoing: ServerResponse;
}

const standIns = new WeakMap<Context, Exchange>();

export function exchangeOf(c: Context): Exchange | undefined {
  return c.env?.outgoing ? c.env : standIns.get(c);
}

/** For a request that came from no socket, such as a test's `app.request()`. */
export function openStandIn(c: Context): Exchange {
  const incoming = new IncomingMessage(new PassThrough() as unknown as Socket);
  Object.assign(incoming, { method: c.req.method, url: c.req.path, complete: true });
  const exchange = { incoming, outgoing: new ServerResponse(incoming) };
  standIns.set(c, exchange);
  return exchange;
}

export function closeStandIn({ outgoing }: Exchange): void {
  outgoing.end().emit('close');
}
