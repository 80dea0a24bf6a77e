// Sends a connection on to the worker that its request belongs with, before the app has seen that request.
import { Server as HttpServer, type IncomingMessage } from 'node:http';
import type { Server } from 'node:net';
import { peerOf } from '../../node/channel.ts';
import { afterHead, divert } from '../../node/divert.ts';
import type { Handle } from '../../node/http.ts';
import type { Passage, WorkerConfig } from '../../shared/protocol.ts';
import type { Services } from '../deadline/watch.ts';
import type { PrimaryLink } from '../outside/primary-link.ts';
import { Affinity, isEngine } from './affinity.ts';
import type { Connections } from './connections.ts';
import { headOf } from './replay.ts';

type Parts = Pick<Services, 'keeper' | 'reporter'> & { readonly primary: PrimaryLink };

const NEEDS_STICKY = "socket.io is polling over TLS, where a request cannot move to its session's worker: set sticky";

export class Forwarding {
  readonly #parts: Parts;
  readonly #config: WorkerConfig;
  readonly #affinity: Affinity;
  readonly #connections: Connections;

  constructor(parts: Parts, config: WorkerConfig, connections: Connections) {
    this.#connections = connections;
    this.#parts = parts;
    this.#config = config;
    this.#affinity = new Affinity(config, parts.primary);
  }

  get #canSend(): boolean {
    return this.#parts.primary.channel?.carriesHandles === true;
  }

  /** TLS and HTTP/2 cannot move once a byte is read, so under `sticky` they go by address as they are accepted. */
  sendsUnread(server: Server, handle: Handle, { listener, to: chosen }: Passage): boolean {
    if (!this.#config.sticky || chosen || server instanceof HttpServer || !this.#canSend) return false;
    const to = this.#affinity.ofClient(peerOf(handle));
    // It is not in the ledger yet, so nobody else can take it.
    if (to) this.#parts.primary.tell({ type: 'connection', listener, origin: 'new', to }, handle, () => handle.close());
    return to !== undefined;
  }

  /** A request that is not engine.io's costs one search of its URL, unless `sticky` is on. */
  follow(): void {
    const { sticky } = this.#config;
    if (this.#canSend) afterHead((req) => (sticky || isEngine(req)) && this.#place(req));
  }

  #place(req: IncomingMessage): void {
    const { sticky, workers, moveConnections } = this.#config;
    const connection = this.#connections.of(req.socket);
    if (!connection) {
      if (!sticky && workers > 1 && 'encrypted' in req.socket) this.#parts.reporter.noticeOnce(NEEDS_STICKY);
      return;
    }
    const to = this.#affinity.ofRequest(req);
    if (to && connection.canForward(moveConnections))
      divert(req.socket, (rest) => this.#parts.keeper.forward(connection.slot, to, headOf(req) + rest));
    else if (isEngine(req)) this.#affinity.learnFrom(req);
  }
}
