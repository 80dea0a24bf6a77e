// The private parts of Node's HTTP server and sockets that we read or hook.
import { type IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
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

type Response = ServerResponse & { _header?: string | null; _headerSent?: boolean };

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

/** The headers set so far, read past any wrapper of the app's. */
export function headersOf(res: ServerResponse): Record<string, unknown> {
  return res instanceof ServerResponse ? ServerResponse.prototype.getHeaders.call(res) : {};
}

/** Writes with no turn of the loop, and past any wrapper of the app's. */
export function writeNow(socket: Socket, bytes: Buffer): void {
  if (!socket.writable) return;
  const { write, uncork } = Writable.prototype;
  write.call(socket, bytes, 'latin1');
  while (socket.writableCorked > 0) uncork.call(socket);
}
