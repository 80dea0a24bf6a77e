// Ties a request's watch to the objects of Node's HTTP server.
import { ServerResponse } from 'node:http';
import type { Http2ServerResponse } from 'node:http2';
import { Socket } from 'node:net';
import {
  beforeFirstByte,
  beforeSocketTaken,
  holderOfEmit,
  isFlushed,
  isUpgrade,
  onEnded,
  responseOn,
} from '../../node/http.ts';
import { preceded } from '../../shared/preceded.ts';
import { runInScope, scopes } from '../loop/context.ts';
import { watchBody } from './body.ts';
import { hasQueued, onCloseWhileQueued } from './connection.ts';
import { type RequestWatch, watchOf } from './request.ts';

type Emit = (this: ServerResponse, event: string | symbol, ...args: unknown[]) => boolean;

function onFirstByte(res: ServerResponse): void {
  watchOf(res)?.responding();
}

function emitEnd(watch: RequestWatch, emit: Emit, res: ServerResponse, event: string, args: unknown[]): boolean {
  if (event === 'close') watch.closed();
  return emit.call(res, event, ...args);
}

/** A response ends in the context of whoever wrote its last byte, but its listeners are the request's own code. */
function endingInScope(base: { emit: Emit }): Emit {
  return function (event, ...args) {
    if (event !== 'finish' && event !== 'close') return base.emit.call(this, event, ...args);
    const watch = watchOf(this);
    if (!watch) return base.emit.call(this, event, ...args);
    if (!watch.late && scopes.getStore() === watch.scope) return emitEnd(watch, base.emit, this, event, args);
    // After a timeout they get a scope of their own: the handler's is muted, and the error handler's sees another route.
    const scope = watch.late ? { owner: watch } : watch.scope;
    // With a closure, V8 would allocate its variables at every `emit`, also on the early returns above.
    return runInScope(scope, emitEnd.bind(undefined, watch, base.emit, this, event, args));
  };
}

/** Hooks every HTTP/1 response of the process, which is cheaper than hooking each. */
export function watchResponses(): void {
  beforeFirstByte(onFirstByte);
  beforeSocketTaken(onFirstByte);
  ServerResponse.prototype.emit = endingInScope(holderOfEmit(ServerResponse.prototype));
}

/** A pipelined request, whose response Node holds back until the one ahead of it has finished. */
function openQueued(watch: RequestWatch, socket: Socket): void {
  const ahead = hasQueued(socket) ? undefined : responseOn(socket);
  const cancel = onCloseWhileQueued(socket, () => watch.closed());
  watch.res.once('socket', () => {
    cancel();
    watch.open(socket);
  });
  if (!ahead) return watch.open();
  const openBehind = (): void => watch.open(socket, !isFlushed(ahead));
  // Node passes the socket on a tick later, which a stall keeps from coming.
  onEnded(ahead, openBehind);
  openBehind();
}

function open(watch: RequestWatch): void {
  const { req, res } = watch;
  const { socket } = req;
  if (!watch.isHttp1) {
    const { stream } = res as unknown as Http2ServerResponse;
    if (stream) stream.respond = preceded(stream.respond, () => watch.responding());
    res.emit = endingInScope({ emit: res.emit });
    watch.open(stream?.session?.socket);
  } else if (!(socket instanceof Socket)) {
    watch.openDetached();
    return;
  } else if (isUpgrade(req)) {
    // WebSocket plugins pass an upgrade through the router, and then answer on the socket itself.
    socket.write = preceded(socket.write, () => watch.responding()) as Socket['write'];
    socket.once('close', () => watch.closed());
    watch.open();
  } else if (res.socket) {
    watch.open(socket);
  } else {
    openQueued(watch, socket);
  }
  watch.services.ledger.advance();
}

/** Puts a new watch in the ledger, and has it told of what happens to its request. */
export function follow(watch: RequestWatch): void {
  const { req, res } = watch;
  open(watch);
  if (watch.hasBody) watchBody(watch);
  // Middleware ahead of us may have begun the response, or outlasted the client.
  if (watch.hasBegun) watch.responding();
  if (res.closed || (watch.isHttp1 ? req.socket.destroyed : req.aborted)) watch.closed();
}
