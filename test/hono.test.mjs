// The Hono adapter, as a user's tests drive it. Over a socket, see command.test.mjs and examples.test.mjs.
import { once } from 'node:events';
import { setImmediate as turn } from 'node:timers/promises';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { currentDeadline, DeadlineExceededError, stats } from 'stallguard';
import { deadline } from 'stallguard/hono';
import { expect, test } from 'vitest';

const quiet = { block: '1m', logger: { warn() {} } };
const timedOut = (c) => once(c.var.deadline.signal, 'abort');
const never = () => new Promise(() => {});

test("the default onError answers 503, with CORS and without the handler's caching", async () => {
  const app = new Hono().use(cors(), deadline(30, quiet)).get('/', (c) => {
    c.header('cache-control', 'public, max-age=3600');
    c.header('etag', '"a"');
    return never();
  });
  const answer = await app.request('/');
  expect([answer.status, await answer.text()]).toEqual([503, 'Deadline Exceeded']);
  expect(answer.headers.get('access-control-allow-origin')).toBe('*');
  expect([answer.headers.get('etag'), answer.headers.get('cache-control')]).toEqual([null, 'no-store']);
});

test('onError runs once, the handler keeps its params, and nothing starts after the timeout', async () => {
  const seen = [];
  const logged = [];
  const app = new Hono()
    .use((_c, next) => next())
    .use(deadline(30, { ...quiet, logger: { warn: ({ stallguard }) => logged.push(stallguard.type) } }))
    .use('/users/:id', async (c, next) => {
      await timedOut(c);
      await turn();
      seen.push(c.req.param('id'));
      await next();
      throw new Error('late');
    })
    .get('/users/:id', () => seen.push('the route'))
    .onError((error, c) => {
      seen.push(error);
      return c.json({ code: error.code });
    });
  const answer = await app.request('/users/7');
  expect([answer.status, await answer.json()]).toEqual([503, { code: 'ERR_DEADLINE_EXCEEDED' }]);
  await expect.poll(() => logged.toSorted()).toEqual(['late-error', 'timeout']);
  expect(seen).toEqual([expect.any(DeadlineExceededError), '7']);
});

test("the innermost deadline wins, and the app's own errors and 404s are as before", async () => {
  const app = new Hono()
    .use(deadline('1m', quiet))
    .get('/short', deadline(30), never)
    .get('/exempt', deadline(false), (c) =>
      c.json([c.var.deadline === currentDeadline(), String(c.var.deadline.remaining())]),
    )
    .get('/throws', () => Promise.reject(new Error('mine')))
    .onError((error, c) => c.text(error.message, error.status ?? 500));
  expect(await (await app.request('/exempt')).json()).toEqual([true, 'Infinity']);
  const answers = await Promise.all(['/short', '/throws', '/absent'].map((path) => app.request(path)));
  expect(answers.map(({ status }) => status)).toEqual([503, 500, 404]);
  expect(stats().open).toBe(0);
});
