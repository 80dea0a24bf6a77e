// Whose limits a stall answers to, when it is in a callback of a stream, a socket or a pool.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { fixture, run } from './support/harness.mjs';
import { noPostgres, startPostgres } from './support/postgres.mjs';

const launch = (settings = {}) => run([fixture('blame.mjs'), JSON.stringify(settings)]);
const HANG = /^(kill|stall|interrupt)$/;

test.for([...['zlib', 'file', 'upstream', 'finish', 'close'].map((kind) => ['express', kind]), ['koa', 'finish']])(
  "%s: a hang in the request's own %s events names it, and is not interrupted",
  async ([framework, kind]) => {
    const app = await launch({ framework }).listening();
    app.request(`/own/${kind}`, { method: 'POST', body: 'text' });
    expect(await app.logs.seen({ type: HANG })).toMatchObject({
      type: expect.stringMatching(/^(kill|stall)$/),
      level: 'error',
      path: `/own/${kind}`,
      limit: 300,
    });
  },
);

test('so does a hang in a stream that its body is piped to', async () => {
  const app = await launch().listening();
  expect((await app.request('/own/pipe', { method: 'POST', body: 'text' })).status).toBe(503);
  expect(await app.logs.seen({ type: HANG })).toMatchObject({ path: '/own/pipe', limit: 300 });
});

test("a shared thing's callbacks never answer to its opener, and a hang after next() names its own request", async () => {
  const app = await launch().listening();
  for (const [index, kind] of ['socket-tick', 'socket-promise', 'child'].entries()) {
    app.connect().request(`/opener/${kind}`);
    await app.notes.seen({ event: 'opened' }, index + 1);
    expect(await app.request(`/borrower/${kind}`)).toMatchObject({ status: 200, body: '"done"' });
  }
  expect((await app.request('/next/socket-tick')).status).toBe(503);
  expect(await app.logs.seen({ type: HANG })).toMatchObject({ type: 'kill', path: '/next/socket-tick', limit: 600 });
});

test.skipIf(noPostgres)('behind connect-pg-simple, each request has its own deadline and its own limits', async () => {
  const database = await startPostgres();
  onTestFinished(database.stop);
  const client = new pg.Client(database.config);
  await client.connect();
  await client.query('CREATE TABLE session (sid varchar PRIMARY KEY, sess json NOT NULL, expire timestamp NOT NULL)');
  await client.end();
  const first = await launch({ pg: database.config }).listening();
  const headers = { cookie: (await first.request('/none')).headers['set-cookie'].split(';')[0] };
  // A fresh pool, whose one connection is opened by a request with a short limit.
  const app = await launch({ pg: database.config }).listening();
  app.connect().request('/session/opener', { headers });
  await app.notes.seen({ event: 'opened' });
  expect(await app.request('/session/own', { headers })).toMatchObject({ status: 200, body: 'true' });
  expect(app.logs.filter({ type: HANG })).toEqual([]);
});

test.for(['express', 'express4'])('%s: with its layers traced, a timeout still stops the chain', async (name) => {
  const app = await run([fixture('traced.cjs'), name]).listening();
  expect(await app.request('/users/7')).toMatchObject({ status: 200, body: 'traced, own' });
  expect(await app.request('/users/7?late=1')).toMatchObject({ status: 503, body: 'handled' });
  expect(await app.notes.seen({ event: 'resumed' })).toMatchObject({ id: '7' });
  await app.notes.seen({ event: 'span', status: 503, route: '/users/:id' });
  expect(app.notes.filter({ event: 'ran' })).toHaveLength(1);
  expect(app.notes.filter({ event: 'span', name: /^(router|request handler) / })).not.toEqual([]);
});

test('a pause at a breakpoint is not charged to the deadline', async () => {
  const app = await launch().listening();
  const debug = new WebSocket((await app.request('/inspector')).body);
  onTestFinished(() => debug.terminate());
  await once(debug, 'open');
  const enabled = new Promise((resolve) => debug.on('message', (data) => JSON.parse(data).id === 1 && resolve()));
  debug.send('{"id":1,"method":"Debugger.enable"}');
  await enabled;
  const response = app.request('/breakpoint');
  await app.logs.seen({ message: /paused in the debugger/ });
  // The pause itself: two deadlines.
  await sleep(2000);
  debug.send('{"id":2,"method":"Debugger.resume"}');
  expect(await response).toMatchObject({ status: 200, body: '{"expired":false}' });
});

test('an unanswered inject() does not keep the process alive once Fastify has closed', async () => {
  expect(await launch({ framework: 'inject' }).exited).toEqual({ code: 0, signal: null });
});

test("a handler's own enterWith() outlasts our call of it, and our context does not", async () => {
  const app = await run([fixture('own-storage.mjs')]).listening();
  const connection = app.connect();
  for (const path of ['/a', '/b']) {
    const { body } = await connection.request(path);
    expect(JSON.parse(body)).toEqual({ after: path, hasDeadline: false, afterAwait: path });
  }
});
