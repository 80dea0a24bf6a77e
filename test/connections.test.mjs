// Workers accept for themselves, so healthy traffic needs nothing of the primary.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fixture, run, scratch, start, statuses, times } from './support/harness.mjs';

/** New and old connections, for this long. Resolves with each status seen, and each pid. */
async function traffic(app, warm, duration) {
  const seen = { statuses: new Set(), pids: new Set() };
  for (const end = Date.now() + duration; Date.now() < end; ) {
    for (const { status, pid } of await Promise.all([app.request('/ok'), ...warm.map((old) => old.request('/ok'))])) {
      seen.statuses.add(status);
      seen.pids.add(pid);
    }
  }
  return seen;
}

const unharmed = (warm) => ({ statuses: new Set([200]), pids: new Set(warm.map(({ pid }) => pid)) });

test('while the primary is suspended for longer than hangTimeout, all are served and nobody is killed', {
  tags: 'portable',
}, async () => {
  const app = await start({ framework: 'http', workers: 2, flags: ['--hang-timeout', '1s'] });
  const warm = await app.warm(2);
  app.child.kill('SIGSTOP');
  expect(await traffic(app, warm, 1600)).toEqual(unharmed(warm));
  app.child.kill('SIGCONT');
  expect(await traffic(app, warm, 400)).toEqual(unharmed(warm));
  expect(await app.whole()).toMatchObject({ kills: 0, restarts: 0 });
});

test('so it is while its logger blocks', { tags: 'portable' }, async () => {
  const mode = join(scratch(), 'mode');
  writeFileSync(mode, 'v1');
  const options = { workers: 2, hangTimeout: '1s', logger: 'blocked' };
  const app = run([fixture('supervised.mjs'), JSON.stringify(options)], { env: { MODE: mode } });
  await app.notes.seen({ event: 'ready' });
  const warm = await (await app.listening(2, 2)).warm(2);
  await app.request('/late');
  await app.notes.seen({ event: 'logged' });
  expect(await traffic(app, warm, 1600)).toEqual(unharmed(warm));
  writeFileSync(`${mode}.go`, '');
  app.child.stdin.write('stats\n');
  await app.notes.seen({ event: 'did-stats' });
  expect(await traffic(app, warm, 400)).toEqual(unharmed(warm));
  expect(app.notes.filter({ event: 'worker-exit' })).toEqual([]);
});

test('a hang is answered while the primary is suspended, and its idle connections live on', async () => {
  const app = await start({ framework: 'http', workers: 2, timeout: 400 });
  const warm = await app.warm(6);
  app.child.kill('SIGSTOP');
  expect((await app.request('/hang?kind=handler')).status).toBe(503);
  expect((await app.request('/ok')).status).toBe(200);
  const answers = warm.map((connection) => connection.request('/ok'));
  app.child.kill('SIGCONT');
  expect(await statuses(answers)).toEqual(times(6, () => 200));
  await app.logs.seen({ type: 'kill', path: '/hang' });
});

test.runIf(process.platform === 'linux')(
  "the primary's descriptors do not grow with healthy connections",
  { tags: 'portable' },
  async () => {
    const app = await start({ framework: 'http', workers: 1 });
    const descriptors = () => readdirSync(`/proc/${app.pid}/fd`).length;
    const before = descriptors();
    expect(new Set(await statuses(times(300, () => app.connect().request('/ok'))))).toEqual(new Set([200]));
    expect(descriptors()).toBeLessThanOrEqual(before);
  },
);

test('keep-alive connections that one worker accepted even out', async () => {
  const app = await start({ framework: 'http', workers: 2, timeout: '20s' });
  const { pid } = await app.request('/ok');
  process.kill(pid, 'SIGSTOP');
  const connections = times(200, () => app.connect());
  const served = async () => {
    const answers = await Promise.all(connections.map((connection) => connection.request('/ok')));
    expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
    return answers.filter((answer) => answer.pid === pid).length;
  };
  expect(await served()).toBe(0);
  process.kill(pid, 'SIGCONT');
  await app.until(({ workers }) => workers.every((worker) => worker.connections >= 75 && worker.connections <= 125));
  expect(Math.abs((await served()) - 100)).toBeLessThanOrEqual(25);
});

describe('with less to work with, it serves, ends a hang, and says once what is missing', () => {
  const has = (flag) => process.allowedNodeEnvironmentFlags.has(flag);
  const permission = [
    has('--permission') ? '--permission' : '--experimental-permission',
    ...['--allow-fs-read=*', '--allow-child-process', '--allow-worker', '--allow-net'].filter((f) =>
      has(f.split('=')[0]),
    ),
  ];

  test.each([
    ['the permission model', permission, [/cannot be interrupted or located/, /sockets cannot be passed/]],
    ['--frozen-intrinsics', ['--frozen-intrinsics'], [/cannot be interrupted or located.*frozen-intrinsics/]],
  ])('under %s', async (_name, nodeFlags, notices) => {
    const app = await start({ framework: 'http', workers: 2, timeout: 300, nodeFlags, flags: ['--replay'] });
    await app.warm(2);
    expect((await app.request('/hang?kind=handler')).status).toBe(503);
    await app.logs.seen({ type: 'kill', path: '/hang' });
    await app.whole();
    await app.warm(2);
    app.child.kill('SIGTERM');
    expect((await app.exited).code).toBe(0);
    const said = app.logs.filter({ type: 'notice', message: /^(?!admin|worker \d was replaced)/ });
    expect(said.map(({ message }) => message).sort()).toEqual(notices.map((text) => expect.stringMatching(text)));
  });
});
