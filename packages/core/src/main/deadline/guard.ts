// Ties a request's watch to the objects of Node's HTTP server.
import { type IncomingMessage, OutgoingMessage, ServerResponse } from 'node:http';
import type { Http2ServerResponse } from 'node:http2';
import { Socket } from 'node:net';
import { setImmediate } from 'node:timers';
import { beforeFirstByte, beforeSocketTaken, isFlushed, isUpgrade, responseOn } from '../../node/http.ts';
import { now } from '../../shared/clock.ts';
import { preceded } from '../../shared/preceded.ts';
import { nextTick, scopes } from '../loop/context.ts';
import { awaitBody, watchBody } from './body.ts';
import { hasQueued, onCloseWhileQueued } from './connection.ts';
import type { Framework } from './framework.ts';
import type { Policy } from './policy.ts';
import { RequestWatch, watchOf } from './request.ts';
import { unadapted } from './servers.ts';
import type { Services } from './watch.ts';

type Emit = (this: ServerResponse, event: string | symbol, ...args: unknown[]) => boolean;

function onFirstByte(res: ServerResponse): void {
  watchOf(res)?.responding();
}

function onClose(this: ServerResponse): void {
  watchOf(this)?.closed();
}

/** A response ends in the context of whoever wrote its last byte, but its listeners are the request's own code. */
function endingInScope(base: { emit: Emit }): Emit {
  return function (event, ...args) {
    const watch = event === 'finish' || event === 'close' ? watchOf(this) : undefined;
    if (!watch || (!watch.late && scopes.getStore() === watch.scope)) return base.emit.call(this, event, ...args);
    // After a timeout they are neither the handler, which is muted, nor the error handler, which sees the router move.
    return scopes.run(watch.late ? { owner: watch } : watch.scope, () => base.emit.call(this, event, ...args));
  };
}

/** Hooks every HTTP/1 response of the process, which is cheaper than hooking each. */
export function watchResponses(): void {
  beforeFirstByte(onFirstByte);
  beforeSocketTaken(onFirstByte);
  const { prototype } = ServerResponse;
  // An inherited `emit` is looked up at each call, since `node:domain` replaces it when it loads.
  prototype.emit = endingInScope(
    Object.hasOwn(prototype, 'emit') ? { emit: prototype.emit } : OutgoingMessage.prototype,
  );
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
  const follow = (): void => watch.open(socket, !isFlushed(ahead));
  // Node passes the socket on a tick later, which a stall keeps from coming.
  ahead.once('prefinish', follow);
  follow();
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

function begin(watch: RequestWatch): void {
  const { req, res } = watch;
  res.on('close', onClose);
  open(watch);
  if (watch.hasBody) watchBody(watch);
  // Middleware ahead of us may have begun the response, or outlasted the client.
  if (watch.hasBegun) watch.responding();
  if (res.closed || (watch.isHttp1 ? req.socket.destroyed : req.aborted)) watch.closed();
}

function proceed(watch: RequestWatch, since: number, next: () => void): void {
  if (watch.isSpent) next();
  else watch.services.entries.enter(watch.scope, since, false, next);
}

function proceedNow(watch: RequestWatch, next: () => void): void {
  if (watch.late) watch.late.finish();
  else proceed(watch, now(), next);
}

function admitWithBody(watch: RequestWatch, next: () => void): void {
  awaitBody(watch, () => {
    if (!watch.late && watch.services.door.admit(watch) === 'refuse') watch.shed();
    scopes.run(watch.scope, nextTick, proceedNow, watch, next);
  });
}

/**
 * Puts a request under `policy`, or under it in place of an outer one, and calls `next` in the request's context,
 * unless the request has already timed out or is shed.
 */
export function guard<S>(
  services: Services & { readonly aftermath: { readonly isRecovering: boolean } },
  policy: Policy,
  req: IncomingMessage,
  res: ServerResponse,
  framework: Framework<S>,
  subject: S,
  next: () => void,
): void {
  let watch = watchOf(res);
  if (watch) {
    const time = now();
    const isLive = !watch.error && !watch.isSpent;
    const takesOver = isLive && watch.scope !== watch;
    if (takesOver) watch.takeOver(framework as Framework<unknown>, subject, next);
    if (isLive) watch.apply(policy.within(watch.policy), time);
    framework.attach(subject, watch.deadline);
    const route = takesOver && framework.isRouted ? framework.route?.(subject) : undefined;
    if (route !== undefined) watch.routed(route);
    watch.expireIfDue(time);
    if (watch.late) watch.late.finish();
    else if (takesOver && framework.defers) scopes.run(watch, nextTick, proceedNow, watch, next);
    else proceed(watch, time, next);
  } else if (services.aftermath.isRecovering) {
    // Another hang right now would keep the last culprit from its error handler.
    setImmediate(guard<S>, services, policy, req, res, framework, subject, next);
  } else {
    watch = new RequestWatch(services, policy, req, res, framework, subject, next) as RequestWatch;
    // The middleware ahead of an adapter may be the error handler, so it must not share the handler's scope.
    if (framework === unadapted) watch.scope = { owner: watch };
    begin(watch);
    framework.attach(subject, watch.deadline);
    const entry = services.door.isAlert && !watch.isSpent ? services.door.admit(watch) : 'admit';
    if (entry === 'wait') return admitWithBody(watch, next);
    if (entry === 'refuse') watch.shed();
    else watch.expireIfDue(watch.startedAt);
    if (watch.late) watch.late.finish();
    else if (framework.defers) scopes.run(watch, nextTick, proceedNow, watch, next);
    else proceed(watch, watch.startedAt, next);
  }
}
