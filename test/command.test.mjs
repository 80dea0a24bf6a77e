// `--deadline` and `stallguard/register`, on apps with no word of stallguard and on apps with an adapter inside.
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:http2';
import { get } from 'node:https';
import { describe, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { APPS, certificate, command, folderWith, PLAIN, urlOf } from './support/command.mjs';
import { fixture, inRepo, run, sample, statuses } from './support/harness.mjs';

test('an unchanged server answers a wait and a hang, and its other traffic is unharmed', async () => {
  const response = '{"status":504,"body":"late"}';
  const app = await command(1, ['--deadline', '500ms', '--response', response, '--admin', 0, PLAIN]);
  const socket = new WebSocket(urlOf(app, 'ws'));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  const expecting = async (path) => {
    const req = request(urlOf(app) + path, { method: 'POST', headers: { expect: '100-continue' }, agent: false });
    req.on('continue', () => req.end('body')).on('error', () => {});
    return (await once(req, 'response'))[0].resume().statusCode;
  };
  expect(
    await Promise.all([
      ...['/never', '/stream?ms=900', '/throw?ms=700'].map((path) => app.request(path)),
      ...['/ok', '/never'].map(expecting),
    ]),
  ).toMatchObject([{ status: 504, body: 'late' }, { status: 200, body: 'first last' }, { status: 504 }, 200, 504]);
  await app.logs.seen({ type: 'late-error', path: '/throw' });
  socket.send('still here');
  expect(String((await once(socket, 'message'))[0])).toBe('still here');

  expect(await app.request('/spin?token=secret')).toMatchObject({ status: 504, body: 'late' });
  const kill = await app.logs.seen({ type: 'kill' });
  expect(kill).toMatchObject({ path: '/spin', limit: 500 });
  expect(kill.stack[0]).toMatch(/hangs\.mjs/);
  expect((await app.request('/ok')).status).toBe(200);
});

test.each(sample(['https', 'h2c', 'h2'], ['h2']))('the preload guards %s', async (protocol) => {
  const env = { ...(await certificate()), STALLGUARD_DEADLINE: '400ms', STALLGUARD_INTERRUPT: '1' };
  const preload = protocol === 'h2c' ? '--require' : '--import';
  const app = await run([preload, 'stallguard/register', PLAIN, protocol], { env }).listening();
  const url = urlOf(app, protocol === 'h2c' ? 'http' : 'https');
  const statusOf = async (path) => {
    if (protocol === 'https')
      return (await once(get(url + path, { rejectUnauthorized: false }), 'response'))[0].resume().statusCode;
    const session = connect(url, { rejectUnauthorized: false }).on('error', () => {});
    onTestFinished(() => session.destroy());
    return (await once(session.request({ ':path': path }), 'response'))[0][':status'];
  };
  expect([await statusOf('/never'), await statusOf('/spin'), await statusOf('/ok')]).toEqual([503, 503, 200]);
  await app.logs.seen({ type: 'interrupt', path: '/spin' });
});

test.each(sample(['express', 'koa', 'fastify', 'hono'], ['express', 'hono']))(
  'the %s adapter takes over the same deadline',
  async (framework) => {
    const env = { STALLGUARD_DEADLINE: '700ms', STALLGUARD_INTERRUPT: 'true' };
    const app = await run(['--import', 'stallguard/register', fixture('takeover.mjs'), framework], { env }).listening();
    const seen = JSON.parse((await app.request('/clock')).body);
    expect(seen).toMatchObject({ isSame: true, open: 1 });
    expect(seen.remaining).toBeLessThan(710);

    const handled = { status: 503, body: 'ERR_DEADLINE_EXCEEDED for acme' };
    expect(await Promise.all([app.request('/late'), app.request('/ahead')])).toMatchObject([
      handled,
      { status: 503, body: 'Deadline Exceeded' },
    ]);
    await app.notes.seen({ event: 'late-done' });
    expect(app.notes.filter({ event: 'last-step' })).toMatchObject([{ url: '/clock' }]);
    await app.logs.seen({ type: 'timeout', path: '/late', limit: 1000 });
    expect(await app.request('/spin')).toMatchObject(handled);
    expect(app.logs.filter({ type: 'timeout', path: '/late' })).toHaveLength(1);
  },
);

test('a tracer that was loaded first does not hide requests from the preload', async () => {
  const env = { STALLGUARD_DEADLINE: '200ms' };
  const preloads = ['--require', fixture('unchanged/tracer.cjs'), '--require', 'stallguard/register'];
  const app = await run([...preloads, PLAIN], { env }).listening();
  expect((await app.request('/never')).status).toBe(503);
  await app.notes.seen({ event: 'span', status: 503 });
});

test('routes give limits and interrupt by method and path', async () => {
  const routes = {
    'POST /reports/:id': '1m',
    '/exempt/*': false,
    'get /pure/spin/': { deadline: 300, interrupt: true },
  };
  const cwd = folderWith({ 'stallguard.config.json': JSON.stringify({ deadline: '400ms', routes }) });
  const app = await command(1, [PLAIN], { cwd });
  const slow = (method, path) => app.request(`${path}?ms=800`, { method });
  expect(
    await statuses([
      slow('POST', '/reports/7'),
      slow('POST', '/Reports/%zz/'),
      slow('POST', 'http://test/reports/7'),
      slow('GET', '/exempt/a/b'),
      slow('GET', '/reports/7'),
      slow('POST', '/reports/7/more'),
    ]),
  ).toEqual([200, 200, 200, 200, 503, 503]);
  expect((await app.request('/pure/spin', { method: 'HEAD' })).status).toBe(503);
  await app.logs.seen({ type: 'interrupt', path: '/pure/spin', limit: 300 });
});

test('a hang in the router gets its 503, and the log has the path', async () => {
  const app = await command(1, ['--deadline', 500, APPS, 'old-express']);
  expect((await app.request(`/flights/${'-'.repeat(100_000)}/x`)).status).toBe(503);
  expect(await app.logs.seen({ type: 'kill' })).toMatchObject({
    path: expect.stringMatching(/^\/flights\/-/),
    limit: 500,
  });
});

describe.each(sample(['hono', 'yoga', 'nest'], []))('an unchanged %s app', (name) => {
  test('answers a wait and a hang, and serves on', async () => {
    const app = await command(1, ['--deadline', '1s', APPS, name]);
    const ask = (route) =>
      name === 'yoga'
        ? app.request('/graphql', { method: 'POST', json: { query: `{${route}}` } })
        : app.request(`/${route}`);
    for (const [route, status] of [
      ['ok', 200],
      ['never', 503],
      ['spin', 503],
      ['ok', 200],
    ])
      expect((await ask(route)).status).toBe(status);
    expect((await app.logs.seen({ type: 'kill' })).stack[0]).toMatch(/hangs\.mjs/);
  });
});

describe.each(sample(['NODE_OPTIONS'], []))('the preload in %s', (variable) => {
  test("leaves the primary's servers alone, and lets the command's flags win", async () => {
    const cwd = folderWith({
      'stallguard.config.mjs': `
        import { createServer } from 'node:http';
        export default {
          deadline: '1ms',
          primary() {
            const server = createServer((_req, res) => setTimeout(() => res.end(), 200));
            server.listen(0, '127.0.0.1', () => console.log(JSON.stringify({ event: 'primary', address: server.address() })));
          },
        };`,
    });
    const env = { [variable]: `--require ${inRepo('dist/register.cjs')}` };
    const app = await command(1, ['--deadline', '1s', PLAIN], { cwd, env });
    const primary = await app.notes.seen({ event: 'primary' });
    expect(await statuses([fetch(urlOf(primary)), app.request('/ok?ms=100'), app.request('/never')])).toEqual([
      200, 200, 503,
    ]);
  });
});
