import type { Socket } from 'node:net';
import { beforeClose, type Handle, handleOf } from '../../node/http.ts';

const CONNECTION = Symbol('stallguard.connection');

/** Has put a socket's descriptor in the ledger. */
export interface Holder {
  withdrawOffer(): void;
}

/** A socket whose descriptor the sentinel may use, and those who must withdraw their offer of it before it closes. */
export class Connection {
  readonly fd: number;
  readonly isEncrypted: boolean;
  /** In a worker, the index of its slot in the ledger. */
  slotIndex = -1;
  isClosed = false;
  readonly #holders: Holder[] = [];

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
      for (const holder of [...this.#holders]) holder.withdrawOffer();
    });
  }

  add(holder: Holder): void {
    this.#holders.push(holder);
  }

  delete(holder: Holder): void {
    const last = this.#holders.pop() as Holder;
    if (last !== holder) this.#holders[this.#holders.indexOf(holder)] = last;
  }
}

const pipelines = new WeakMap<Socket, Set<() => void>>();

export function hasQueued(socket: Socket): boolean {
  return (pipelines.get(socket)?.size ?? 0) > 0;
}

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
