// The private parts of Node's HTTP parser by which a request is taken from a server before the server has seen it.
import { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';

interface Parser {
  constructor: { kOnExecute: number };
  onIncoming(): number;
  getCurrentBuffer(): Buffer;
  [callback: number]: (parsed: number) => void;
}

type HttpSocket = Socket & { parser?: Parser | null };

/** Tells the parser that what follows the head is another protocol, so that it stops there. */
const STOP_AFTER_HEAD = 2;

/** Calls `listener` when a request's head has been parsed, ahead of the server. It leaves no frame beneath the app's. */
export function afterHead(listener: (req: IncomingMessage) => void): void {
  const prototype = IncomingMessage.prototype as unknown as {
    _addHeaderLines(this: IncomingMessage, lines: unknown, count: unknown): void;
  };
  const add = prototype._addHeaderLines;
  prototype._addHeaderLines = function (lines, count) {
    add.call(this, lines, count);
    // It is also called for trailers, and for a client's responses.
    if (this.url && !this.complete) listener(this);
  };
}

/** From that listener: the server never sees the request. `done` gets what was read past the head, as latin1 text. */
export function divert(socket: HttpSocket, done: (rest: string) => void): void {
  const parser = socket.parser as Parser;
  parser.onIncoming = () => STOP_AFTER_HEAD;
  parser[parser.constructor.kOnExecute] = (parsed) => done(parser.getCurrentBuffer().toString('latin1', parsed));
}
