// The private parts of Node's HTTP server and sockets that we read or hook.
import { type IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import { Writable } from 'node:stream';
import { preceded } from '../shared/preceded.ts';
import { symbolValues } from './internals.ts';

/** libuv's end of a socket. */
export interface Handle {
  readonly fd: number;
  close(callback?: () => void): void;
  reset?(callback?: () => void): number;
}

interface Parser {
  constructor: { kOnMessageBegin?: number };
  _consumed?: boolean;
  getCurrentBuffer(): Buffer;
  [callback: number]: () => void;
}

type HttpSocket = Socket & { _handle?: (Handle & { _parent?: Handle }) | null; parser?: Parser | null };

/** The handle that owns a socket's descriptor, beneath TLS if there is any. */
export function handleOf(socket: HttpSocket): Handle | undefined {
  const handle = socket._handle?._parent ?? socket._handle;
  return handle && handle.fd >= 0 ? handle : undefined;
}

/** Calls `listener` before the descriptor is closed, and so before its number can be reused. */
export function beforeClose(handle: Handle, listener: () => void): void {
  handle.close = preceded(handle.close, listener);
  handle.reset &&= preceded(handle.reset, listener);
}

const TAKEN = Symbol('stallguard.taken');

type Response = ServerResponse & {
  _header?: string | null;
  _headerSent?: boolean;
  _implicitHeader?(): void;
  [TAKEN]?: true;
};

interface Prototype {
  _storeHeader(this: Response, line: string, headers: unknown): void;
  _send(this: Response, data: unknown, encoding: unknown, callback: unknown, length: unknown): boolean;
}

const prototype = ServerResponse.prototype as unknown as Prototype;

/** Calls `listener` before an HTTP/1 response's head is put together, however the response was started. */
export function beforeHead(listener: (res: ServerResponse) => void): void {
  const storeHeader = prototype._storeHeader;
  prototype._storeHeader = function (line, headers) {
    listener(this);
    storeHeader.call(this, line, headers);
  };
}

/** Calls `listener` before the first byte of an HTTP/1 response is written. */
export function beforeFirstByte(listener: (res: ServerResponse) => void): void {
  const send = prototype._send;
  prototype._send = function (data, encoding, callback, length) {
    if (!this._headerSent) listener(this);
    return send.call(this, data, encoding, callback, length);
  };
}

/** `100 Continue` and early hints come before the response, and are no part of it. */
function isInterim(chunk: unknown): boolean {
  return typeof chunk === 'string' && chunk.startsWith('HTTP/1.1 10') && !chunk.startsWith('HTTP/1.1 101');
}

/** Calls `listener` before the app writes to a response's socket itself, or takes the socket from the response. */
export function beforeSocketTaken(listener: (res: ServerResponse) => void): void {
  const take = (res: Response): void => {
    if (res[TAKEN] || !(res instanceof ServerResponse)) return;
    (res as Response)[TAKEN] = true;
    listener(res);
  };
  const methods = Socket.prototype as unknown as Record<string, (...args: unknown[]) => unknown>;
  for (const name of ['write', 'end']) {
    const method = methods[name] as (...args: unknown[]) => unknown;
    methods[name] = function (this: { _httpMessage?: Response | null }, chunk, encoding, callback) {
      const res = this._httpMessage;
      // Node marks the head as sent before it writes it.
      if (res && !res._headerSent && chunk && typeof chunk !== 'function' && !isInterim(chunk)) take(res);
      return method.call(this, chunk, encoding, callback);
    };
  }
  const { detachSocket } = ServerResponse.prototype;
  ServerResponse.prototype.detachSocket = function (this: Response, socket) {
    if (!this._headerSent) take(this);
    detachSocket.call(this, socket);
  };
}

/** Whether a byte has been written, through the response or past it. */
export function hasBegun(res: Response): boolean {
  return res[TAKEN] === true || (res.headersSent && !unsentHead(res));
}

/** Takes back a head that was never sent, with what Node concluded from it. */
export function withdrawHead(res: Response): void {
  if (!unsentHead(res)) return;
  Object.assign(res, { _header: null, _hasBody: res.req.method !== 'HEAD', chunkedEncoding: false });
}

/** Calls `listener` when Node's own `write` or `end` finds that there is no head yet. */
export function beforeImplicitHead(res: Response, listener: () => void): void {
  res._implicitHeader &&= preceded(res._implicitHeader, listener);
}

/** Nothing more of this response reaches its socket. */
export function dropOutput(res: ServerResponse): void {
  Object.assign(res, { _send: () => true });
}

/** Node throws away a body that nobody has begun to read when the response ends. A late reader would find it empty. */
export function keepBody(req: IncomingMessage): void {
  if (req.complete && req.readableLength > 0) Object.assign(req, { _consuming: true });
}

/** Whether the request came through the server's `upgrade` event, so that Node no longer looks after its socket. */
export function isUpgrade(req: IncomingMessage & { upgrade?: boolean }): boolean {
  return req.upgrade === true;
}

/** The head that `writeHead` has put together and Node holds back until the body begins. `headersSent` is true then. */
export function unsentHead(res: Response): string | undefined {
  return (!res._headerSent && res._header) || undefined;
}

/** Calls `listener` at the first byte of each request. False when the socket has no HTTP/1 parser. */
export function onMessageBegin({ parser }: HttpSocket, listener: () => void): boolean {
  const index = parser?.constructor.kOnMessageBegin;
  if (!parser?._consumed || index === undefined || parser[index]) return false;
  parser[index] = listener;
  return true;
}

/** Whether the connection will stay open after this response, with nothing but the parser reading it. */
export function staysWithParser(socket: HttpSocket, res: ServerResponse): boolean {
  return socket.parser?._consumed === true && !(res as { _last?: boolean })._last && socket.writable;
}

/** Node takes the parser away from a socket that it hands to an `upgrade` or `connect` listener. */
export function isUpgraded(socket: HttpSocket): boolean {
  return socket.parser === null;
}

/** A parser that was interrupted never finishes its request, and would answer 400 to any further byte. */
export function abandonParser(req: IncomingMessage): void {
  // A `data` listener takes the socket from the parser.
  req.socket.removeAllListeners('data').on('data', () => {});
  if (req.complete) return;
  // Express waits for the end of the request before its default error page. No `end` event: the body is cut short.
  req.complete = true;
  req.readable = false;
}

/** Whether an async resource is the request's own parser, or the handle or first tick of its own HTTP/2 stream. */
export function deliversRequest(resource: object, req: IncomingMessage & { stream?: object }): boolean {
  const { socket, args } = resource as { socket?: object; args?: unknown[] };
  if (!req.stream || req.httpVersionMajor !== 2) return socket === req.socket;
  return (args ?? symbolValues(resource)).includes(req.stream);
}

/** The headers set so far, read past any wrapper of the app's. The probe asks, so no regex. */
export function headersOf(res: ServerResponse): Record<string, unknown> {
  const head = unsentHead(res);
  if (!head)
    return (res instanceof ServerResponse ? ServerResponse.prototype : Object.getPrototypeOf(res)).getHeaders.call(res);
  // Node does not always keep those that were given to `writeHead`.
  const headers: Record<string, string[]> = Object.create(null);
  for (const line of head.split('\r\n').slice(1, -2)) {
    const colon = line.indexOf(':');
    const name = line.slice(0, colon).toLowerCase();
    headers[name] = [...(headers[name] ?? []), line.slice(colon + 2)];
  }
  return headers;
}

/** Writes with no turn of the loop, and past any wrapper of the app's. */
export function writeNow(socket: Socket, bytes: Buffer): void {
  if (!socket.writable) return;
  const { write, uncork } = Writable.prototype;
  write.call(socket, bytes, 'latin1');
  while (socket.writableCorked > 0) uncork.call(socket);
}

/** The response that has the socket now. */
export function responseOn(socket: Socket & { _httpMessage?: ServerResponse | null }): ServerResponse | undefined {
  return socket._httpMessage ?? undefined;
}

/** Whether all of a response is with the kernel, and its connection stays open. */
export function isFlushed(res: ServerResponse & { _last?: boolean }): boolean {
  return res.writableEnded && res.writableLength === 0 && !res._last;
}

/** During a parser's callback: the bytes that it is working through, as latin1 text. */
export function bytesBeingParsed({ parser }: HttpSocket): string {
  return parser?.getCurrentBuffer().toString('latin1') ?? '';
}

/** Has the server parse bytes that another process read from this socket. */
export function feed(socket: Socket, bytes: string): void {
  socket.emit('data', Buffer.from(bytes, 'latin1'));
}

/** Stops reading, with none of the stream's events. The kernel keeps what arrives. */
export function stopReading(handle: Handle): void {
  (handle as Handle & { readStop(): void }).readStop();
}

/** Whether an HTTP/2 request has no body. */
export function endsAfterHeaders(req: IncomingMessage & { stream?: { endAfterHeaders: boolean } }): boolean {
  return req.stream?.endAfterHeaders ?? false;
}

/** Calls `listener` when the last of a response has been given to its socket, which is a tick or more before `finish`. */
export function onEnded(res: ServerResponse, listener: () => void): void {
  res.once('prefinish', listener);
}

/** For a wrapper of a prototype's `emit`. An inherited one is read at each call, since `node:domain` replaces it. */
export function holderOfEmit<E>(prototype: { emit: E }): { emit: E } {
  return Object.hasOwn(prototype, 'emit') ? { emit: prototype.emit } : Object.getPrototypeOf(prototype);
}
