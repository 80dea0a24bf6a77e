// Sends a connection on to the worker that its request belongs with, before the app has seen that request.
import { Server as HttpServer, type IncomingMessage } from 'node:http';
import type { Server } from 'node:net';
import { divert, type OnIncoming, peerOf, replaceOnIncoming } from '../../node/divert.ts';
import type { Handle } from '../../node/http.ts';
import type { Passage, WorkerConfig } from '../../shared/protocol.ts';
import type { Services } from '../deadline/watch.ts';
import type { PrimaryLink } from '../outside/primary-link.ts';
import type { Accepted } from './accepted.ts';
import { Affinity, isEngine } from './affinity.ts';
import { headOf } from './replay.ts';

type Parts = Pick<Services, 'keeper' | 'reporter'> & { readonly primary: PrimaryLink };

const NEEDS_STICKY =
  "socket.io is polling over a connection that cannot move to its session's worker, such as one with TLS: set sticky";

export class Forwarding {
  readonly #parts: Parts;
  readonly #config: WorkerConfig;
  readonly #affinity: Affinity;
  readonly #unfollowed = new WeakSet<Server>();

  constructor(parts: Parts, config: WorkerConfig) {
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

  follow(connection: Accepted, server: HttpServer, { bytes }: Passage): void {
    const { sticky, moveConnections } = this.#config;
    // A request that came with its connection has been placed already.
    let mayMove = !bytes;
    const original = replaceOnIncoming(connection.socket, (req, keepAlive) => {
      const isFree = mayMove;
      mayMove = moveConnections;
      const deliver = original as OnIncoming;
      if (!sticky && !isEngine(req)) return deliver(req, keepAlive);
      const to = this.#affinity.ofRequest(req);
      if (to && isFree && connection.hasOneRequest && this.#canSend)
        return divert(connection.socket, (rest) => this.#parts.keeper.forward(connection.slot, to, headOf(req) + rest));
      return isEngine(req) ? this.#affinity.serve(server, req, () => deliver(req, keepAlive)) : deliver(req, keepAlive);
    });
    if (!original) this.#warnOfPolling(server);
  }

  #warnOfPolling(server: Server): void {
    if (this.#config.sticky || this.#config.workers === 1 || this.#unfollowed.has(server)) return;
    this.#unfollowed.add(server);
    // engine.io listens for both. A first `request` listener would change how an HTTP/2 server works.
    if (server.listenerCount('upgrade') === 0 || server.listenerCount('request') === 0) return;
    server.on('request', (req: IncomingMessage) => {
      if (isEngine(req)) this.#parts.reporter.noticeOnce(NEEDS_STICKY);
    });
  }
}
