// What an operator is told: events, counts by route, status and the admin port.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { request } from './support/client.mjs';
import { FRAMEWORKS, fixture, inRepo, sample, scratch, statuses, times } from './support/harness.mjs';
import { IDS, PLANTED, slowLine, startShop, TRACE_ID } from './support/shop.mjs';

const IDENTIFIED = { requestId: 'order-7', traceId: TRACE_ID, spanId: '00f067aa0ba902b7' };

const routeIn = ({ routes }, route) => routes.find((each) => each.route === route);

function sumOf(metrics, name) {
  const lines = metrics.split('\n').filter((line) => new RegExp(`^stallguard_${name}[{ ]`).test(line));
  return lines.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
}

describe.each(sample(FRAMEWORKS, ['express']))('on %s', (framework) => {
  test('counts agree with the clients through timeouts, kills and refusals, and events name the request', async () => {
    const app = await startShop({ framework, timeout: 400 });
    const seen = await statuses(times(60, (index) => app.request(`/stock/${index}?ms=9000`, IDS)));
    seen.push(...(await statuses(times(20, (index) => app.request(`/products/${index}`)))));
    seen.push((await app.request('/search?ms=60000', IDS)).status);
    await app.listening(2);
    const refusal = await app.request('/search?ms=60000', IDS);
    seen.push((await app.request('/native/1', IDS)).status);

    const stats = await app.stats(({ kills }) => kills === 2);
    expect(refusal.status).toBe(503);
    expect(seen.filter((status) => status === 200)).toHaveLength(20);
    expect(seen.filter((status) => status === 503)).toHaveLength(62);
    expect(stats).toMatchObject({ requests: 83, timedOut: 62, shed: 1 });
    expect(routeIn(stats, '/stock/:id')).toMatchObject({ requests: 60, timedOut: 60 });
    expect(routeIn(stats, '/search')).toMatchObject({ requests: 2, timedOut: 1, shed: 1 });
    expect(routeIn(stats, '/native/:id')).toMatchObject({ requests: 1, timedOut: 1, stalls: 1 });
    const metrics = await app.admin('metrics');
    for (const [name, count] of Object.entries({ requests: 83, timeouts: 62, shed: 1 }))
      expect([sumOf(metrics, `${name}_total`), sumOf(metrics, `route_${name}_total`)]).toEqual([count, count]);
    // The refusal is a cold worker's first request, which may count as a stall that ended.
    expect(routeIn(stats, '/search').stalls).toBeGreaterThanOrEqual(1);
    expect(metrics).toContain('\nstallguard_route_stops_total{method="GET",route="/search"} 1\n');
    expect(sumOf(metrics, 'route_response_seconds_count')).toBe(82);
    expect(await app.status()).toMatch(/83 requests, 62 timed out[\s\S]*\nGET \/stock\/:id +60 +60 /);

    const published = (type, route) => app.notes.seen({ event: 'published', type, route });
    expect(await published('timeout', '/stock/:id')).toMatchObject(IDENTIFIED);
    expect(await published('shed', '/search')).toMatchObject(IDENTIFIED);
    for (const route of ['/search', '/native/:id']) {
      const kill = await published('kill', route);
      expect(kill).toMatchObject({ ...IDENTIFIED, action: 'killed the worker (1 answered 503, 0 closed)' });
      expect([kill.pid, app.pid]).not.toContain(kill.publisher);
    }
    const [first, second, ...more] = app.notes.filter({ type: 'kill' }).map(({ stack }) => stack?.[0] ?? 'none');
    expect([first, more]).toEqual([expect.stringContaining(slowLine('search')), []]);
    // It has no stack, unless a probe landed on the way to the native call.
    expect(second).not.toContain(slowLine('search'));
  });
});

test('a request that was answered early in a stall counts as answered at the kill, and its event is published', async () => {
  const app = await startShop({ timeout: 500, options: { upstream: true } });
  const [waiter, culprit] = [app.connect(), app.connect()];
  for (const connection of [waiter, culprit]) await connection.request('/products/1');
  const waiting = waiter.request('/stock/1?ms=9000', { headers: { 'grpc-timeout': '300m' } });
  await culprit.request('/products/1');
  expect(await statuses([waiting, culprit.request('/native/1')])).toEqual([503, 503]);
  expect((await app.notes.seen({ type: 'kill' })).action).toBe('killed the worker (2 answered 503, 0 closed)');
  expect(app.notes.filter({ type: 'timeout', route: '/stock/:id' })).toHaveLength(1);
  expect(await app.stats(({ kills }) => kills === 1)).toMatchObject({ requests: 5, timedOut: 2 });
});

test('observe gives true durations, and counts them as observed', async () => {
  const { timeout, waits, blocks } = sample(
    { timeout: 1000, waits: [1200, 4000], blocks: [2000, 5000] },
    { timeout: 200, waits: [400, 1000], blocks: [1000] },
  );
  const app = await startShop({ timeout, options: { observe: true } });
  const answers = await Promise.all(waits.map((ms) => app.request(`/stock/1?ms=${ms}`)));
  for (const ms of blocks) answers.push(await app.request(`/search?ms=${ms}`));
  for (const [index, ms] of [...waits, ...blocks].entries()) {
    const { elapsed, route } = await app.logs.seen({ observed: true }, index + 1);
    expect([answers[index].status, route]).toEqual([200, index < waits.length ? '/stock/:id' : '/search']);
    expect(elapsed).toBeGreaterThan(0.75 * ms);
    expect(elapsed).toBeLessThan(answers[index].elapsed + 300);
  }
  const stats = await app.stats(({ observed }) => observed === answers.length);
  expect(routeIn(stats, '/stock/:id')).toMatchObject({ observed: waits.length, timedOut: 0 });
  expect(app.logs.filter({ observed: true })).toHaveLength(answers.length);
});

