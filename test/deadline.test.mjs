// Requests that wait too long while the loop is free.
// These need a core: the sentinel answers in place of the error handler when the loop is 100 ms late, whatever the limit.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { toWire } from './support/client.mjs';
import { FRAMEWORKS, sample, start, statuses, times } from './support/harness.mjs';

const HANDLED = '{"handled":"ERR_DEADLINE_EXCEEDED"}';

const SETUPS = FRAMEWORKS.flatMap((framework) => [0, 1, 2].map((workers) => ({ framework, workers })));
const EACH_ONCE = FRAMEWORKS.map((framework) => ({ framework, workers: framework === 'express' ? 1 : 0 }));

describe.each(sample(SETUPS, EACH_ONCE))('$framework, $workers workers', { tags: 'portable' }, (setup) => {
  test('a waiting request gets 503 through the error handler, and one log line', async () => {
    const app = await start({ ...setup, timeout: 200 });
    const connection = app.connect();
    const late = await connection.request('/never?id=a&token=secret');
    expect(late).toMatchObject({ status: 503, body: HANDLED });
    expect(late.elapsed).toBeGreaterThanOrEqual(200);
    expect(late.headers['retry-after']).toBeUndefined();
    await app.notes.seen({ event: 'aborted', id: 'a', reason: 'DeadlineExceededError' });
    const line = await app.logs.seen({ type: 'timeout' });
    expect(line).toMatchObject({ method: 'GET', path: '/never', limit: 200, pid: late.pid, action: 'answered 503' });
    expect(line.elapsed).toBeGreaterThanOrEqual(200);
    expect(line.worker).toEqual(setup.workers ? expect.any(Number) : undefined);
    expect(await connection.request('/ok')).toMatchObject({ status: 200, pid: late.pid });
    expect(app.logs.filter({ type: 'timeout' })).toHaveLength(1);
    expect(JSON.stringify(app.logs.all)).not.toContain('secret');
  });

  test('a POST with a JSON body times out, and its signal aborts at the deadline or on a disconnect', async () => {
    const app = await start({ ...setup, timeout: 300 });
    const post = { method: 'POST', json: { a: 1 } };
    expect(await app.request('/never?id=stays', post)).toMatchObject({ status: 503, body: HANDLED });
    expect(await app.notes.seen({ event: 'aborted', id: 'stays' })).toMatchObject({
      reason: 'DeadlineExceededError',
    });
    const leaver = app.connect();
    leaver.request('/long/never?id=leaves', post);
    await app.notes.seen({ event: 'begin', id: 'leaves' });
    leaver.close();
    expect(await app.notes.seen({ event: 'aborted', id: 'leaves' })).toMatchObject({ reason: 'AbortError' });
  });

  test('the innermost deadline wins, longer or shorter', async () => {
    const app = await start({ ...setup, timeout: 400 });
    const paths = [
      '/sleep?ms=1000',
      '/long/sleep?ms=1000',
      '/short/sleep?ms=350',
      '/exempt/sleep?ms=1000',
      '/exempt/burn?ms=800',
    ];
    expect(await statuses(paths.slice(0, 4).map((path) => app.request(path)))).toEqual([503, 200, 503, 200]);
    expect((await app.request(paths[4])).status).toBe(200);
  });

  test('streams and trickling uploads outlive the deadline, and a silent upload does not', async () => {
    const app = await start({ ...setup, timeout: 400 });
    const upload = async (bytes) => {
      const connection = app.connect();
      const response = connection.response();
      connection.socket.write(
        toWire('/upload', { method: 'POST', headers: { 'content-length': 20, 'content-type': 'a/b' } }),
      );
      for (let i = 0; i < bytes; i++) await sleep(50).then(() => connection.socket.write('x'));
      return response;
    };
    const [stream, trickle, silent] = await Promise.all([app.request('/stream?ms=1000'), upload(20), upload(3)]);
    expect(stream).toMatchObject({ status: 200, body: '0123456789' });
    expect(trickle).toMatchObject({ status: 200, body: '20' });
    expect(silent).toMatchObject({ status: 503, headers: { connection: 'close' } });
  });
});

