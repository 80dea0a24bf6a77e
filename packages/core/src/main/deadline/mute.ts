// Makes the writes of a handler that has timed out do nothing. All of it is put on one object at its timeout, so a
// healthy request pays for none of it.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import { nextTick } from '../context.ts';

/** What to mute on a response, or on a framework's wrapper of one. */
export interface Muting {
  /** Ignored. They return their object. */
  methods?: string[];
  /** The same, and a call also shows that the handler has finished. */
  enders?: string[];
  /** Assignments to these are ignored. */
  setters?: string[];
  /** The handler reads these values in place of the real ones. */
  decoys?: Record<string, unknown>;
}

type Target = Record<string, unknown>;

function describe(target: object | null, key: string): PropertyDescriptor | undefined {
  return target
    ? (Object.getOwnPropertyDescriptor(target, key) ?? describe(Object.getPrototypeOf(target), key))
    : undefined;
}

function intercept(target: object, key: string, isLate: () => boolean, decoy?: unknown): void {
  const real = describe(target, key) ?? {};
  let { value } = real;
  Object.defineProperty(target, key, {
    configurable: true,
    enumerable: real.enumerable,
    get: () => (decoy !== undefined && isLate() ? decoy : real.get ? real.get.call(target) : value),
    set: (next) => {
      if (isLate()) return;
      if (real.set) real.set.call(target, next);
      else value = next;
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
      const callback = args.at(-1);
      if (typeof callback === 'function') nextTick(callback);
      // False stops a pipe, which would otherwise pour an endless source into nothing.
      return key === 'write' ? false : target;
    };
  }
  for (const key of setters) intercept(target, key, isLate);
  for (const [key, decoy] of Object.entries(decoys)) intercept(target, key, isLate, decoy);
}

const RESPONSE: Muting = {
  methods: [
    ...['setHeader', 'setHeaders', 'appendHeader', 'removeHeader', 'addTrailers'],
    ...['writeHead', 'flushHeaders', 'writeContinue', 'writeProcessing', 'writeEarlyHints', 'write'],
  ],
  enders: ['end'],
  setters: ['statusCode', 'statusMessage'],
};

export function muteResponse(
  res: ServerResponse,
  isLate: () => boolean,
  isHandler: () => boolean,
  onEnd: () => void,
): void {
  mute(res, RESPONSE, isLate, onEnd);
  mute(res, { enders: ['destroy'] }, isHandler, onEnd);
  res.on('pipe', (source: Readable) => {
    if (!isLate()) return;
    onEnd();
    // Paused for ever, the source would keep its file or socket open.
    nextTick(() => {
      source.unpipe?.(res);
      if (source.listenerCount('data') === 0) source.destroy?.();
    });
  });
}

/** Express destroys the socket on an error that comes after the response, and by then it may carry another request. */
export function shieldSocket(req: IncomingMessage, isLate: () => boolean): void {
  const { socket } = req;
  const decoy: object = new Proxy(socket, {
    get: (_socket, key) => {
      if (key === 'destroy' || key === 'end' || key === 'write') return () => decoy;
      const value = Reflect.get(socket, key);
      return typeof value === 'function' && key !== 'constructor' ? value.bind(socket) : value;
    },
  });
  intercept(req, 'socket', isLate, decoy);
}
