// `replay`: which begun requests run again when their worker is killed, and which do not.
import { describe, expect, test } from 'vitest';
import { FRAMEWORKS, sample, start, statuses, times, until } from './support/harness.mjs';

const flags = ['--replay', '--shed=none'];
/** Only the culprit comes near a limit. */
const LIMITS = { timeout: '20s', options: { block: 400 } };

const runsOf = (app, id) => app.notes.filter({ event: 'begin', id }).length;

test.each(sample([...FRAMEWORKS, 'http'], ['koa']))(
  'on %s, a hang beside GET and HEAD traffic costs one 503, in JavaScript and in native code',
  { tags: 'portable' },
  async (framework) => {
    const app = await start({ framework, workers: 2, timeout: 1000, flags, quiet: true });
    const failures = [];
    const pids = times(12, () => 0);
    let isOver = false;
    let sent = 0;
    const clients = (await app.warm(pids.length)).map(async (connection, index) => {
      const method = index % 4 < 2 ? 'GET' : 'HEAD';
      while (!isOver && !connection.isClosed) {
        const id = String(++sent);
        const { status, body, pid } = await connection.request(`/sleep?ms=${100 + 17 * index}&id=${id}`, { method });
        if (status !== 200 || body !== (method === 'GET' ? id : '')) failures.push({ method, id, status, body });
        pids[index] = pid;
      }
      return connection.unparsed;
    });

    for (const [round, kind] of ['handler', 'native'].entries()) {
      const { workers } = await app.whole();
      // Both workers have traffic, and none of it is still on its second run.
      pids.fill(0);
      const isShared = () => workers.every(({ pid }) => pids.filter((each) => each === pid).length > 3);
      await until(() => failures.length > 0 || (pids.every(Boolean) && isShared()));
      expect((await app.request(`/hang?kind=${kind}`)).status).toBe(503);
      const { action } = await app.logs.seen({ type: 'kill' }, round + 1);
      expect(action).toMatch(/\(1 answered 503, \d+ replayed, 0 closed\)/);
    }
    isOver = true;
    expect((await Promise.all(clients)).join('')).toBe('');
    expect(failures).toEqual([]);
  },
);

describe.each(sample(['handler', 'native'], ['handler']))('at a %s hang', (kind) => {
  test('a GET or HEAD runs again as it was sent, and nothing else does', async () => {
    const app = await start({ framework: 'http', workers: 1, flags, ...LIMITS });
    const { pid } = await app.request('/ok');
    const held = (id) => `/held?in=${pid}&id=${id}`;
    const headers = { 'X-Case': 'a: b', 'x-case': 'caf\xe9', 'x-empty': '', cookie: `big=${'c'.repeat(15_000)}` };
    const get = app.connect();
    const pipeline = app.connect();
    const answers = {
      get: get.request(held('get'), { headers }),
      head: app.request(held('head'), { method: 'HEAD' }),
      post: app.request(held('post'), { method: 'POST' }),
      delete: app.request(held('delete'), { method: 'DELETE' }),
      body: app.request(held('body'), { body: 'x' }),
      chunked: app.request(held('chunked'), { headers: { 'transfer-encoding': 'chunked' } }),
      begun: app.request('/stream?ms=60000&id=begun'),
      ahead: pipeline.request(held('ahead')),
      behind: pipeline.request(held('behind')),
    };
    await app.notes.seen({ event: 'begin' }, Object.keys(answers).length);
    answers.culprit = app.request(`/hang?kind=${kind}&id=culprit`);

    const got = await statuses(Object.values(answers));
    const replayed = await answers.get;
    expect(JSON.parse(replayed.body)).toEqual({
      url: held('get'),
      headers: ['host', 'test', ...Object.entries(headers).flat()].map((text) => Buffer.from(text).toString('latin1')),
    });
    expect(await get.request('/ok?id=next')).toMatchObject({ body: 'next', pid: replayed.pid });
    await app.notes.seen({ id: 'next' });
    expect(Object.fromEntries(Object.keys(answers).map((id, i) => [id, [got[i], runsOf(app, id)]]))).toEqual({
      get: [200, 2],
      head: [200, 2],
      post: [503, 1],
      delete: [503, 1],
      body: [503, 1],
      chunked: [503, 1],
      begun: ['closed', 1],
      ahead: [503, 1],
      behind: ['closed', 1],
      culprit: [503, 1],
    });
  });
});

test('a request runs again only once, and the next on its connection may run again too', async () => {
  const app = await start({ framework: 'http', workers: 1, flags, ...LIMITS });
  const { pid } = await app.request('/ok');
  const connection = app.connect();
  const answers = [app.request('/never?id=twice'), connection.request(`/held?in=${pid}&id=first`)];
  await app.notes.seen({ event: 'begin' }, 2);
  await app.request('/hang?kind=handler');
  await app.notes.seen({ event: 'begin', id: 'twice' }, 2);
  answers.push(connection.request(`/held?in=${(await answers[1]).pid}&id=second`));
  await app.notes.seen({ id: 'second' });
  await app.request('/hang?kind=handler');
  expect(await statuses(answers)).toEqual([503, 200, 200]);
  expect((await answers[0]).headers).not.toHaveProperty('retry-after');
  expect(runsOf(app, 'twice')).toBe(2);
});

test.each([
  ['by default', [], '/hang?kind=handler'],
  ['when the culprit is unknown', flags, '/hang?kind=await-native'],
  ['after a crash', flags, '/crash'],
])('nothing runs again %s', { tags: 'portable' }, async (_when, given, path) => {
  const app = await start({ framework: 'http', workers: 1, flags: given, ...LIMITS });
  const { pid } = await app.request('/ok');
  const bystander = app.request(`/held?in=${pid}&id=bystander`);
  await app.notes.seen({ id: 'bystander' });
  expect(await statuses([app.request(path), bystander])).toEqual([503, 503]);
  await app.request('/ok?id=after');
  await app.notes.seen({ id: 'after' });
  expect(runsOf(app, 'bystander')).toBe(1);
});
