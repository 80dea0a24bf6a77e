// What `drainTimeout` ends, and what it waits for.
import { expect, test } from 'vitest';
import { sample, start, statuses } from './support/harness.mjs';

const SETUP = { framework: 'http', workers: 1, timeout: '30s', flags: ['--drain-timeout', '300'] };

const WAYS = {
  reload: (app) => app.child.kill('SIGHUP'),
  replacement: (_app, pid) => process.kill(pid, 'SIGTERM'),
};

test.each(sample(Object.keys(WAYS), ['reload']))('a request within its deadline outlives it in a %s', async (way) => {
  // The worker must also exit within this, once it has answered.
  const app = await start({ ...SETUP, flags: ['--drain-timeout', '1000'] });
  const answer = app.request('/sleep?ms=3500&id=slow');
  const { pid } = await app.notes.seen({ id: 'slow' });
  WAYS[way](app, pid);
  await app.listening(2);
  expect(await answer).toMatchObject({ status: 200, body: 'slow', pid });
  expect((await app.whole()).exits).toEqual({ [way === 'reload' ? 'reload' : 'signal']: 1 });
});

test.each(sample(Object.keys(WAYS), ['replacement']))('a stream and an exempt request do not, in a %s', async (way) => {
  const app = await start({ ...SETUP, framework: 'koa' });
  const answers = [app.request('/stream?ms=600000&id=stream'), app.request('/exempt/never?id=exempt')];
  const { pid } = await app.notes.seen({ event: 'begin' }, 2);
  WAYS[way](app, pid);
  expect(await statuses(answers)).toEqual(['closed', 'closed']);
  expect((await app.whole()).exits).toEqual({ 'drain-timeout': 1 });
});

test('nor does any request at shutdown, even in a worker that was already draining', async () => {
  const app = await start(SETUP);
  const answer = app.request('/never?id=slow');
  WAYS.replacement(app, (await app.notes.seen({ id: 'slow' })).pid);
  await app.until(({ workers }) => workers.some(({ state }) => state === 'draining'));
  app.child.kill('SIGTERM');
  expect((await answer).status).toBe('closed');
  expect((await app.exited).code).toBe(1);
});
