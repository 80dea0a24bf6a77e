// Makes the writes of a handler that has timed out do nothing. All of it is put on one object at its timeout, so a
// healthy request pays for none of it.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ServerHttp2Stream } from 'node:http2';
import type { Readable, Writable } from 'node:stream';
import { nextTick } from '../loop/context.ts';

/** What to mute on a response, or on a framework's wrapper of one. */
export interface Muting {
  /** Ignored. They return their object. */
  methods?: string[];
  /** The same, and a call also shows that the handler has finished. */
  enders?: string[];
  /** Assignments to these are ignored. */
  setters?: string[];
  /** The handler gets properties of its own in place of these, starting with these values. */
  decoys?: Record<string, unknown>;
}

type Target = Record<string, unknown>;

function describe(target: object | null, key: string): PropertyDescriptor | undefined {
  return target
    ? (Object.getOwnPropertyDescriptor(target, key) ?? describe(Object.getPrototypeOf(target), key))
    : undefined;
}

/** A stream that was meant as the body and will never be read would keep its file or socket open. */
export function discard(body: unknown): void {
  const source = body as Partial<Readable & ReadableStream & IncomingMessage> | null | undefined;
  // The request itself, echoed, would take its connection with it.
  if (source?.httpVersion && source.method) return;
  if (typeof source?.getReader === 'function') source.cancel?.().catch(() => {});
  else if (typeof source?.pipe === 'function' && source.listenerCount?.('data') === 0)
    source.on?.('error', () => {}).destroy?.();
}

function intercept(target: object, key: string, isLate: () => boolean, decoy?: { value: unknown }): void {
  let own = Object.getOwnPropertyDescriptor(target, key);
  // Looked up each time, since Express changes the prototype as a request leaves a mounted app.
  const real = (): PropertyDescriptor => own ?? describe(Object.getPrototypeOf(target), key) ?? {};
  Object.defineProperty(target, key, {
    configurable: true,
    enumerable: own?.enumerable ?? false,
    get: () => {
      if (decoy && isLate()) return decoy.value;
      const { get, value } = real();
      return get ? get.call(target) : value;
    },
    set: (value) => {
      if (isLate()) {
        if (decoy) decoy.value = value;
        if (key === 'body') discard(value);
        return;
      }
      const { set } = real();
      if (set) set.call(target, value);
      else own = { value };
    },
  });
}

export function mute(target: object, muting: Muting, isLate: () => boolean, onEnd: () => void): void {
  const { methods = [], enders = [], setters = [], decoys = {} } = muting;
  for (const key of [...methods, ...enders]) {
    const real = (target as Target)[key];
    if (typeof real !== 'function') continue;
    (target as Target)[key] = (...args: unknown[]) => {
      if (!isLate()) return real.apply(target, args);
      if (enders.includes(key)) onEnd();
      discard(args[0]);
      const callback = args.at(-1);
      if (typeof callback === 'function') nextTick(callback);
      // False stops a pipe, which would otherwise pour an endless source into nothing.
      return key === 'write' ? false : target;
    };
  }
  for (const key of setters) intercept(target, key, isLate);
  for (const [key, value] of Object.entries(decoys)) intercept(target, key, isLate, { value });
}

const HEAD: Muting = {
  methods: [
    ...['setHeader', 'setHeaders', 'appendHeader', 'removeHeader'],
    ...['writeHead', 'flushHeaders', 'writeContinue', 'writeProcessing', 'writeEarlyHints'],
  ],
  setters: ['statusCode', 'statusMessage'],
};

const BODY: Muting = { methods: ['write', 'addTrailers'], enders: ['end'] };

/** A server with `rejectNonStandardBodyWrites` throws on a body for HEAD, and error handlers seldom check. */
function dropBody(res: ServerResponse): void {
  const end: (callback?: () => void) => ServerResponse = res.end;
  res.end = (...args: unknown[]) => end.call(res, args.find((arg) => typeof arg === 'function') as () => void);
}

export function muteResponse(
  res: ServerResponse,
  { mutesHead, mutesBody, isHandler }: Record<'mutesHead' | 'mutesBody' | 'isHandler', () => boolean>,
  onEnd: () => void,
): void {
  if (res.req?.method === 'HEAD') dropBody(res);
  mute(res, HEAD, mutesHead, onEnd);
  mute(res, BODY, mutesBody, onEnd);
  mute(res, { enders: ['destroy'] }, isHandler, onEnd);
  // Middleware that holds Node's own `write` can still call it after the end.
  res.on('error', () => {});
  mutePipes(res, mutesBody, onEnd);
}

/** An HTTP/2 handler can also begin its answer on the stream, which throws once ours has. */
export function muteStream(stream: ServerHttp2Stream, isLate: () => boolean, onEnd: () => void): void {
  mute(
    stream,
    { methods: ['respond', 'additionalHeaders'], enders: ['respondWithFile', 'respondWithFD'] },
    isLate,
    onEnd,
  );
  // Its callback would throw, with an error or without a stream.
  stream.pushStream = () => {};
}

export function mutePipes(target: Writable, isLate: () => boolean, onEnd: () => void): void {
  target.on('pipe', (source: Readable) => {
    if (!isLate()) return;
    onEnd();
    nextTick(() => {
      source.unpipe?.(target);
      discard(source);
    });
  });
}

/** By the time that a late handler writes to its socket or destroys it, the socket may carry another request. */
export function shieldSocket(req: IncomingMessage, isLate: () => boolean): void {
  const { socket } = req;
  const decoy: object = new Proxy(socket, {
    get: (_socket, key) => {
      if (key === 'destroy' || key === 'end' || key === 'write') return () => decoy;
      const value = Reflect.get(socket, key);
      return typeof value === 'function' && key !== 'constructor' ? value.bind(socket) : value;
    },
  });
  intercept(req, 'socket', isLate, { value: decoy });
}