describe.each(sample([...FRAMEWORKS, 'express4', 'koa2', 'http'], FRAMEWORKS))('%s', (framework) => {
  const acts = ['header', 'json', 'redirect', 'write', 'pipe', 'next', 'throw'];

  test.each([
    { when: 'after the 503', errors: 'sync', ms: 40 },
    { when: 'while the error handler awaits', errors: 'async', ms: 5 },
  ])('whatever a handler does $when is harmless', async ({ errors, ms }) => {
    const app = await start({ framework, timeout: 300, errors });
    const cases = acts.flatMap((act) => ['timer', 'promise'].map((from) => `/late?act=${act}&from=${from}&ms=${ms}`));
    const connections = cases.map(() => app.connect());
    const results = await Promise.all(
      connections.map(async (connection, index) => {
        const first = await connection.request(cases[index]);
        // On the same socket, and open while the late handler acts.
        const second = await connection.request('/long/sleep?ms=80&id=next');
        return [
          cases[index],
          first.status,
          first.body,
          first.headers?.['x-late'],
          second.status,
          second.body,
          connection.unparsed,
        ];
      }),
    );
    const body = framework === 'http' ? 'Deadline Exceeded' : HANDLED;
    expect(results).toEqual(cases.map((path) => [path, 503, body, undefined, 200, 'next', '']));
    await app.notes.seen({ event: 'late' }, cases.length);
    await app.notes.seen({ event: 'source-closed' }, 2);
    await app.logs.seen({ type: 'late-error', path: '/late', error: 'Error: late failure' }, 2);
    expect((await app.request('/ok')).status).toBe(200);
  });

  test('the deadline object is the current one, and can be extended, cleared and polled', async () => {
    const app = await start({ framework, timeout: 200 });
    const json = async (path) => JSON.parse((await app.request(path)).body);
    const plain = await json('/deadline');
    expect(plain).toMatchObject({ same: true, expired: false });
    expect(Number(plain.remaining)).toBeGreaterThan(0);
    expect(Number(plain.remaining)).toBeLessThan(200);
    expect(await json('/deadline?extend=2s&ms=400')).toMatchObject({ expired: false });
    expect(await json('/deadline?clear=1&ms=400')).toMatchObject({ remaining: 'Infinity' });
    const polling = await start({ framework, timeout: 100, options: { block: '5s' } });
    expect(await polling.request('/poll')).toMatchObject({ status: 200, body: 'gave up by itself' });
  });
});

describe.each(sample(FRAMEWORKS, ['fastify']))('%s', (framework) => {
  test("the framework's own error handler answers 503, without a stack", async () => {
    const app = await start({ framework, timeout: 100, errors: 'default', options: { interrupt: true } });
    for (const path of ['/never', '/hang?kind=handler']) {
      const { status, body } = await app.request(path);
      expect(status).toBe(503);
      expect(body).toMatch(framework === 'express' ? /<pre>DeadlineExceededError/ : /Service Unavailable/);
      expect(body).not.toMatch(/\.[cm]?js/);
    }
  });

  test.each(['silent', 'spin'])('an error handler that is %s gives way to the response option', async (errors) => {
    const response = { status: 504, headers: { 'X-Why': 'late' }, body: { error: 'late' } };
    const app = await start({ framework, timeout: 100, errors, options: { response, interrupt: true } });
    expect(await app.request('/never')).toMatchObject({
      status: 504,
      body: '{"error":"late"}',
      headers: { 'x-why': 'late', 'content-type': 'application/json' },
    });
  });

  test('pipelined requests are answered in order', async () => {
    const app = await start({ framework, timeout: 200 });
    const connection = app.connect();
    const paths = ['/long/sleep?ms=400', '/never', ...times(12, () => '/ok')];
    expect(await statuses(paths.map((path) => connection.request(path)))).toEqual([200, 503, ...times(12, () => 200)]);
    expect(app.logs.filter({ text: /Warning/ })).toEqual([]);
  });
});

test('a pipelined request whose client leaves is no longer open', async () => {
  const app = await start();
  const connection = app.connect();
  for (const id of ['a', 'b']) connection.request(`/exempt/never?id=${id}`);
  await app.notes.seen({ event: 'begin' }, 2);
  connection.close();
  await app.notes.seen({ event: 'aborted' }, 2);
  expect(JSON.parse((await app.request('/health')).body).open).toBe(1);
});

describe.each(sample([...FRAMEWORKS, 'http'], ['koa']))('%s', (framework) => {
  test('a head that was never sent gives way to the 503, except for an event stream', async () => {
    const app = await start({ framework, timeout: 200 });
    const answers = await Promise.all(
      ['text/plain', 'text/event-stream'].map((type) => app.request(`/head?type=${type}`)),
    );
    expect(answers.map(({ status, body }) => [status, body])).toEqual([
      [503, 'Deadline Exceeded'],
      [200, 'in the end'],
    ]);
  });

  test('an idle keep-alive connection does not keep its last request in memory', async () => {
    const app = await start({ framework, nodeFlags: ['--expose-gc'] });
    expect((await app.connect().request('/weak', { method: 'POST', json: [1] })).body).toBe('alive');
    expect((await app.request('/weak')).body).toBe('collected');
  });

  test('a late write from an I/O callback is muted after the response option was sent', async () => {
    const app = await start({ framework, timeout: 200, errors: 'silent' });
    expect((await app.request('/late?act=write&from=io&ms=400')).status).toBe(503);
    await app.notes.seen({ event: 'late' });
    expect((await app.request('/exempt/ok')).status).toBe(200);
    expect(app.logs.filter({ type: 'late-error' })).toEqual([]);
  });
});

test('a request answered after its client left does not stay in the ledger', async () => {
  const app = await start({ workers: 1, timeout: 200 });
  const leaver = app.connect();
  leaver.request('/after-leaving?id=a');
  await app.notes.seen({ event: 'begin' });
  leaver.close();
  // A stall outside any request follows, which only a leftover limit would kill.
  const { pid } = await app.notes.seen({ event: 'idle' });
  expect((await app.request('/ok')).pid).toBe(pid);
});
