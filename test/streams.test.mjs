// `--deadline` on HTTP/2 handlers that take the `stream` event.
import { once } from 'node:events';
import { connect } from 'node:http2';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { credentials, makeGenericClientConstructor, status } from '@grpc/grpc-js';
import { expect, onTestFinished, test } from 'vitest';
import { SERVICE } from './fixtures/unchanged/service.mjs';
import { command, folderWith, urlOf } from './support/command.mjs';
import { fixture, times, until } from './support/harness.mjs';

const STREAMS = fixture('unchanged/streams.mjs');
const DEADLINE = 700;
const FILE_SIZE = 1 << 20;

async function start({ flags = [], BOTH } = {}) {
  const env = { BOTH, FILE: join(folderWith({ large: 'x'.repeat(FILE_SIZE) }), 'large') };
  const app = await command(1, ['--deadline', DEADLINE, ...flags, STREAMS, 'core'], { env });
  const session = connect(urlOf(app)).on('error', () => {});
  onTestFinished(() => session.destroy());
  /** `meanwhile` runs before the body is read. */
  app.ask = async (path, method = 'GET', meanwhile) => {
    const stream = session.request({ ':path': path, ':method': method });
    let trailers;
    stream.on('trailers', (headers) => (trailers = headers));
    const [[headers]] = await Promise.all([once(stream, 'response'), meanwhile?.(stream)]);
    return { status: headers[':status'], body: await text(stream), trailers };
  };
  app.session = session;
  return app;
}

test('a wait gets 503, and healthy streams on its connection outlast the deadline', async () => {
  const app = await start();
  const trickle = async (stream) => {
    for (let i = 0; i < 10; i++) await sleep(DEADLINE / 5, stream.write('ab'));
    stream.end();
  };
  const [file, ...others] = await Promise.all([
    app.ask('/file', 'GET', () => sleep(2 * DEADLINE)),
    app.ask('/never'),
    app.ask('/never', 'HEAD'),
    app.ask(`/late?ms=${2 * DEADLINE}`),
    app.ask('/ok', 'HEAD'),
    app.ask(`/trailers?ms=${2 * DEADLINE}`),
    app.ask('/upload', 'POST', trickle),
  ]);
  expect([file.status, file.body.length]).toEqual([200, FILE_SIZE]);
  expect(others).toMatchObject([
    { status: 503, body: 'Deadline Exceeded' },
    { status: 503, body: '' },
    { status: 503, body: 'Deadline Exceeded' },
    { status: 200 },
    { status: 200, body: 'first last', trailers: { own: 'yes' } },
    { status: 200, body: '20' },
  ]);
  await app.notes.seen({ event: 'file-closed' });
  await app.notes.seen({ event: 'aborted' }, 2);
  const stats = async () => JSON.parse((await app.ask('/open')).body);
  await until(async () => (await stats()).open === 1);
  expect((await stats()).timedOut).toBe(3);
  expect(app.logs.filter({ type: 'late-error' })).toEqual([]);
});

test('a late handler crashes nothing, leaks nothing, and never takes half a body for the whole', async () => {
  const app = await start();
  const endsAtAnswer = (stream) => void stream.once('response', () => stream.end()).write('half');
  const headless = app.session.request({ ':path': '/headless' }).on('error', () => {});
  const answers = await Promise.all([
    ...['/late-push', '/late-pipeline', '/late-fd', '/missing'].map((path) => app.ask(path)),
    app.ask('/store', 'POST', endsAtAnswer),
    app.ask('/store', 'POST', (stream) => void stream.write('half')),
    new Promise((resolve) => headless.resume().on('close', resolve)),
  ]);
  expect(answers.slice(0, -1)).toEqual(times(6, () => ({ status: 503, body: 'Deadline Exceeded' })));
  await app.notes.seen({ event: 'stored', outcome: 'ECONNRESET' }, 2);
  await app.notes.seen({ event: 'fd-closed' });
  await app.notes.seen({ event: 'survived' }, 2);
  expect(await app.ask('/echo', 'POST', (stream) => void stream.end('hello'))).toMatchObject({ body: 'hello' });
  await until(async () => JSON.parse((await app.ask('/open')).body).open === 1);
  expect(app.notes.filter({ event: 'listening' })).toHaveLength(1);
  expect(app.logs.filter({ text: /Warning/ })).toEqual([]);
});

test('nor does one on a server that has a request listener too', async () => {
  const app = await start({ BOTH: '1' });
  expect((await app.ask('/late-push')).status).toBe(503);
  await app.notes.seen({ event: 'survived' });
});

test('a client that leaves aborts the signal, and is no timeout', async () => {
  const app = await start({ flags: ['--deadline', '1m'] });
  const stream = app.session.request({ ':path': '/never' });
  await app.ask('/ok');
  stream.close();
  await app.notes.seen({ event: 'aborted' });
  expect(JSON.parse((await app.ask('/open')).body)).toMatchObject({ timedOut: 0, open: 1 });
});

test('a hang is interrupted when asked', async () => {
  const app = await start({ flags: ['--interrupt'] });
  expect((await app.ask('/spin')).status).toBe(503);
  await app.logs.seen({ type: 'interrupt', path: '/spin' });
});

test('a hang in a body listener is blamed on its request', async () => {
  const app = await start();
  for (const path of ['/never', '/spin-on-data'])
    app.session
      .request({ ':path': path, ':method': 'POST' })
      .on('error', () => {})
      .end('a');
  expect(await app.logs.seen({ type: 'kill' })).toMatchObject({ method: 'POST', path: '/spin-on-data' });
});

test('an unchanged gRPC server answers a wait and a hang, and serves on', { tags: 'portable' }, async () => {
  const config = { deadline: DEADLINE, routes: { '/shop.Stock/Watch': false } };
  const cwd = folderWith({ 'stallguard.config.json': JSON.stringify(config) });
  const app = await command(1, [STREAMS, 'grpc'], { cwd });
  const Client = makeGenericClientConstructor(SERVICE, 'Stock');
  const client = new Client(`127.0.0.1:${app.address.port}`, credentials.createInsecure(), {
    'grpc.enable_http_proxy': 0,
  });
  onTestFinished(() => client.close());
  const ask = (request) =>
    new Promise((resolve) => client.ask(request, (error, reply) => resolve(error?.code ?? reply)));
  const ms = 2 * DEADLINE;
  expect(await Promise.all([ask({ ms: 1 }), ask({ ms }), client.watch({ ms }).toArray()])).toEqual([
    { ms: 1 },
    status.UNAVAILABLE,
    [{ n: 1 }],
  ]);
  await app.notes.seen({ event: 'responded', ms });
  expect(await ask({ spins: true })).toBe(status.UNAVAILABLE);
  expect(await app.logs.seen({ type: 'kill' })).toMatchObject({ path: '/shop.Stock/Ask' });
  await app.listening(2);
  await until(async () => (await ask({ ms: 2 })).ms === 2);
});
