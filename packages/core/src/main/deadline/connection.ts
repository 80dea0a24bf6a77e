import type { Socket } from 'node:net';
import { beforeClose, type Handle, handleOf } from '../../node/http.ts';

const CONNECTION = Symbol('stallguard.connection');

export interface Closable {
  connectionClosing(): void;
}

/** A socket whose descriptor the sentinel may use, and the requests that have lent it that right. */
export class Connection {
  readonly fd: number;
  readonly isEncrypted: boolean;
  /** Set when the primary holds a copy. */
  ticket = 0;
  isClosed = false;
  /** One at a time on HTTP/1. */
  readonly #requests: Closable[] = [];

  static of(socket: Socket & { [CONNECTION]?: Connection }): Connection | undefined {
    const known = socket[CONNECTION];
    if (known) return known;
    const handle = handleOf(socket);
    if (!handle) return undefined;
    socket[CONNECTION] = new Connection(handle, 'encrypted' in socket);
    return socket[CONNECTION];
  }

  private constructor(handle: Handle, isEncrypted: boolean) {
    this.fd = handle.fd;
    this.isEncrypted = isEncrypted;
    beforeClose(handle, () => {
      this.isClosed = true;
      for (const request of this.#requests) request.connectionClosing();
    });
  }

  add(request: Closable): void {
    this.#requests.push(request);
  }

  delete(request: Closable): void {
    const last = this.#requests.pop() as Closable;
    if (last !== request) this.#requests[this.#requests.indexOf(request)] = last;
  }
}

const pipelines = new WeakMap<Socket, Set<() => void>>();

/**
 * Node does not tell a pipelined response that its socket has closed before its turn. One listener serves all that
 * wait on a socket, since there can be more than Node allows without a warning. Returns the way to cancel.
 */
export function onCloseWhileQueued(socket: Socket, listener: () => void): () => void {
  const listeners = pipelines.get(socket) ?? new Set();
  if (!pipelines.has(socket)) {
    pipelines.set(socket, listeners);
    socket.once('close', () => {
      for (const each of listeners) each();
    });
  }
  listeners.add(listener);
  return () => listeners.delete(listener);
}
