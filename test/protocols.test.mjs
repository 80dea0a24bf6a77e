// HTTPS and HTTP/2.
import { connect } from 'node:http2';
import { Agent, get } from 'node:https';
import { text } from 'node:stream/consumers';
import { generate } from 'selfsigned';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FRAMEWORKS, sample, start, statuses, until } from './support/harness.mjs';

const pems = await generate([{ name: 'commonName', value: 'localhost' }], { keySize: 2048 });
const tls = { key: pems.private, cert: pems.cert };
const trust = { ca: pems.cert, checkServerIdentity: () => undefined };

function https(app, agent = false) {
  return (path) =>
    new Promise((resolve) => {
      const answer = async (res) =>
        resolve({ status: res.statusCode, pid: res.headers['x-pid'], body: await text(res) });
      get({ host: '127.0.0.1', port: app.address.port, path, agent, ...trust }, answer).on('error', () =>
        resolve({ status: 'closed' }),
      );
    });
}

function http2(app, isSecure) {
  const session = connect(`${isSecure ? 'https' : 'http'}://127.0.0.1:${app.address.port}`, trust).on(
    'error',
    () => {},
  );
  onTestFinished(() => session.destroy());
  return (path, body) =>
    new Promise((resolve) => {
      const stream = session.request({ ':path': path, ...(body && { ':method': 'POST', 'content-type': 'a/b' }) });
      let status = 'closed';
      stream.on('response', (headers) => (status = headers[':status']));
      stream
        .on('error', () => {})
        .on('close', () => resolve({ status }))
        .resume()
        .end(body);
    });
}

describe.each(sample([...FRAMEWORKS, 'http'], ['koa']))('HTTPS on %s', (framework) => {
  test.each(sample([0, 1], [1]))('times out waits and interrupts hangs, with %i workers', async (workers) => {
    const app = await start({ framework, workers, tls, timeout: 300, options: { interrupt: true } });
    const request = https(app);
    expect((await request('/never')).status).toBe(503);
    const parked = request('/park?id=a');
    await app.notes.seen({ event: 'begin' });
    expect(await statuses([request('/hang?kind=handler'), parked])).toEqual([503, 200]);
    expect((await request('/hang?kind=await')).status).toBe(503);
    expect((await request('/ok')).status).toBe(200);
  });
});

const HTTP2 = ['fastify', 'koa', 'http'].flatMap((framework) =>
  [true, false].map((isSecure) => ({ framework, isSecure })),
);

describe.each(sample(HTTP2, [{ framework: 'fastify', isSecure: true }]))(
  'HTTP/2 on $framework, TLS $isSecure',
  ({ framework, isSecure }) => {
    test("only the culprit's stream fails", async () => {
      const app = await start({
        framework,
        http2: true,
        tls: isSecure ? tls : undefined,
        timeout: 300,
        options: { interrupt: true },
      });
      const request = http2(app, isSecure);
      expect(await statuses([request('/never'), request('/stream?ms=700')])).toEqual([503, 200]);
      for (const [kind, body] of [['handler'], ['await'], ['timer'], ['body-end', 'x'], ['body-data', 'x']]) {
        const parked = request(`/park?id=${kind}`);
        await app.notes.seen({ event: 'begin', id: kind });
        expect(await statuses([request(`/hang?kind=${kind}`, body), parked]), kind).toEqual([503, 200]);
      }
      expect((await request('/ok')).status).toBe(200);
      expect(app.logs.filter({ text: /Warning/ })).toEqual([]);
    });
  },
);

describe.each(sample([0, 1], [1]))('in a native stall, with %i workers', (workers) => {
  test('a TLS connection is closed', async () => {
    const app = await start({ workers, tls, timeout: 300 });
    expect((await https(app)('/burn?native=1&ms=1500')).status).toBe('closed');
    expect((await https(app)('/ok')).status).toBe(200);
  });

  test('an HTTP/2 connection is closed', async () => {
    const app = await start({ framework: 'fastify', workers, http2: true, timeout: 300 });
    expect((await http2(app)('/burn?native=1&ms=1500')).status).toBe('closed');
    expect((await http2(app)('/ok')).status).toBe(200);
  });
});

test('an idle TLS connection stays on its worker through a stall', async () => {
  const app = await start({ workers: 2, tls, timeout: '20s' });
  const [clients, pids] = [[], []];
  // The kernel decides which worker accepts. The first worker needs a second connection, to be the idle one.
  await until(async () => {
    const agent = new Agent({ keepAlive: true, ...trust });
    onTestFinished(() => agent.destroy());
    clients.push(https(app, agent));
    pids.push((await clients.at(-1)('/ok')).pid);
    return new Set(pids).size === 2 && pids.lastIndexOf(pids[0]) > 0;
  }, 'connections to both workers');
  const stall = clients[0]('/burn?ms=800');
  await until(async () => (await app.stats()).workers.some(({ state }) => state === 'stalled'));
  const answers = await Promise.all([stall, ...clients.slice(1).map((client) => client('/ok'))]);
  expect(answers.map(({ pid }) => pid)).toEqual(pids);
});

test('a TLS client that keeps its connection busy loses nothing in a reload', async () => {
  const app = await start({ workers: 1, tls });
  const agent = new Agent({ keepAlive: true, ...trust });
  onTestFinished(() => agent.destroy());
  app.child.kill('SIGHUP');
  const seen = new Set();
  for (let i = 0; i < 5000 && app.logs.filter({ message: /was replaced/ }).length === 0; i++)
    seen.add((await https(app, agent)('/sleep?ms=5')).status);
  expect(seen).toEqual(new Set([200]));
  expect(app.logs.filter({ message: /was replaced \(reload\)/ })).toHaveLength(1);
});
