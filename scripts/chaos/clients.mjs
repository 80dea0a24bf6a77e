import { setTimeout as sleep } from 'node:timers/promises';
import { Connection, toWire } from '../../test/support/client.mjs';

/** No fault holds a request for this long. */
const BOUND = 8000;

const METHODS = ['GET', 'GET', 'HEAD', 'POST', 'POST'];

export const STYLES = ['keep-alive', 'keep-alive', 'keep-alive', 'idle', 'slow', 'new', 'pipelined', 'byte-by-byte'];

/** Numbers the requests, and checks what comes back for each. */
export class Traffic {
  sent = 0;
  outcomes = {};
  violations = [];
  /** The requests that were told to retry, and so must not have run. */
  invited = [];
  /** The requests that got their own answer, and so must have run. */
  served = [];
  /** The requests whose write was acknowledged, and so must be in the store. */
  acknowledged = [];
  /** The requests that may never run twice. */
  posts = new Set();
  wrongAnswers = 0;

  /** Sends one request, and resolves with whether its connection can carry another. */
  async send(
    connection,
    { path = '/', query = '', method, write = (wire) => connection.socket.write(wire), isProxied },
  ) {
    const id = String(++this.sent);
    const response = connection.response(method);
    if (method === 'POST') this.posts.add(id);
    const timer = setTimeout(() => {
      this.violations.push(`request ${id} (${query}) got neither an answer nor a close`);
      connection.close();
    }, BOUND);
    await write(toWire(`${path}?id=${id}${query}`, { method, body: method === 'POST' ? id : undefined }));
    const { status, headers = {}, body, partial } = await response;
    clearTimeout(timer);

    const outcome =
      status === 503 && headers['retry-after']
        ? '503, never run'
        : status === 502 && isProxied
          ? 'closed, as 502 from nginx'
          : status;
    this.outcomes[outcome] = (this.outcomes[outcome] ?? 0) + 1;
    if (status === 200) this.served.push(id);
    if (outcome === '503, never run') this.invited.push(id);
    const echo = method === 'HEAD' ? headers['x-id'] : body;
    if (status === 200 && echo !== id) this.#wrong(`request ${id} got the answer to ${echo}`);
    if (status === 200 && path === '/') {
      this.acknowledged.push(id);
      if (headers['x-total'] !== '100') this.#wrong(`request ${id} saw a total of ${headers['x-total']}, not 100`);
    }
    if (partial) this.violations.push(`request ${id} got part of an answer: ${partial.slice(0, 80)}`);
    if (![200, 503, 'closed'].includes(status) && outcome === status)
      this.violations.push(`request ${id} got ${status}`);
    return status !== 'closed' && headers.connection !== 'close';
  }

  #wrong(violation) {
    this.wrongAnswers++;
    this.violations.push(violation);
  }

  async runClient({ style, address, random, isDone }) {
    const isProxied = typeof address === 'string';
    while (!isDone()) {
      const connection = new Connection(address);
      const write = async (wire) => {
        for (const byte of wire)
          if (!connection.isClosed && connection.socket.write(byte) && random.chance(0.2)) await sleep(1);
      };
      const one = () =>
        this.send(connection, {
          isProxied,
          method: random.pick(METHODS),
          // A slow client nearly always has a request begun, for a kill to answer or replay.
          query: style === 'slow' || random.chance(0.03) ? `&ms=${random.between(1, style === 'slow' ? 150 : 30)}` : '',
          ...(style === 'byte-by-byte' && { write }),
        });
      let isOpen = true;
      while (isOpen && !isDone()) {
        isOpen =
          (await Promise.all(Array.from({ length: style === 'pipelined' ? 4 : 1 }, one))).every(Boolean) &&
          style !== 'new';
        // Idle connections are the ones that move.
        if (style === 'idle') await sleep(random.between(0, 200));
        if (connection.unparsed && !connection.isClosed) {
          this.violations.push(`stray bytes: ${connection.unparsed.slice(0, 80)}`);
          isOpen = false;
        }
      }
      connection.close();
    }
  }
}
