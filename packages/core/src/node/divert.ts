// The private parts of Node's HTTP parser by which a request is taken from a server before the server has seen it.
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Handle } from './http.ts';

export type OnIncoming = (req: IncomingMessage, keepAlive: boolean) => number;

interface Parser {
  constructor: { kOnExecute: number };
  onIncoming: OnIncoming;
  getCurrentBuffer(): Buffer;
  [callback: number]: (parsed: number) => void;
}

type HttpSocket = Socket & { parser?: Parser | null };

/** Tells the parser that what follows the head is another protocol, so that it stops there. */
const STOP_AFTER_HEAD = 2;

/** Puts `listener` in place of the function that makes a `request` or `upgrade` event of each head, and returns that. */
export function replaceOnIncoming({ parser }: HttpSocket, listener: OnIncoming): OnIncoming | undefined {
  const original = parser?.onIncoming;
  if (parser) parser.onIncoming = listener;
  return original;
}

/** Return this from such a listener. `done` gets what was read past the head, as latin1 text, before any other read. */
export function divert(socket: HttpSocket, done: (rest: string) => void): number {
  const parser = socket.parser as Parser;
  parser[parser.constructor.kOnExecute] = (parsed) => done(parser.getCurrentBuffer().toString('latin1', parsed));
  return STOP_AFTER_HEAD;
}

/** The client's address, for a connection that has no socket yet. A pipe has none. */
export function peerOf(handle: Handle & { getpeername?(out: object): number }): string | undefined {
  const peer: { address?: string } = {};
  handle.getpeername?.(peer);
  return peer.address;
}
