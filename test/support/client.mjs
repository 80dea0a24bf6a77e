// A strict HTTP/1.1 client on a bare socket: it never retries, and it notices every stray byte.
import { connect } from 'node:net';

export function toWire(path, { method = 'GET', headers = {}, json, body = json && JSON.stringify(json) } = {}) {
  const all = {
    host: 'test',
    ...(json && { 'content-type': 'application/json' }),
    ...(body !== undefined && { 'content-length': Buffer.byteLength(body) }),
    ...headers,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  return `${method} ${path} HTTP/1.1\r\n${lines.join('')}\r\n${body ?? ''}`;
}

function readChunks(text) {
  let body = '';
  for (let at = 0; ; ) {
    const end = text.indexOf('\r\n', at);
    const size = Number.parseInt(text.slice(at, end), 16);
    if (end < 0 || text.length < end + size + 4) return undefined;
    body += text.slice(end + 2, end + 2 + size);
    at = end + size + 4;
    if (size === 0) return { body, length: at };
  }
}

export class Connection {
  /** Bytes that belong to no complete response. */
  unparsed = '';
  isClosed = false;
  #waiting = [];

  constructor(address, localAddress) {
    this.socket = connect(
      typeof address === 'string'
        ? { path: address }
        : { host: address.address, port: address.port, noDelay: true, localAddress },
    );
    this.socket.setEncoding('latin1').on('data', (text) => {
      this.unparsed += text;
      while (this.#waiting.length > 0 && this.#parse());
    });
    this.socket.on('error', (error) => {
      this.error = error.code;
    });
    this.closed = new Promise((resolve) => {
      this.socket.on('close', () => {
        this.isClosed = true;
        for (const waiter of this.#waiting.splice(0)) waiter.resolve(this.#lost());
        resolve();
      });
    });
  }

  /** The next response. Its `status` is `'closed'` if the connection ends first. */
  response(method = 'GET') {
    if (this.isClosed) return Promise.resolve(this.#lost());
    return new Promise((resolve) => this.#waiting.push({ resolve, method, sentAt: performance.now() }));
  }

  request(path, options) {
    const response = this.response(options?.method);
    this.socket.write(toWire(path, options), 'latin1');
    return response;
  }

  close() {
    this.socket.destroy();
  }

  #lost() {
    return { status: 'closed', error: this.error, partial: this.unparsed, at: performance.now() };
  }

  #parse() {
    const split = this.unparsed.indexOf('\r\n\r\n');
    if (split < 0) return false;
    const [first, ...lines] = this.unparsed.slice(0, split).split('\r\n');
    const status = /^HTTP\/1\.1 \d{3} /.test(first) ? Number(first.slice(9, 12)) : `garbage: ${first}`;
    const headers = Object.fromEntries(
      lines.map((line) => line.split(/: (.*)/)).map(([name, value]) => [name.toLowerCase(), value]),
    );
    const rest = this.unparsed.slice(split + 4);
    const length = this.#waiting[0].method === 'HEAD' ? 0 : Number(headers['content-length'] ?? 0);
    const content = headers['transfer-encoding']
      ? readChunks(rest)
      : rest.length >= length && { body: rest.slice(0, length), length };
    if (!content) return false;
    this.unparsed = rest.slice(content.length);
    const { resolve, sentAt } = this.#waiting.shift();
    const at = performance.now();
    resolve({
      status,
      headers,
      body: content.body,
      pid: Number(headers['x-pid']) || undefined,
      at,
      elapsed: at - sentAt,
    });
    return true;
  }
}

export async function request(address, path, options) {
  const connection = new Connection(address);
  const response = await connection.request(path, options);
  connection.close();
  return response;
}
