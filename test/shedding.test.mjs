// The breakers, in real processes.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { toWire } from './support/client.mjs';
import { PLAIN } from './support/command.mjs';
import { CLI, fixture, run, sample, scratch, statuses, until } from './support/harness.mjs';

async function start({ workers = 2, flags = [], ...app } = {}) {
  const supervisor = workers ? [CLI, '-w', workers, '--admin', 0, ...flags] : [];
  const argument = JSON.stringify({ timeout: 400, notes: true, ...app });
  return run([...supervisor, fixture('stream.mjs'), argument]).listening(workers || 1);
}

const isRefused = ({ status, headers }) => status === 503 && headers['retry-after'] === '1';
const ran = (app, url) => app.notes.filter({ event: 'ran', url }).length;
const from = (i) => ({ headers: { 'x-forwarded-for': `203.0.113.${i}` } });

/** Sends hanging requests, one at a time, until a breaker of this step has opened. */
async function hangUntil(app, step, make) {
  const opened = () => app.logs.filter({ type: 'breaker', state: 'opened', step })[0];
  for (let i = 1; i < 30; i++) {
    const answer = await app.request(...make(i));
    if (isRefused(answer) || opened()) break;
  }
  return app.logs.seen({ type: 'breaker', state: 'opened', step });
}

describe('the same request', () => {
  test('is told from others by its body, of one length or chunked', async () => {
    const app = await start({ timeout: 1000 });
    const post = (kind, id) => app.request('/graphql', { method: 'POST', json: { kind, id } });
    const chunked = (kind, id) => {
      const body = JSON.stringify({ kind, id });
      const connection = app.connect();
      const headers = { 'content-type': 'application/json', 'transfer-encoding': 'chunked' };
      const response = connection.response();
      connection.socket.write(
        `${toWire('/graphql', { method: 'POST', headers })}${body.length.toString(16)}\r\n${body}\r\n0\r\n\r\n`,
      );
      return response;
    };
    expect(isRefused(await post('loop', 1))).toBe(false);
    const repeats = await Promise.all([post('loop', 1), chunked('loop', 1)]);
    expect(repeats.map(isRefused)).toEqual([true, true]);
    expect(await statuses([post('none', 1), chunked('none', 2), post('none', 'x'.repeat(90_000))])).toEqual([
      200, 200, 200,
    ]);
    await app.notes.seen({ event: 'ran' }, 4);
    expect(ran(app, '/graphql')).toBe(4);
  });

  test.each(sample(['x-auth-token', 'x-forwarded-for'], ['x-auth-token']))(
    'is told from others by %s',
    async (name) => {
      const app = await start();
      const as = (user) => app.request('/reports/1?kind=loop', { headers: { [name]: `203.0.113.${user}` } });
      expect([await as(1), await as(1), await as(2)].map(isRefused)).toEqual([false, true, false]);
      expect(JSON.stringify(app.logs.all)).not.toMatch(/203\.0|kind=/);
    },
  );

  test('is not told to retry if it had begun, and is refused as it is replayed', async () => {
    const app = await start({ workers: 1, flags: ['--replay'], timeout: '20s', options: { block: 400 } });
    const url = '/reports/1?kind=await-loop&ms=600';
    const answers = await Promise.all([app.request(url), app.request(url)]);
    await app.logs.seen({ type: 'shed' });
    expect(answers.map(({ status, headers }) => [status, headers['retry-after']])).toEqual([
      [503, undefined],
      [503, undefined],
    ]);
    expect(ran(app, url)).toBe(2);
  });

  test('is not refused after a stall that passed its limit and was not stopped', async () => {
    const app = await start({ timeout: '30s', options: { block: 500 } });
    const answers = [
      await app.request('/reports/1?kind=sleep&ms=510'),
      await app.request('/reports/1?kind=sleep&ms=510'),
    ];
    // On a busy machine the first may outlast its grace. It is closed, with no 503, if it begins to answer at the kill.
    expect(isRefused(answers[1])).toBe(answers[0].status !== 200);
  });
});

test('a function that keeps hanging is stopped early, and others keep their limit', async () => {
  const app = await start({ timeout: 600, options: { interrupt: true } });
  expect((await hangUntil(app, 'code', (i) => [`/reports/${i}?kind=loop`, from(i)])).covers).toMatch(
    /^stalls in loop .*stream\.mjs:\d+/,
  );
  expect((await app.request('/ok?kind=loop')).status).toBe(503);
  await app.logs.seen({ type: 'interrupt', path: '/ok', limit: 25 });
  expect((await app.request('/ok?kind=sleep&ms=200')).status).toBe(200);
});

