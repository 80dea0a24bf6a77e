// A request's body: it restarts the clock, runs its listeners in the request's context, and ends with a timeout.
import type { Http2ServerResponse } from 'node:http2';
import type { Readable } from 'node:stream';
import { checksum } from '../../shared/client.ts';
import { now } from '../../shared/clock.ts';
import { preceded } from '../../shared/preceded.ts';
import { nextTick } from '../loop/context.ts';
import type { RequestWatch } from './request.ts';

type Reader = Pick<RequestWatch, 'req' | 'res' | 'socket' | 'isHttp1'>;

/** A longer body is not checksummed, so its request is never taken for a repeat. */
const LONGEST_BODY = 256 * 1024;

/** Node calls body listeners in the connection's context, where nobody would be blamed for them. */
export function watchBody(watch: RequestWatch, req: Readable = watch.req): void {
  const { emit } = req;
  // Not assigned straight to the property: see `preceded`.
  const emitInScope: typeof emit = (...args: Parameters<typeof emit>) =>
    req.listenerCount(args[0]) > 0 && !watch.isSpent
      ? watch.services.entries.enter(watch.scope, now(), true, () => emit.apply(req, args))
      : emit.apply(req, args);
  req.emit = emitInScope;
  let sum = 0;
  let room = watch.services.door.isOn && isUntouched(watch) ? LONGEST_BODY : -1;
  req.push = preceded(req.push, (chunk) => {
    if (chunk !== null) {
      watch.received();
      room -= chunk.length;
      if (room >= 0) sum = checksum(chunk, sum);
    } else if (room >= 0 && watch.slot) watch.slot.body = sum;
  });
}

/** Whether all of the body is still to come, and comes without being asked for. */
function isUntouched({ req, isHttp1, hasClient }: RequestWatch): boolean {
  return isHttp1 && hasClient && !req.complete && req.readableLength === 0 && !req.readableDidRead;
}

/** Lets the body gather unread, and calls `then` once its checksum is known or never will be. */
export function awaitBody(watch: RequestWatch, then: () => void): void {
  const { req } = watch;
  const { push } = req;
  if (!isUntouched(watch) || Number(req.headers['content-length']) > LONGEST_BODY) return then();
  req.push = (chunk, encoding) => {
    const hasRoom = push.call(req, chunk, encoding);
    if (chunk !== null && req.readableLength <= LONGEST_BODY) return true;
    req.push = push;
    nextTick(then);
    return hasRoom;
  };
}

/** What Node gives the reader of a body whose client has left. */
export const abortError = (): Error => Object.assign(new Error('aborted'), { code: 'ECONNRESET' });

/**
 * Once the answer has left, ends the request as Node does when a client leaves, so that its reader cleans up. Node
 * itself forgets a request that has been answered, and the reader would wait for ever.
 */
export function abortBody({ req, res, socket, isHttp1 }: Reader, onAbort: () => void): void {
  const abort = (): void => {
    if (req.complete || req.destroyed) return;
    onAbort();
    // An HTTP/1 request does this itself.
    if (!isHttp1) req.emit('aborted');
    req.on('error', () => {}).destroy(abortError());
  };
  if (isHttp1) socket.once?.('close', abort);
  else (res as unknown as Http2ServerResponse).stream?.once('finish', abort);
}

/** Whether a reader of the body is only saying that it was cut short. */
export function isAbortError(error: unknown): boolean {
  return error instanceof Error && /abort|premature close|request closed/i.test(error.message);
}
