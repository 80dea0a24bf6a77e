// Ties a request's watch to the objects of Node's HTTP server.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Http2ServerResponse } from 'node:http2';
import { Socket } from 'node:net';
import { setImmediate } from 'node:timers';
import { now } from '../../shared/clock.ts';
import { preceded } from '../../shared/preceded.ts';
import { nextTick, scopes } from '../context.ts';
import { enter } from '../entry.ts';
import { isRecovering } from '../interrupt/aftermath.ts';
import { ledger } from '../state.ts';
import { onCloseWhileQueued } from './connection.ts';
import type { Framework } from './framework.ts';
import type { Policy } from './policy.ts';
import { isShed } from './repeats.ts';
import { RequestWatch } from './request.ts';

const WATCH = Symbol('stallguard.watch');

type Watched = ServerResponse & { [WATCH]?: RequestWatch };

export function onFirstByte(res: Watched): void {
  res[WATCH]?.responding();
}

function onClose(this: Watched): void {
  this[WATCH]?.closed();
}

/** Node calls body listeners in the connection's context, where nobody would be blamed for them. */
function watchBody(watch: RequestWatch): void {
  const { req } = watch;
  const { emit } = req;
  // Not assigned straight to the property: see `preceded`.
  const emitInScope: typeof emit = (...args: Parameters<typeof emit>) =>
    req.listenerCount(args[0]) > 0 && !watch.isSpent
      ? enter(watch, now(), true, () => emit.apply(req, args))
      : emit.apply(req, args);
  req.emit = emitInScope;
  req.push = preceded(req.push, (chunk) => chunk !== null && watch.received());
}

function open(watch: RequestWatch): void {
  const { req, res } = watch;
  const { socket } = req;
  if (!watch.isHttp1) {
    const { stream } = res as unknown as Http2ServerResponse;
    if (stream) stream.respond = preceded(stream.respond, () => watch.responding());
    watch.open(stream?.session?.socket);
  } else if (!(socket instanceof Socket)) {
    watch.openDetached();
    return;
  } else if ((req as { upgrade?: boolean }).upgrade) {
    // WebSocket plugins pass an upgrade through the router, and then answer on the socket itself.
    socket.write = preceded(socket.write, () => watch.responding()) as Socket['write'];
    socket.once('close', () => watch.closed());
    watch.open();
  } else if (res.socket) {
    watch.open(socket);
  } else {
    const cancel = onCloseWhileQueued(socket, () => watch.closed());
    res.once('socket', () => {
      cancel();
      watch.open(socket);
    });
    watch.open();
  }
  ledger.advance();
}

function begin<S>(
  policy: Policy,
  req: IncomingMessage,
  res: Watched,
  framework: Framework<S>,
  subject: S,
): RequestWatch {
  const watch = new RequestWatch(policy, req, res, framework, subject) as RequestWatch;
  res[WATCH] = watch;
  res.on('close', onClose);
  open(watch);
  if (watch.hasBody) watchBody(watch);
  // Middleware ahead of us may have begun the response, or outlasted the client.
  if (watch.hasBegun) watch.responding();
  if (res.closed || (watch.isHttp1 ? req.socket.destroyed : req.aborted)) watch.closed();
  return watch;
}

function proceed(watch: RequestWatch, since: number, next: () => void): void {
  if (watch.isSpent) next();
  else enter(watch, since, false, next);
}

function proceedNow(watch: RequestWatch, next: () => void): void {
  proceed(watch, now(), next);
}

/** Puts a request under `policy`, or under it in place of an outer one, and calls `next` in the request's context. */
export function guard<S>(
  policy: Policy,
  req: IncomingMessage,
  res: Watched,
  framework: Framework<S>,
  subject: S,
  next: () => void,
): void {
  let watch = res[WATCH];
  if (watch) {
    const time = now();
    if (!watch.error && !watch.isSpent) watch.apply(policy.within(watch.policy), time);
    framework.attach(subject, watch);
    proceed(watch, time, next);
  } else if (isRecovering()) {
    // Another hang right now would keep the last culprit from its error handler.
    setImmediate(guard<S>, policy, req, res, framework, subject, next);
  } else {
    watch = begin(policy, req, res, framework, subject);
    framework.attach(subject, watch);
    if (isShed(watch) && !watch.isSpent) watch.shed();
    else if (framework.defers) scopes.run(watch, nextTick, proceedNow, watch, next);
    else proceed(watch, watch.startedAt, next);
  }
}
