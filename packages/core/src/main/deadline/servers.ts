// Puts the requests of every HTTP server in the process under a deadline, as they arrive.
import { Server as HttpServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Server } from 'node:net';
import { holderOfEmit } from '../../node/http.ts';
import { PASSING_EMIT } from '../../node/unwinding.ts';
import type { Deadline } from './facade.ts';
import type { Framework } from './framework.ts';
import { watchOf } from './request.ts';
import { bareStream, followStream, pairFor, type StreamArgs } from './streams.ts';

type Emit = (this: Server, event: string | symbol, ...args: unknown[]) => boolean;

/** Calls `deliver` to give the request to the app. */
export type Arrival = (
  req: IncomingMessage,
  res: ServerResponse,
  framework: Framework<IncomingMessage>,
  deliver: () => void,
) => void;

/** With no framework, the answer is the `response` option. */
export const plainHttp: Framework<{ deadline?: Deadline }> = {
  attach(req, deadline) {
    req.deadline = deadline;
  },
};

/** The same, until an adapter takes the request over. */
export const unadapted: typeof plainHttp = { ...plainHttp };

/** engine.io, beneath socket.io, holds a poll open until it has something to say. Only it sets this property. */
function isLongPoll(req: IncomingMessage & { _query?: { transport?: string } }): boolean {
  return req._query?.transport === 'polling' && req.method === 'GET';
}

/** With a `request` listener, Node makes a request of each stream, and that is guarded. */
function isBareStream(server: Server, args: unknown[]): args is StreamArgs {
  const method = (args as Partial<StreamArgs>)[1]?.[':method'];
  const isBare = server.listenerCount('stream') > 0 && server.listenerCount('request') === 0;
  return isBare && method !== undefined && method !== 'CONNECT';
}

function intercept(prototype: { emit: Emit }, onArrival: Arrival): void {
  const base = holderOfEmit(prototype);
  const emit: Emit = function (event, ...args) {
    if (event === 'stream' && isBareStream(this, args)) {
      const [req, res] = pairFor(args);
      onArrival(req, res, bareStream, () => {
        followStream(args[0], res);
        base.emit.call(this, event, ...args);
      });
      return true;
    }
    const isRequest = event === 'request' || event === 'checkContinue' || event === 'checkExpectation';
    const req = args[0] as IncomingMessage;
    const res = args[1] as ServerResponse;
    // Other protocols have a `request` event too, and a `checkContinue` listener may emit ours again.
    if (!isRequest || !req?.httpVersion || !res?.writeHead || watchOf(res)) return base.emit.call(this, event, ...args);
    onArrival(req, res, unadapted as Framework<object>, () => {
      base.emit.call(this, event, ...args);
      if (isLongPoll(req)) watchOf(res)?.responding();
    });
    return this.listenerCount(event) > 0;
  };
  prototype.emit = Object.defineProperty(emit, 'name', { value: PASSING_EMIT });
}

/** An upgrade or a CONNECT has no response to give, and is left alone. */
export function interceptRequests(onArrival: Arrival): void {
  // The classes of HTTP/2's servers are not exported, but all servers share this one.
  intercept(Server.prototype, onArrival);
  // A tracer that came first has taken the `emit` that these inherited then, and would pass ours by.
  const classes = [HttpServer, ...(process.versions.openssl ? [process.getBuiltinModule('node:https').Server] : [])];
  for (const { prototype } of classes) if (Object.hasOwn(prototype, 'emit')) intercept(prototype as Server, onArrival);
}
