// Seeing stalls: the slow log, observe-only mode, logs, metrics, status, and deadlines from headers.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLI, FRAMEWORKS, fixture, run, sample, scratch, start, statuses, times, until } from './support/harness.mjs';

describe.each(sample([0, 1], [1]))('with %i workers', (workers) => {
  test('the slow log names the request and the line, and stops nothing', async () => {
    const app = await start({ workers, timeout: '10s', options: { slow: 300, interrupt: true } });
    const paths = ['/burn?ms=20', '/a/burn?ms=800', '/b/burn?ms=800&after=1', '/c/burn?ms=800&after=1&native=1'];
    // The tail is in another file, and must not be taken for the slow code.
    for (const path of paths) expect((await app.request(`${path}&tail=30`)).status).toBe(200);
    await app.logs.seen({ type: 'slow', path: '/c/burn' });
    const lines = app.logs.filter({ type: 'slow' });
    expect(lines.map(({ path, limit }) => [path, limit])).toEqual([
      ['/a/burn', 300],
      ['/b/burn', 300],
      ['/c/burn', 300],
    ]);
    for (const { stack } of lines) expect(stack.join()).toMatch(/hangs\.mjs:\d+/);
    await app.notes.seen({ event: 'published', type: 'slow' }, 3);
  });

  test('a slow stall that never ends is still reported', async () => {
    const app = await start({ workers, options: { slow: 100, interrupt: true } });
    app.request('/exempt/hang?kind=handler');
    expect((await app.logs.seen({ type: 'slow', path: '/exempt/hang' })).stack[0]).toMatch(/^spin/);
  });

  test('observe reports what would have happened, and does none of it', async () => {
    const app = await start({ workers, timeout: 300, options: { observe: true, interrupt: true } });
    for (const path of ['/sleep?ms=600', '/burn?ms=700', '/native/burn?ms=700&native=1'])
      expect((await app.request(path)).status).toBe(200);
    await app.logs.seen({ type: 'timeout', path: '/sleep', observed: true });
    await app.logs.seen({ type: 'interrupt', path: '/burn', observed: true });
    await app.logs.seen({ type: workers ? 'kill' : 'stall', path: '/native/burn', observed: true });
    expect(JSON.parse((await app.request('/health')).body)).toMatchObject({ timedOut: 0, degraded: false });
    expect(app.notes.filter({ event: 'listening' })).toHaveLength(1);
  });

  test('a flood of timeouts is summed up, and the channel still gets each', async () => {
    const app = await start({ workers, timeout: 1000 });
    await Promise.all(times(400, () => app.request('/never')));
    await app.logs.seen({ message: /^\d+ more timeout events/ });
    await app.notes.seen({ event: 'published', type: 'timeout' }, 400);
    // The sentinel answers some if the loop runs late, and each thread may log a burst of 100.
    expect(app.logs.filter({ type: 'timeout' }).length).toBeLessThan(300);
  });
});

test.runIf(process.platform === 'linux')('on a terminal, the log is for people', () => {
  const command = [process.execPath, fixture('jobs.mjs'), 'nested'].map((word) => `'${word}'`).join(' ');
  const { stdout } = spawnSync('script', ['-qec', command, '/dev/null'], { encoding: 'utf8', timeout: 20_000 });
  expect(stdout).toMatch(
    /stallguard \(pid \d+\): job spin blocked the event loop for \d+ ms \(limit 100 ms\).*\r\n {4}at spin /,
  );
});

test('--logger takes a pino logger', async () => {
  const path = join(scratch(), 'logger.cjs');
  writeFileSync(path, `module.exports = require(${JSON.stringify(fixture('../../node_modules/pino'))})();`);
  const app = await run([CLI, '-w', 1, '--logger', path, fixture('app.mjs'), '{"timeout":500}']).listening();
  await app.request('/never');
  expect(await app.notes.seen({ msg: /timed out/ })).toMatchObject({
    level: 40,
    stallguard: { type: 'timeout', worker: 1 },
  });
  expect(app.logs.all).toEqual([]);
});

test('the admin port answers while the only worker is stuck', async () => {
  const app = await start({ workers: 1, timeout: 200, options: { interrupt: true } });
  await app.logs.seen({ message: /^admin endpoints are on 127\.0\.0\.1:/ });
  await app.request('/hang?kind=handler');
  await app.logs.seen({ message: /was replaced/ });
  expect((await app.admin('/ready')).status).toBe(200);
  app.request('/exempt/hang?kind=handler');
  await until(async () => (await app.admin('/ready')).status === 503);
  expect(await statuses([app.admin('/live'), app.admin('/other')])).toEqual([200, 404]);

  const metrics = await (await app.admin('/metrics')).text();
  const samples = [
    'interrupts_total 1',
    'timeouts_total 1',
    'restarts_total 1',
    'workers{state="stalled"} 1',
    'worker_exits_total{reason="interrupt"} 1',
    'ready 0',
  ];
  for (const sample of samples) expect(metrics).toContain(`\nstallguard_${sample}\n`);
  expect(metrics).not.toContain('/hang');

  const status = run([CLI, 'status', '--admin', app.adminPort]);
  expect((await status.exited).code).toBe(0);
  expect(status.notes.all.map(({ text }) => text).join('\n')).toMatch(
    /^Not ready.*1 interrupts[\s\S]*\n2 +\d+ +stalled[\s\S]*GET \/hang blocked.*\n +at spin/,
  );

  await app.kill();
  const gone = run([CLI, 'status', '--admin', app.adminPort]);
  expect((await gone.exited).code).toBe(1);
  await gone.logs.seen({ text: /no status from .*ECONNREFUSED.*--admin/ });
});

test('standalone, metrics() says degraded after an interrupt', async () => {
  const app = await start({ timeout: 500, options: { interrupt: true } });
  expect((await app.request('/metrics')).body).toContain('\nstallguard_degraded 0\n');
  await app.request('/hang?kind=handler');
  expect((await app.request('/metrics')).body).toMatch(
    /\nstallguard_requests_total 2\n[\s\S]*\nstallguard_degraded 1\n/,
  );
});

describe.each(sample(FRAMEWORKS, ['koa']))('deadlines from headers, on %s', (framework) => {
  const within = (ms) => ({ headers: { 'X-Envoy-Expected-Rq-Timeout-Ms': ms } });

  test('they are ignored unless asked for', async () => {
    const app = await start({ framework });
    expect((await app.request('/sleep?ms=200', within(20))).status).toBe(200);
  });

  test('they bring the 503 forward, and never lengthen, interrupt or kill', async () => {
    const app = await start({ framework, workers: 1, timeout: 1000, options: { upstream: true, interrupt: true } });
    const waits = [
      app.request('/sleep?ms=500', within(50)),
      app.request('/sleep?ms=1500', within(9000)),
      app.request('/sleep?ms=100', within('soon')),
    ];
    expect(await statuses(waits)).toEqual([503, 503, 200]);
    for (const path of ['/burn?ms=600', '/burn?ms=600&native=1', '/burn?ms=600&after=100']) {
      expect((await app.request(path, within(20))).status).toBe(503);
      await app.request('/sleep?ms=150');
    }
    expect(await app.whole()).toMatchObject({ restarts: 0, interrupts: 0 });
  });
});
