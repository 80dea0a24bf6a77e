// An HTTP/2 handler on the `stream` event has no request or response. The guard gets a pair that the app never sees.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Http2ServerRequest, IncomingHttpHeaders, ServerHttp2Stream } from 'node:http2';
import { preceded } from '../../shared/preceded.ts';
import { watchBody } from './body.ts';
import type { Framework } from './framework.ts';
import { mutePipes } from './mute.ts';
import { watchOf } from './request.ts';

export type StreamArgs = [stream: ServerHttp2Stream, headers: IncomingHttpHeaders, flags: number, rawHeaders: string[]];

/** Node itself calls `close` and `destroy`, so those stay. */
const WRITES = {
  methods: ['respond', 'additionalHeaders', 'write', 'sendTrailers'],
  enders: ['end', 'respondWithFile', 'respondWithFD'],
};

export const bareStream: Framework<IncomingMessage> = {
  attach() {},
  silence(req, late) {
    const { stream } = req as unknown as Http2ServerRequest;
    const { respond } = stream;
    // The response would wait for its own listener, which is gone.
    stream.respond = (headers, options) => respond.call(stream, headers, { ...options, waitForTrailers: false });
    late.mute(stream, WRITES);
    mutePipes(stream, () => !late.isErrorHandler(), late.finish);
  },
};

/** The response's own flag knows only of what went through it. */
const ENDS_WITH_STREAM: PropertyDescriptor & ThisType<{ stream: ServerHttp2Stream }> = {
  get() {
    const { headersSent, writableEnded, aborted } = this.stream;
    return headersSent && writableEnded && !aborted;
  },
};

export function pairFor([stream, headers, , rawHeaders]: StreamArgs): [IncomingMessage, ServerResponse] {
  const { Http2ServerRequest, Http2ServerResponse } = process.getBuiltinModule('node:http2');
  const req = new Http2ServerRequest(stream, headers, {}, rawHeaders);
  const res = Object.defineProperty(new Http2ServerResponse(stream), 'writableEnded', ENDS_WITH_STREAM);
  // The response's listener would send empty trailers ahead of the app's.
  stream.removeAllListeners('wantTrailers');
  return [req, res] as never;
}

/** Tells the watch of what the handler does past the pair. */
export function followStream(stream: ServerHttp2Stream, res: ServerResponse): void {
  const watch = watchOf(res);
  if (!watch) return;
  const responding = (): void => watch.responding();
  stream.respondWithFile = preceded(stream.respondWithFile, responding);
  stream.respondWithFD = preceded(stream.respondWithFD, responding);
  // A response to HEAD closes only once it has been ended.
  stream.once('close', () => watch.closed());
  watchBody(watch, stream);
}
