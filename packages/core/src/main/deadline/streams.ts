// An HTTP/2 handler on the `stream` event has no request or response. The guard gets a pair that the app never sees.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type {
  Http2ServerRequest,
  IncomingHttpHeaders,
  ServerHttp2Stream,
  ServerStreamFileResponseOptions,
} from 'node:http2';
import { setImmediate } from 'node:timers';
import { nextTick } from '../loop/context.ts';
import { abortError, watchBody } from './body.ts';
import type { Framework } from './framework.ts';
import { mutePipes } from './mute.ts';
import { type RequestWatch, watchOf } from './request.ts';

export type StreamArgs = [stream: ServerHttp2Stream, headers: IncomingHttpHeaders, flags: number, rawHeaders: string[]];

/** The pair's two, and the watch's. */
const CLOSE_LISTENERS = 3;

const streamOf = (req: IncomingMessage): ServerHttp2Stream => (req as unknown as Http2ServerRequest).stream;

/** A client that hears the 503 ends its side in good order, and the handler would take half a body for the whole. */
function abortUpload(stream: ServerHttp2Stream): void {
  if (stream.readableEnded || stream.state.remoteClose) return;
  stream.push = () => false;
  // Closed first, so that the client keeps its answer.
  stream.close();
  setImmediate(() => stream.destroy(abortError()));
}

export const bareStream: Framework<IncomingMessage> = {
  attach() {},
  silence(req, late) {
    const stream = streamOf(req);
    const { respond } = stream;
    // The response would wait for its own listener, which is gone.
    stream.respond = (headers, options) => respond.call(stream, headers, { ...options, waitForTrailers: false });
    // Node itself calls `close` and `destroy`, so those stay.
    late.mute(stream, { methods: ['write', 'sendTrailers'], enders: ['end'] });
    mutePipes(stream, () => !late.isErrorHandler(), late.finish);
    stream.on('error', () => {}).once('finish', () => abortUpload(stream));
    // After `respondWithFD`, this is how the app closes its file.
    stream.once('close', () =>
      stream.on('newListener', (name, listener) => name === 'close' && nextTick(listener.bind(stream))),
    );
  },
  fail(req) {
    const stream = streamOf(req);
    // It was ended with no `respond()`, and can carry nothing more.
    const isMute = stream.writableEnded && req.method !== 'HEAD';
    if (isMute) stream.destroy();
    return isMute;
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
  // The pair's listeners would send empty trailers ahead of the app's, and hide its errors.
  stream.removeAllListeners('wantTrailers').removeAllListeners('error');
  // A response to HEAD closes only once it has been ended.
  stream.once('close', () => watchOf(res as never)?.closed());
  stream.setMaxListeners(stream.getMaxListeners() && stream.getMaxListeners() + CLOSE_LISTENERS);
  return [req, res] as never;
}

/** A file's response begins once it has passed `statCheck`, and does not go through `respond`. */
function noticing(watch: RequestWatch, options: ServerStreamFileResponseOptions = {}): ServerStreamFileResponseOptions {
  return {
    ...options,
    statCheck(...args) {
      const verdict: unknown = options.statCheck?.apply(this, args);
      if (verdict !== false) watch.responding();
      return verdict;
    },
  };
}

/** Tells the watch of what the handler does past the pair. */
export function followStream(stream: ServerHttp2Stream, res: ServerResponse): void {
  const watch = watchOf(res);
  if (!watch) return;
  const { respondWithFile, respondWithFD } = stream;
  stream.respondWithFile = (path, headers, options) =>
    respondWithFile.call(stream, path, headers, noticing(watch, options));
  stream.respondWithFD = (fd, headers, options) => {
    // With no check it begins at once.
    if (!options?.statCheck) watch.responding();
    respondWithFD.call(stream, fd, headers, options?.statCheck ? noticing(watch, options) : options);
  };
  watchBody(watch, stream);
}
