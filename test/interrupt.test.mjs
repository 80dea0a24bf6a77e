// Runaway JavaScript that is stopped in place.
import { describe, expect, test } from 'vitest';
import { STOPPABLE } from './fixtures/hangs.mjs';
import { FRAMEWORKS, isAlive, sample, start, statuses, times } from './support/harness.mjs';

const ADAPTERS = [...FRAMEWORKS, 'http'];
const BODY = { method: 'POST', body: 'x', headers: { 'content-type': 'a/b' } };
const HANGS = [
  ...Object.keys(STOPPABLE).map((kind) => [kind, `/hang?kind=${kind}&id=culprit`]),
  ['middleware', '/hang?hang-in=middleware'],
  ['body-data', '/hang?kind=body-data&id=culprit', BODY],
  ['body-end', '/hang?kind=body-end&id=culprit', BODY],
];

const answerOf = (framework) => (framework === 'http' ? 'Deadline Exceeded' : '{"handled":"ERR_DEADLINE_EXCEEDED"}');

/** One hang, with 10 requests begun before it and 30 sent during it. */
async function drill(app, warm, framework, [kind, path, options], round) {
  const begun = times(10, () => app.request('/park?id=parked'));
  await app.notes.seen({ event: 'begin', id: 'parked' }, 10 * round);
  const culprit = app.request(path, options);
  await app.notes.seen({ event: 'begin', id: 'culprit' }, round);
  const unread = [...warm.map((connection) => connection.request('/ok')), ...times(10, () => app.request('/ok'))];
  // Koa serializes after the app's error middleware has returned.
  const body = framework === 'koa' && kind === 'serializer' ? 'Service Unavailable' : answerOf(framework);
  expect(await culprit, kind).toMatchObject({ status: 503, body });
  expect(await statuses([...begun, ...unread]), kind).toEqual(times(40, () => 200));
  return app.logs.seen({ type: 'interrupt', path: '/hang' }, round);
}

describe.each(sample(ADAPTERS, ['express']))('%s', (framework) => {
  test('every kind of hang gets one 503, harms nobody else, and leaves a process that can exit', async () => {
    const app = await start({ framework, timeout: '5s', options: { block: 400, interrupt: true } });
    const warm = await app.warm(20);
    for (const [index, hang] of HANGS.entries()) {
      await drill(app, warm, framework, hang, index + 1);
      const health = JSON.parse((await app.request('/health')).body);
      expect(health, hang[0]).toMatchObject({ degraded: true, interrupts: index + 1, open: 1 });
      // Compiler and collector threads may still be at work, but a spinning loop never quietens.
      await expect
        .poll(async () => health.cpu < 50 || JSON.parse((await app.request('/health')).body).cpu < 50, {
          timeout: 5000,
        })
        .toBe(true);
    }
    expect(app.notes.filter({ event: 'aborted', reason: 'DeadlineExceededError' })).toHaveLength(HANGS.length - 1);
    expect(
      app.logs.all.filter(({ type, text }) => type !== 'interrupt' && !/^$|Deadline Exceeded$|^ +at /.test(text)),
    ).toEqual([]);
    app.child.kill('SIGUSR2');
    expect(await app.exited).toEqual({ code: 0, signal: null });
  }, 120_000);

  test.each(sample([1, 2], [2]))(
    'with %i workers, an interrupted worker serves until it is replaced',
    { tags: 'portable' },
    async (workers) => {
      const app = await start({ framework, workers, timeout: 500, options: { interrupt: true } });
      const warm = await app.warm(20);
      const drilled = drill(app, warm, framework, HANGS[1], 1);
      // Requests parked on the other worker are not woken by the hang.
      if (workers === 2)
        await app.notes.seen({ id: 'culprit' }).then(() => Promise.all(warm.map(() => app.request('/unpark'))));
      const { pid, stack } = await drilled;
      expect(stack[0]).toMatch(/^spin .*hangs\.mjs:\d+:\d+/);
      await app.logs.seen({ message: /was replaced \(interrupt\)/ });
      expect(isAlive(pid)).toBe(false);
      expect(await statuses(warm.map((connection) => connection.request('/ok')))).toEqual(times(20, () => 200));
      expect(await app.whole()).toMatchObject({ interrupts: 1, kills: 0 });
    },
  );

  test('five hangs at once all reach the error handler', { tags: 'portable' }, async () => {
    const app = await start({ framework, timeout: 300, options: { interrupt: true } });
    const connections = await app.warm(5);
    const answers = await Promise.all(connections.map((connection) => connection.request('/hang?kind=handler')));
    expect(answers.map(({ status, body }) => [status, body])).toEqual(times(5, () => [503, answerOf(framework)]));
    await app.logs.seen({ type: 'interrupt' }, 5);
    expect((await app.request('/ok')).status).toBe(200);
  });

  test('the block limit outlasts the headers, the 503 and the client', { tags: 'portable' }, async () => {
    const app = await start({ framework, timeout: 300, options: { interrupt: true } });
    const cut = await app.request('/hang-after-headers?kind=handler');
    expect(cut.status).toBe('closed');
    expect(cut.partial).toMatch(/^HTTP\/1.1 200[\s\S]*begun\r\n$/);
    await app.logs.seen({ type: 'interrupt', path: '/hang-after-headers', action: /closed the response/ });

    expect((await app.request('/late-hang?kind=handler')).status).toBe(503);
    await app.logs.seen({ type: 'interrupt', path: '/late-hang' });

    const leaver = app.connect();
    leaver.request('/late-hang?kind=timer&id=leaver');
    await app.notes.seen({ id: 'leaver' });
    leaver.close();
    await app.logs.seen({ type: 'interrupt', path: '/late-hang' }, 2);
    expect((await app.request('/ok')).status).toBe(200);
  });
});

