// Memory and the number of series while a worker serves a million distinct URLs, half of which reach no route.
import { once } from 'node:events';
import { connect } from 'node:net';
import { fileURLToPath } from 'node:url';
import { listen } from '../test/fixtures/note.mjs';
import { CLI, Program, until } from '../test/support/process.mjs';
import { residentMb, table } from './tools.mjs';

const TOTAL = 1_000_000;
const STEPS = 5;
const PIPELINE = 100;
const TIME_LIMIT = 55_000;

async function serve() {
  const [{ default: fastify }, { deadline }] = await Promise.all([import('fastify'), import('stallguard/fastify')]);
  const app = fastify();
  await app.register(deadline, { timeout: '30s' });
  app.setNotFoundHandler((_request, reply) => reply.code(404).send('#'));
  app.get('/products/:id', (_request, reply) => reply.send('#'));
  app.get('/heap', () => globalThis.gc() ?? process.memoryUsage().heapUsed);
  await app.ready();
  listen(app.server);
}

/** Each answer has one `#`. */
async function send(socket, from) {
  const request = (id) => `GET /${id % 2 ? 'products' : id}/${id} HTTP/1.1\r\nhost: a\r\nx-request-id: ${id}\r\n\r\n`;
  socket.write(Array.from({ length: PIPELINE }, (_, index) => request(from + index)).join(''));
  await new Promise((resolve) => {
    let left = PIPELINE;
    socket.on('data', function count(text) {
      left -= text.split('#').length - 1;
      if (left === 0) resolve(socket.off('data', count));
    });
  });
}

async function measure(app) {
  const { message } = await app.logs.seen({ message: /^admin endpoints/ });
  const admin = (path) => fetch(`http://${message.split(' ').at(-1)}${path}`);
  const socket = connect(app.address.port, '127.0.0.1').setEncoding('latin1');
  await once(socket, 'connect');
  const end = Date.now() + TIME_LIMIT;
  const rows = [];
  for (let sent = 0; sent < TOTAL && Date.now() < end; ) {
    for (const next = sent + TOTAL / STEPS; sent < next && Date.now() < end; sent += PIPELINE) await send(socket, sent);
    const heap = (await app.request('/heap')).body / 2 ** 20;
    const { requests, workers } = await until(async () => {
      const stats = await (await admin('/status')).json();
      return stats.requests > sent + rows.length && stats;
    });
    const series = (await (await admin('/metrics')).text()).match(/^stallguard/gm).length;
    const sizes = [heap, residentMb(workers[0].pid), residentMb(app.pid)].map((size) => size.toFixed(1));
    rows.push([sent, requests - rows.length - 1, ...sizes, series]);
  }
  socket.destroy();
  return table(['Sent', 'Counted', "Worker's heap, MB", 'Worker, MB', 'Primary, MB', 'Series'], rows);
}

if (process.argv[2] === 'serve') {
  await serve();
} else {
  const app = new Program([CLI, '-w', 1, '--admin', 0, '--expose-gc', fileURLToPath(import.meta.url), 'serve']);
  try {
    console.log(await measure(await app.listening()));
  } finally {
    await app.kill();
  }
}