describe.each(sample(['express', 'express4', 'koa', 'fastify', 'http'], ['express', 'koa']))('on %s', (framework) => {
  const covers = (pattern) => `GET ${framework === 'http' ? pattern.replace(/:\w+/g, '*') : pattern}`;

  test("a route is refused by its pattern before any of the app's code, and its neighbours are not", async () => {
    const app = await start({ framework });
    const line = await hangUntil(app, 'route', (i) => [`/shops/s${i}/items/${i}?kind=sleep`, from(i)]);
    expect(line).toMatchObject({
      covers: covers('/shops/:shop/items/:id'),
      reason: expect.stringMatching(/took \d+%/),
    });
    // Every so often one is let through as a trial.
    let count = 0;
    await until(async () => isRefused(await app.request(`/shops/other/items/n${++count}`, from(99))));
    expect(await statuses([app.request('/ok'), app.request('/reports/1')])).toEqual([200, 200]);
    await app.notes.seen({ event: 'ran', url: '/ok' });
    expect(ran(app, `/shops/other/items/n${count}`)).toBe(0);
  });
});

test('a route breaker spares a fixed path beside its pattern, shows in status and metrics, and closes', async () => {
  const app = await start();
  const port = (await app.logs.seen({ message: /^admin/ })).message.split(':').at(-1);
  await hangUntil(app, 'route', (i) => [`/REPORTS/${i}/?kind=await-sleep`, from(i)]);
  expect((await app.request('/reports/list')).status).toBe(200);
  expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toMatch(/breakers_open\{step="route"\} 1\n/);
  expect(String(execFileSync(process.execPath, [CLI, 'status', '--admin', port]))).toMatch(
    /^route +GET \/reports\/:id +\d+ stopped/m,
  );
  await until(
    async () => (await app.request('/reports/1')) && app.logs.filter({ step: 'route', state: 'closed' }).length,
  );
  expect(app.logs.filter({ step: 'route' }).map(({ state }) => state)).toEqual(['opened', 'closed']);
});

test('hangs after the answer open a breaker over their route', async () => {
  const app = await start({ workers: 1 });
  for (const i of [1, 2, 3]) {
    expect((await app.request(`/reports/${i}?kind=on-close`)).status).toBe(200);
    await app.logs.seen({ type: 'kill' }, i);
  }
  await app.logs.seen({ state: 'opened', step: 'route', covers: 'GET /reports/:id' });
});

test('one client is refused on a route, and others are served', async () => {
  const app = await start();
  await hangUntil(app, 'client', (i) => [`/reports/${i}?kind=sleep`, from(1)]);
  await until(async () => isRefused(await app.request('/reports/1', from(1))));
  expect(await statuses([app.request('/reports/1', from(2)), app.request('/ok', from(1))])).toEqual([200, 200]);
});

test.each(sample([false, true], [true]))(
  "under 'all', nothing runs just after a hang, with interrupt %s",
  async (interrupt) => {
    const app = await start({ flags: ['--shed', 'all'], options: { interrupt }, startDelay: 1500 });
    await app.listening(2, 2);
    const warm = await app.warm(6);
    expect((await app.request('/reports/1?kind=loop')).status).toBe(503);
    expect((await Promise.all(warm.map((connection) => connection.request('/ok')))).map(isRefused)).toEqual(
      warm.map(() => true),
    );
  },
);

describe('standalone', () => {
  test('the steps apply within the process', async () => {
    const app = await start({ workers: 0, options: { interrupt: true } });
    await hangUntil(app, 'code', (i) => [`/reports/${i}?kind=loop`]);
    expect(isRefused(await app.request('/reports/2?kind=loop'))).toBe(true);
    expect((await app.request('/metrics')).body).toMatch(/breakers_open\{step="code"\} 1\n/);
  });

  test.each([
    ['all', true],
    [' None', false],
  ])('the preload with STALLGUARD_SHED=%s refuses a repeat: %s', async (STALLGUARD_SHED, isRepeatRefused) => {
    const env = { STALLGUARD_DEADLINE: '200ms', STALLGUARD_INTERRUPT: '1', STALLGUARD_SHED };
    const app = await run(['--import', 'stallguard/register', PLAIN], { env }).listening();
    expect([await app.request('/spin'), await app.request('/spin')].map(isRefused)).toEqual([false, isRepeatRefused]);
  });

  test.runIf(process.execve)('what was learnt survives a restart', async () => {
    const app = await start({ workers: 0, listen: join(scratch(), 'app.sock') });
    for (const i of [1, 2, 3]) {
      expect(isRefused(await app.request(`/reports/${i}?kind=loop`, from(i)))).toBe(false);
      await app.listening(i + 1);
    }
    expect(isRefused(await app.request('/reports/2?kind=loop', from(2)))).toBe(true);
    await app.logs.seen({ type: 'kill', limit: 25 });
    await app.logs.seen({ state: 'opened', step: 'route', covers: 'GET /reports/:id' });
    expect((await app.request('/metrics')).body).toMatch(/breakers_opened_total\{step="route"\} 1\n/);
  });
});