test.runIf(process.versions.node.startsWith('22.'))(
  'hangs are stopped with the context frames of Node 22',
  async () => {
    const nodeFlags = ['--experimental-async-context-frame'];
    const app = await start({ timeout: '5s', options: { block: 250, interrupt: true }, nodeFlags });
    const warm = await app.warm(20);
    for (const [index, hang] of HANGS.entries()) await drill(app, warm, 'express', hang, index + 1);
  },
);

test('the request that spins is blamed, not one that waits with a shorter deadline', { tags: 'portable' }, async () => {
  const app = await start({ timeout: 300, options: { interrupt: true } });
  const waiting = app.request('/never?id=x');
  await app.notes.seen({ event: 'begin' });
  const spinner = await app.request('/long/hang?kind=timer');
  expect(spinner.status).toBe(503);
  expect(spinner.elapsed).toBeGreaterThanOrEqual(2000);
  // The refund is at most one more deadline.
  expect((await waiting).elapsed).toBeGreaterThanOrEqual(600);
  expect((await waiting).at).toBeLessThan(spinner.at);
  expect(await app.logs.seen({ type: 'interrupt' })).toMatchObject({ path: '/long/hang' });
});

test('time lost to a stall that ends by itself is given back', { tags: 'portable' }, async () => {
  const app = await start({ timeout: 500, options: { interrupt: true } });
  const bystander = app.request('/park?id=x');
  await app.notes.seen({ event: 'begin' });
  expect((await app.request('/exempt/burn?ms=550')).status).toBe(200);
  await app.request('/unpark');
  expect((await bystander).status).toBe(200);
});

test('work left behind by a finished request is never interrupted', async () => {
  const app = await start({ workers: 1, timeout: 200, flags: ['--hang-timeout', '700'], options: { interrupt: true } });
  await app.request('/background?kind=handler');
  const line = await app.logs.seen({ type: 'kill', limit: 700 });
  expect(line.path).toBeUndefined();
  expect(line.stack[0]).toMatch(/spin/);
  expect(app.logs.filter({ type: 'interrupt' })).toEqual([]);
});

test('exit: true drains after an interrupt, and exits with 1', { tags: 'portable' }, async () => {
  const app = await start({ timeout: 300, options: { exit: true, interrupt: true } });
  const bystander = app.request('/long/sleep?ms=900&id=x');
  await app.notes.seen({ event: 'begin' });
  expect(await statuses([app.request('/hang?kind=await'), bystander])).toEqual([503, 200]);
  expect(await app.exited).toEqual({ code: 1, signal: null });
});