test('from a cold start, status ranks three slow routes and their lines, and suggests limits', async () => {
  const app = await startShop({ options: { observe: true } });
  expect(await app.status()).toContain('No requests yet.');
  for (const { method, path } of PLANTED) await app.request(path, { method });
  const connection = app.connect();
  for (let index = 0; index < 120; index++) await connection.request(`/products/${index}`);
  await app.stats(({ requests, lines }) => requests === 123 && lines.some(({ route }) => route === '/login'));

  const status = await app.status();
  expect(status).toMatch(
    new RegExp(`\nROUTE .*${PLANTED.map(({ method, route }) => `\n${method} ${route} +1 .*`).join('')}`),
  );
  for (const { method, route, line } of PLANTED)
    expect(status).toMatch(new RegExp(` ${line} +\\w+ +${method} ${route}\n`));
  expect(status).toContain('// GET /search: too few samples (1 of 100)');
  const text = status.slice(status.indexOf('export default'));
  const { routes } = (await import(`data:text/javascript,${encodeURIComponent(text)}`)).default;
  expect(routes).toEqual({ 'GET /products/:id': { deadline: expect.any(String), block: expect.any(String) } });

  const file = join(scratch(), 'stallguard.config.mjs');
  writeFileSync(file, text);
  const configured = await startShop({ framework: 'fastify', flags: ['--config', file] });
  await configured.request('/products/1?ms=60000');
  const { limit } = await configured.logs.seen({ type: 'kill', route: '/products/:id' });
  expect(limit).toBe(routeIn(await app.stats(Boolean), '/products/:id').suggestion.limits.block);

  const ask = (path, host) => request({ address: '127.0.0.1', port: app.adminPort }, path, { headers: { host } });
  const paths = ['/', '/page.json', '/status', '/metrics', '/live', '/ready'];
  for (const host of ['shop.example', 'localhost.example:80', '127.0.0.1.example'])
    expect(await statuses(paths.map((path) => ask(path, host)))).toEqual([403, 403, 403, 403, 200, 200]);
  expect(await statuses(['localhost:1', '[::1]:1'].map((host) => ask('/status', host)))).toEqual([200, 200]);
});

test("standalone: an interrupt's error has the stuck stack, and labels hold nothing that clients send", async () => {
  const app = await startShop({ workers: 0, timeout: 400, options: { interrupt: true } });
  const { body } = await app.request('/search?ms=60000', { headers: { traceparent: `00-${'<'.repeat(52)}` } });
  expect(body.split('\n')[1]).toContain(slowLine('search'));
  expect(await app.notes.seen({ type: 'interrupt', route: '/search' })).not.toHaveProperty('traceId');
  await Promise.all([
    ...times(40, (index) => app.request(`/${index % 2 ? 'products' : 'unknown'}/secret${index}`)),
    ...['PURGE', 'REPORT'].map((method) => app.request('/secret', { method })),
    // This one times out in middleware, ahead of its route.
    app.request('/orders/secret/invoice?stuck=1'),
  ]);
  const metrics = (await app.request('/metrics')).body;
  expect(metrics).not.toMatch(/secret|PURGE/);
  for (const line of [
    'requests_total{method="GET",route="/products/:id"} 20',
    'requests_total{method="GET",route="(none)"} 20',
    'requests_total{method="OTHER",route="(none)"} 2',
    'timeouts_total{method="GET",route="/orders/:id/invoice"} 1',
    'stops_total{method="GET",route="/search"} 1',
  ])
    expect(metrics).toContain(`\nstallguard_route_${line}\n`);
});

test.runIf(process.execve)(
  'standalone, the process that takes the place of a hung one publishes its event',
  async () => {
    const first = await startShop({ workers: 0 });
    await first.kill();
    // Only a process on a fixed port restarts in place.
    const app = await startShop({ workers: 0, timeout: 200, port: first.address.port });
    expect((await app.request('/search?ms=60000', IDS)).status).toBe(503);
    const kill = await app.notes.seen({ event: 'published', type: 'kill' });
    expect(kill).toMatchObject({ ...IDENTIFIED, route: '/search', action: 'restarted the process (1 answered 503)' });
    expect(kill.stack[0]).toContain(slowLine('search'));
    expect(app.logs.filter({ type: 'kill' })).toHaveLength(1);
  },
);

test('lines are mapped to the source, for a stall that ends and for a kill', { tags: ['slow'] }, async () => {
  const entry = join(scratch(), 'bundle.cjs');
  mkdirSync(join(entry, '../node_modules'));
  symlinkSync(inRepo(''), join(entry, '../node_modules/stallguard'));
  const options = { bundle: true, minify: true, sourcemap: true, platform: 'node', packages: 'external' };
  buildSync({ entryPoints: [fixture('shop/server.cjs')], outfile: entry, ...options });
  const env = { NODE_PATH: inRepo('node_modules') };
  const flags = ['--no-move-connections'];
  const app = await startShop({ entry, env, flags, timeout: 1500, nodeFlags: ['--enable-source-maps'] });
  const next = app.connect();
  await next.request('/products/1');
  const slow = app.request('/search?ms=700');
  // Sent into the stall, so that the hang begins before the worker has mapped that.
  await app.stats(({ workers }) => workers.some(({ state }) => state === 'stalled'));
  expect(await statuses([slow, next.request('/orders/1/invoice?ms=60000')])).toEqual([200, 503]);
  const { lines } = await app.stats(({ kills }) => kills === 1);
  expect(lines.slice(0, 2).map(({ line }) => line)).toEqual([slowLine('invoice'), slowLine('search')]);
});
