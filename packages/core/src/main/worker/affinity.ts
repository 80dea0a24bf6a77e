// Decides which worker a request belongs with: the one that has its socket.io session, or under `sticky` its client's.
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { setTimeout } from 'node:timers';
import { checksum } from '../../shared/client.ts';
import { preceded } from '../../shared/preceded.ts';
import type { Destination, WorkerConfig } from '../../shared/protocol.ts';
import { detached, nextTick } from '../loop/context.ts';
import type { PrimaryLink } from '../outside/primary-link.ts';

/** Longer than any id that engine.io makes. */
const SESSION_IN_URL = /[?&]sid=([^&]{1,200})(?:&|$)/;

/** A handshake's answer is far smaller. */
const LARGEST_HANDSHAKE = 4096;

/** Calls `listener` before the end of a small response is written. */
function readBody(res: ServerResponse, listener: (body: Buffer) => void): void {
  const chunks: Buffer[] = [];
  let size = 0;
  const keep = (chunk?: unknown): void => {
    if (typeof chunk !== 'string' && !Buffer.isBuffer(chunk)) return;
    size += chunk.length;
    if (size <= LARGEST_HANDSHAKE) chunks.push(Buffer.from(chunk));
  };
  res.write = preceded(res.write, keep) as ServerResponse['write'];
  res.end = preceded(res.end, (chunk) => {
    keep(chunk);
    if (size <= LARGEST_HANDSHAKE) listener(Buffer.concat(chunks));
  }) as ServerResponse['end'];
}

/** The fields of engine.io's first packet. Its JSONP form has the quotes escaped. */
function readHandshake(body: Buffer): { id: string; life: number } | undefined {
  let text = String(body);
  try {
    text = process.getBuiltinModule('node:zlib').unzipSync(body).toString();
  } catch {
    // It was not compressed.
  }
  const field = (name: string): string | undefined => new RegExp(`"${name}\\\\?":\\\\?"?([^"\\\\,}]+)`).exec(text)?.[1];
  const id = field('sid');
  const life = Number(field('pingInterval')) + Number(field('pingTimeout'));
  return id && life > 0 ? { id: encodeURIComponent(id), life: Math.min(life, 2 ** 31 - 1) } : undefined;
}

/** The header is taken on trust, since all that a client can choose with it is its worker. */
function clientOf({ headers, socket }: IncomingMessage): string | undefined {
  const named =
    headers['x-forwarded-for'] ?? headers['x-real-ip'] ?? /for="?([^";,]+)/i.exec(headers.forwarded ?? '')?.[1];
  // Some proxies add the client's port, which changes with each connection.
  return (
    String(named ?? '')
      .split(',')[0]
      ?.trim()
      .replace(/^(\[.*\]|[\d.]+):\d+$/, '$1') || socket.remoteAddress
  );
}

/** An address is the same client however a socket or a proxy has written it. */
function slotOf(client: string, workers: number): number {
  return (checksum(client.replace(/^::ffff:|[[\]]/g, '')) >>> 0) % workers;
}

export class Affinity {
  readonly #config: WorkerConfig;
  readonly #primary: PrimaryLink;
  /** This worker's sessions. Each is forgotten once it has not polled for as long as engine.io would wait. */
  readonly #sessions = new Map<string, NodeJS.Timeout>();

  constructor(config: WorkerConfig, primary: PrimaryLink) {
    this.#config = config;
    this.#primary = primary;
  }

  /** Where a client belongs, if that is another worker. */
  ofClient(address: string | undefined): Destination | undefined {
    const { sticky, slot: own, workers } = this.#config;
    const slot = sticky && address ? slotOf(address, workers) : own;
    return slot === own ? undefined : { slot };
  }

  /** Where a request belongs, if that is another worker. Call it for each, before the app has it. */
  ofRequest(req: IncomingMessage): Destination | undefined {
    const session = isEngine(req) && SESSION_IN_URL.exec(req.url as string)?.[1];
    if (session) return this.#sessions.get(session)?.refresh() ? undefined : { session };
    return this.#config.sticky ? this.ofClient(clientOf(req)) : undefined;
  }

  /** Notes the session, if the answer to this request of engine.io's opens one. Call it before the server has it. */
  learnFrom(req: IncomingMessage): void {
    if (SESSION_IN_URL.test(req.url as string)) return;
    const { server } = req.socket as unknown as { server: Server };
    const listen = (own: IncomingMessage, res: ServerResponse): void => {
      if (own === req) readBody(res, (body) => this.#open(body));
    };
    server.prependListener('request', listen);
    nextTick(() => server.off('request', listen));
  }

  /** The primary is told before the client, which may next come to any worker. */
  #open(body: Buffer): void {
    const { id, life } = readHandshake(body) ?? {};
    if (!id || this.#sessions.has(id)) return;
    const forget = (): void => {
      this.#sessions.delete(id);
      this.#primary.tell({ type: 'session', id, isOpen: false });
    };
    this.#sessions.set(
      id,
      detached(() => setTimeout(forget, life).unref()),
    );
    this.#primary.tell({ type: 'session', id, isOpen: true });
  }
}

/** Whether a request is for engine.io, beneath socket.io, on whatever path that is mounted. */
export function isEngine({ url }: IncomingMessage): boolean {
  return url?.includes('EIO=') === true;
}
