// What the guard costs a healthy request here, and in another built checkout. It uses no sockets, whose noise is larger
// than the difference: node bench/reports-cost.mjs <checkout>
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import { resolve } from 'node:path';
import { setImmediate as turn } from 'node:timers/promises';
import { inRepo } from '../test/support/process.mjs';
import { quantile, table } from './tools.mjs';

const ROUNDS = 1500;
const BATCH = 300;
const HEADERS = {
  'No ids': {},
  'Request and trace ids': {
    'x-request-id': '3f2b8c1e-7d4a-4e9b-a6c5-0f1e2d3c4b5a',
    traceparent: '00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01',
  },
};

/** Answers each message with the microseconds that a request took in one batch. */
async function serve(checkout, kind) {
  const { createGuard, routed } = await import(resolve(checkout, 'packages/core/dist/adapter.mjs'));
  const guard = createGuard({ attach() {} }, '30s');
  const socket = new Socket();
  const exchange = () => {
    const req = Object.assign(new IncomingMessage(socket), {
      method: 'GET',
      url: '/products/7',
      headers: HEADERS[kind],
    });
    const res = new ServerResponse(req);
    res.socket = null;
    guard(req, res, req, () => {
      routed(res, '/products/:id');
      res.end();
    });
    res.emit('socket');
    res.emit('close');
  };
  process.on('message', async () => {
    const start = performance.now();
    for (let count = 1; count <= BATCH; count++) {
      exchange();
      if (count % 100 === 0) await turn();
    }
    process.send((1000 * (performance.now() - start)) / BATCH);
  });
  process.send('ready');
}

async function compare(kind, checkouts) {
  const children = checkouts.map((checkout) => fork(new URL(import.meta.url), [checkout, kind]));
  const samples = checkouts.map(() => []);
  try {
    await Promise.all(children.map((child) => once(child, 'message')));
    for (let round = 0; round < ROUNDS; round++)
      for (const [index, child] of children.entries()) {
        child.send('go');
        samples[index].push(...(await once(child, 'message')));
      }
  } finally {
    for (const child of children) child.kill();
  }
  // Whatever else runs on the machine only ever adds time.
  const [here, there] = samples.map((each) => quantile(each, 0.1));
  return [kind, ...[here, there, here - there].map((cost) => cost.toFixed(2))];
}

const [checkout, kind] = process.argv.slice(2);
if (!checkout) throw new Error('Name a built checkout to compare with');
if (kind) {
  await serve(checkout, kind);
} else {
  const rows = [];
  for (const each of Object.keys(HEADERS)) rows.push(await compare(each, [inRepo(''), checkout]));
  console.log(table(['µs a request', 'Here', 'There', 'Difference'], rows));
}
