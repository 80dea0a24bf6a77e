// Stalls that cannot be interrupted.
import { describe, expect, test } from 'vitest';
import { toWire } from './support/client.mjs';
import { FRAMEWORKS, isAlive, sample, scratch, start, statuses, times } from './support/harness.mjs';

describe.each(sample(FRAMEWORKS, ['fastify']))('%s', (framework) => {
  const cases = [1, 2].flatMap((workers) => ['native', 'await-native'].map((kind) => ({ workers, kind })));

  test.each(
    sample(cases, [
      { workers: 1, kind: 'await-native' },
      { workers: 2, kind: 'native' },
    ]),
  )('with $workers workers, a $kind hang loses no request', async ({ workers, kind }) => {
    const app = await start({ framework, workers, timeout: 1000 });
    const warm = await app.warm(20);
    const begun = times(10, (i) => app.request(`/sleep?ms=700&id=begun${i}`));
    await app.notes.seen({ event: 'begin' }, 10);
    const culprit = app.request(`/hang?kind=${kind}&id=culprit`);
    const { pid } = await app.notes.seen({ event: 'blocking' });
    const unread = [
      ...warm.map((connection, i) => connection.request(`/ok?id=warm${i}`)),
      ...times(10, (i) => app.request(`/ok?id=new${i}`)),
    ];

    const answer = await culprit;
    expect(answer).toMatchObject({ status: 503, body: 'Deadline Exceeded' });
    expect(answer.elapsed).toBeGreaterThanOrEqual(1000);
    expect(answer.headers['retry-after']).toBeUndefined();
    expect(await statuses(unread)).toEqual(times(30, () => 200));
    for (const status of await statuses(begun)) expect([200, 503]).toContain(status);

    const line = await app.logs.seen({ type: 'kill' });
    expect(line).toMatchObject({
      pid,
      limit: 1000,
      worker: expect.any(Number),
      action: expect.stringMatching(/^killed the worker/),
    });
    expect(kind === 'native' ? [line] : line.suspects).toContainEqual(
      expect.objectContaining({ method: 'GET', path: '/hang' }),
    );
    expect(isAlive(pid)).toBe(false);
    expect((await app.whole()).exits).toEqual({ deadline: 1 });
    const ids = app.notes.filter({ event: 'begin' }).map(({ id }) => id);
    expect(new Set(ids).size).toBe(41);
    expect(ids).toHaveLength(41);
  });

  test('standalone, the sentinel answers begun requests and the process lives on', async () => {
    const app = await start({ framework, timeout: 300 });
    const [culprit, bystander, head] = times(3, () => app.connect());
    const waiting = [bystander.request('/never?id=a'), head.request('/never?id=b', { method: 'HEAD' })];
    const exempt = app.request('/exempt/sleep?ms=300&id=c');
    await app.notes.seen({ event: 'begin' }, 3);
    const answers = await Promise.all([culprit.request('/burn?native=1&ms=1200'), ...waiting]);
    expect(answers.map(({ status, body }) => [status, body])).toEqual([
      [503, 'Deadline Exceeded'],
      [503, 'Deadline Exceeded'],
      [503, ''],
    ]);
    expect(app.notes.filter({ event: 'aborted' })).toEqual([]);
    await app.logs.seen({ type: 'stall', path: '/burn', limit: 300 });

    expect((await exempt).status).toBe(200);
    await Promise.all([culprit.closed, bystander.closed, head.closed]);
    expect(culprit.unparsed + bystander.unparsed + head.unparsed).toBe('');
    await app.notes.seen({ event: 'aborted', reason: 'DeadlineExceededError' }, 2);
    expect(JSON.parse((await app.request('/health')).body)).toMatchObject({ degraded: false, timedOut: 3, open: 1 });
    expect(app.logs.filter({ type: 'timeout' })).toHaveLength(2);
  });

  test('a hang after a JSON body names its request', async () => {
    const app = await start({ framework, workers: 1, timeout: 300 });
    expect((await app.request('/hang?kind=native', { method: 'POST', json: { a: 1 } })).status).toBe(503);
    const line = await app.logs.seen({ type: 'kill' });
    // Koa's body parser awaits before the handler.
    expect(framework === 'koa' ? line.suspects[0] : line).toMatchObject({ method: 'POST', path: '/hang' });
  });
});

test('at a kill, connections whose state is not proved are closed with no answer', async () => {
  const app = await start({ workers: 1, timeout: 400 });
  const [half, streaming, pipelined] = await app.warm(3);
  const halfAnswer = half.response();
  half.socket.write('GET /ok?id=half HTTP/1.1\r\nhost:');
  const stream = streaming.request('/stream?ms=60000&id=stream');
  const queued = [pipelined.request('/never?id=first'), pipelined.request('/never?id=second')];
  await app.notes.seen({ event: 'begin' }, 3);
  app.request('/hang?kind=native');
  await app.notes.seen({ event: 'blocking' });
  half.socket.write(' test\r\n\r\n');

  expect(await halfAnswer).toMatchObject({ status: 'closed', partial: '' });
  expect((await stream).status).toBe('closed');
  expect((await stream).partial).not.toContain('503');
  expect(await statuses(queued)).toEqual([503, 'closed']);
  expect(app.notes.filter({ id: 'half' })).toEqual([]);
});

