// Overload, and limits that are only just met or missed. These need the CPU to themselves.
import { describe, expect, test } from 'vitest';
import { FRAMEWORKS, fixture, sample, start, statuses } from './support/harness.mjs';

describe.each(sample(FRAMEWORKS, ['express']))('%s', (framework) => {
  test.each(sample([0, 1], [1]))(
    'overload is never taken for a stall, with %i workers',
    { tags: 'slow' },
    async (workers) => {
      const app = await start({ framework, workers, timeout: 500, options: { interrupt: true } });
      const connections = await app.warm(500);
      // Half compute at once, and half in a timer, where no request begins or ends between callbacks.
      const answers = await statuses(
        connections.map((connection, index) => connection.request(`/burn?ms=10${index % 2 ? '&after=1' : ''}`)),
      );
      expect(answers.filter((status) => status !== 200 && status !== 503)).toEqual([]);
      expect(app.logs.filter({ type: /interrupt|kill|stall/ })).toEqual([]);
      expect((await app.request('/ok')).pid).toBe(connections[0].pid);
    },
  );
});

test.each(sample([0, 1], [0]))(
  "one request's many short callbacks are not a stall, with %i workers",
  async (workers) => {
    const app = await start({ workers, timeout: '10s', options: { block: 200, interrupt: true } });
    expect(await app.request('/busy?count=100')).toMatchObject({ status: 200, body: 'done' });
    expect(app.logs.filter({ type: /interrupt|kill|stall/ })).toEqual([]);
  },
);

test('slow I/O followed by a little CPU is not a hang', async () => {
  const app = await start({ timeout: 300, options: { interrupt: true } });
  expect([200, 503]).toContain((await app.request('/burn?after=250&ms=150')).status);
  expect(JSON.parse((await app.request('/health')).body).interrupts).toBe(0);
});

test.each([
  { tail: 60, degraded: false },
  { tail: 60_000, degraded: true },
])('standalone, $tail ms of JavaScript after an answered native stall: interrupted is $degraded', async (row) => {
  const app = await start({ timeout: 300, options: { interrupt: true } });
  expect((await app.request(`/burn?native=1&ms=700&tail=${row.tail}`)).status).toBe(503);
  expect(JSON.parse((await app.request('/health')).body)).toMatchObject({ degraded: row.degraded });
});

test("an interrupt that stops another thread's evaluation in the app's place is tried again", async () => {
  const app = await start({
    timeout: 500,
    options: { interrupt: true },
    nodeFlags: ['--import', fixture('evaluator.mjs')],
  });
  expect((await app.request('/hang?kind=regex')).status).toBe(503);
  await app.logs.seen({ type: 'interrupt' });
  expect(JSON.parse((await app.request('/health')).body)).toMatchObject({ interrupts: 1 });
});

// An abort that took 100 ms would be a stall, as a full heap's is.
test('an abort is a crash, not a lack of memory', async () => {
  const app = await start({ workers: 1 });
  await app.request('/crash?how=abort');
  await app.logs.seen({ message: /died \(signal SIGABRT\)/ });
});

test('when every worker is stalled, connections stay where they are', async () => {
  const app = await start({ workers: 2, timeout: '20s' });
  const warm = await app.warm(10);
  const pair = warm.splice(0, 2);
  const stalls = pair.map((connection) => connection.request('/burn?ms=400'));
  const answers = await Promise.all(stalls);
  expect(answers[0].pid).not.toBe(answers[1].pid);
  // One of the two is always heard of first, and may be rescued once. After that, neither counts as calm.
  for (const connection of warm) connection.pid = (await connection.request('/ok')).pid;
  for (let round = 0; round < 3; round++)
    await Promise.all(pair.map((connection) => connection.request('/burn?ms=250')));
  for (const connection of warm) expect((await connection.request('/ok')).pid).toBe(connection.pid);
});

describe.each(sample([...FRAMEWORKS, 'http'], ['http']))('%s', (framework) => {
  test('blocks that end close to the limit get one answer each and harm nobody', { tags: 'slow' }, async () => {
    const app = await start({ framework, timeout: '5s', options: { block: 30, interrupt: true }, quiet: true });
    // Cold code could itself take 30 ms.
    for (const path of ['/long/ok', '/burn?ms=0&after=1', '/long/ok']) await app.request(path);
    const healthy = app.connect();
    const seen = new Set();
    for (let i = 0; i < 150; i++) {
      const connection = app.connect();
      const near = connection.request(`/burn?ms=${26 + (i % 25) * 0.7}&id=${i}${i % 2 ? '&after=1' : ''}`);
      expect(await healthy.request(`/long/ok?id=h${i}`)).toMatchObject({ status: 200, body: `h${i}` });
      const { status, body } = await near;
      seen.add(status);
      if (status === 200) expect(body).toBe(`${i}`);
      connection.socket.end();
      await connection.closed;
      expect(connection.unparsed).toBe('');
    }
    expect(seen).toEqual(new Set([200, 503]));
  });
});