test("a bystander's shorter deadline gets its 503 and kills nobody", async () => {
  const app = await start({ workers: 1, timeout: 300 });
  const bystander = app.request('/never?id=a');
  await app.notes.seen({ event: 'begin' });
  const slow = await app.request('/long/burn?native=1&after=1&ms=1000');
  expect(slow.status).toBe(200);
  expect((await bystander).status).toBe(503);
  expect((await bystander).at).toBeLessThan(slow.at);
  expect((await app.stats()).kills).toBe(0);
});

test('an exempt request may block past hangTimeout', async () => {
  const app = await start({ workers: 1, timeout: 200, flags: ['--hang-timeout', '300'] });
  expect((await app.request('/exempt/burn?native=1&ms=1500')).status).toBe(200);
});

test('the block limit still applies to a handler after its 503', async () => {
  const app = await start({ workers: 1, timeout: 300 });
  expect((await app.request('/late-hang?kind=native')).status).toBe(503);
  await app.logs.seen({ type: 'kill', limit: 300 });
});

test('by default a JavaScript hang kills its worker, and the log names the line', async () => {
  const app = await start({ workers: 1, timeout: 300 });
  expect(await app.request('/hang?kind=await')).toMatchObject({ status: 503, body: 'Deadline Exceeded' });
  const line = await app.logs.seen({ type: 'kill', path: '/hang' });
  expect(line.stack[0]).toMatch(/^spin .*hangs\.mjs:\d+/);
  expect(app.logs.filter({ type: 'interrupt' })).toEqual([]);
});

test('exit: true answers everyone and dies in a stall that cannot be stopped', async () => {
  const app = await start({ timeout: 300, options: { exit: true } });
  const bystander = app.request('/exempt/never?id=a');
  await app.notes.seen({ event: 'begin' });
  expect(await statuses([app.request('/hang?kind=native'), bystander])).toEqual([503, 503]);
  expect(await app.exited).toEqual({ code: 1, signal: null });
  expect(app.logs.filter({ type: 'kill', path: '/hang' })).toHaveLength(1);
});

test('the ledger grows, so every one of many open requests is answered', async () => {
  const app = await start({ workers: 1, timeout: 500 });
  const waiting = times(700, (i) => app.request(`/exempt/never?id=${i}`));
  await app.notes.seen({ event: 'begin' }, 700);
  app.request('/hang?kind=native');
  expect(new Set(await statuses(waiting))).toEqual(new Set([503]));
});

test('a request with an unread body still gets its 503', async () => {
  const app = await start({ workers: 1, timeout: 300 });
  const connection = app.connect();
  const response = connection.response();
  connection.socket.write(toWire('/hang?kind=native', { method: 'POST', body: 'x'.repeat(5e6) }));
  expect((await response).status).toBe(503);
});

describe('shedding', () => {
  const culprit = ['/burn?native=1&ms=60000', { headers: { authorization: 'a' } }];

  test('repeats are refused, other requests are not, and it ends', async () => {
    const app = await start({ workers: 2, timeout: 1000, env: { SCRATCH: scratch() } });
    const path = '/once?id=same';
    expect((await app.request(path, culprit[1])).status).toBe(503);
    const repeat = await app.request(path, culprit[1]);
    expect(repeat).toMatchObject({ status: 503, headers: { 'retry-after': '1' } });
    expect(app.notes.filter({ event: 'begin' })).toHaveLength(1);
    await app.logs.seen({ type: 'shed', path: '/once' });
    const others = [
      app.request(path, { headers: { authorization: 'b' } }),
      app.request('/once?id=other', culprit[1]),
      app.request('/ok'),
    ];
    expect(await statuses(others)).toEqual([200, 200, 200]);
    await expect.poll(async () => (await app.request(path, culprit[1])).status, { timeout: 10_000 }).toBe(200);
  });

  test.each(sample(FRAMEWORKS, ['koa']))(
    "'all' refuses everything until the replacement is ready, on %s",
    async (framework) => {
      const app = await start({
        framework,
        workers: 2,
        timeout: 200,
        errors: 'default',
        startDelay: 1000,
        flags: ['--shed', 'ALL'],
      });
      await app.request(...culprit);
      expect(await app.request('/ok')).toMatchObject({ status: 503, headers: { 'retry-after': '1' } });
      await app.whole();
      expect((await app.request('/ok')).status).toBe(200);
    },
  );

  test("'none' runs the repeat", async () => {
    const app = await start({ workers: 2, timeout: 200, flags: ['--shed', 'none'], env: { SCRATCH: scratch() } });
    expect(await statuses([await app.request('/once?id=same'), app.request('/once?id=same')])).toEqual([503, 200]);
  });
});
