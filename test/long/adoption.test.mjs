// What a team meets around the command: singleton jobs, the primary's hook, --watch, --inspect and Jest.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { APPS, command, folderWith, PLAIN } from '../support/command.mjs';
import { CLI, fixture, inRepo, isAlive, run, statuses, times, until } from '../support/harness.mjs';

async function reload(app) {
  const old = app.notes.filter({ event: 'listening' }).map(({ pid }) => pid);
  app.child.kill('SIGHUP');
  await app.logs.seen({ message: 'reloaded' });
  await until(() => !old.some(isAlive));
}

async function example(name) {
  const app = run([CLI, '-w', 2, 'server.mjs'], {
    cwd: inRepo(`examples/${name}`),
    env: { PORT: '0', METRICS_PORT: '0' },
  });
  return Object.assign(app, { url: (await app.notes.seen({ text: /^http:/ }, 2)).text });
}

test('a cron job gated on the slot runs on in one worker, after a reload and after a crash', async () => {
  const app = await command(2, [APPS, 'cron']);
  const nextRunners = async () => {
    const before = app.notes.filter({ event: 'job' }).length;
    await app.notes.seen({ event: 'job' }, before + 2);
    return [
      ...new Set(
        app.notes
          .filter({ event: 'job' })
          .slice(before)
          .map(({ pid }) => pid),
      ),
    ];
  };
  await reload(app);
  const runners = await nextRunners();
  expect(runners).toHaveLength(1);
  process.kill(runners[0], 'SIGKILL');
  const { pid } = await app.notes.seen({ event: 'listening' }, 5);
  expect(await nextRunners()).toEqual([pid]);
});

test("the socket.io example broadcasts to both workers' clients", async () => {
  const { url } = await example('socket-io');
  const sockets = new Map();
  await until(async () => {
    const socket = io(url, { forceNew: true });
    onTestFinished(() => socket.close());
    return sockets.set((await once(socket, 'welcome'))[0], socket).size === 2;
  });
  const heard = [...sockets.values()].map((socket) => once(socket, 'said'));
  [...sockets.values()][0].emit('say', 'hello');
  expect(await Promise.all(heard)).toEqual([['hello'], ['hello']]);
});

test("the prom-client example adds up both workers' counters", async () => {
  const app = await example('prom-client');
  const answers = [];
  await until(async () => {
    answers.push(await (await fetch(app.url, { headers: { connection: 'close' } })).text());
    return new Set(answers).size === 2;
  });
  const { text } = await app.notes.seen({ text: /^metrics: / });
  expect(await (await fetch(text.slice(9))).text()).toContain(`\ngreetings_total ${answers.length}\n`);
  app.child.kill('SIGTERM');
  expect((await app.exited).code).toBe(0);
});

test('--watch reloads with no request lost, outlives a broken save, and ignores data', async () => {
  const cwd = folderWith({
    'lib/word.mjs': "export default 'one';",
    'node_modules/x/index.js': '',
    'server.mjs': `
      import { createServer } from 'node:http';
      import { listen } from ${JSON.stringify(fixture('note.mjs'))};
      import word from './lib/word.mjs';
      listen(createServer((_req, res) => res.end(word)));`,
  });
  const app = await command(1, ['--watch', 'server.mjs'], { cwd });
  await app.logs.seen({ message: /^watching/ });
  const save = (name, text) => writeFileSync(join(cwd, name), text);
  save('lib/word.mjs', 'export default');
  save('db.json', '{}');
  save('node_modules/x/index.js', '1');
  await app.logs.seen({ message: /^the reload failed/ });
  save('lib/word.mjs', "export default 'two';");
  const connection = app.connect();
  await until(async () => {
    const answers = [connection.request('/'), ...times(3, () => app.request('/'))];
    expect(await statuses(answers)).toEqual([200, 200, 200, 200]);
    return (await answers[0]).body === 'two';
  });
  expect(app.logs.filter({ message: /^reloading/ }).map(({ message }) => message)).toEqual(
    times(2, () => 'reloading, because lib/word.mjs changed'),
  );
  app.child.kill('SIGTERM');
  expect((await app.exited).code).toBe(0);
});

test('--watch-path reloads for any file there', async () => {
  const cwd = folderWith({ 'views/page.html': '' });
  const app = await command(1, ['--watch-path', 'views', PLAIN], { cwd });
  await app.logs.seen({ message: /^watching views/ });
  writeFileSync(join(cwd, 'views/page.html'), 'new');
  await app.logs.seen({ message: 'reloaded' });
});

/** A port of this address that is free, as is the one after it. */
function freePair(host) {
  return until(async () => {
    const [first, second] = [createServer(), createServer()];
    await once(first.listen(0, host), 'listening');
    const { port } = first.address();
    const isFree = await once(second.listen(port + 1, host), 'listening').catch(() => false);
    await Promise.all([first, second].map((server) => new Promise((resolve) => server.close(resolve))));
    return isFree && port;
  });
}

test("--inspect gives each slot the port asked for plus the slot, and its replacement's too", async () => {
  const host = '127.0.0.2';
  const port = await freePair(host);
  const app = await command(2, [`--inspect=${host}:${port}`, PLAIN]);
  const inspectors = async () => {
    const found = {};
    await until(async () => {
      const { slot, inspector } = JSON.parse((await app.request('/')).body);
      if (inspector) found[slot] = new URL(inspector).host;
      return found[0] && found[1];
    });
    return found;
  };
  const expected = { 0: `${host}:${port}`, 1: `${host}:${port + 1}` };
  expect(await inspectors()).toEqual(expected);
  await reload(app);
  expect(await inspectors()).toEqual(expected);
  expect(app.logs.filter({ text: /failed|in use/ })).toEqual([]);
});

test('under Jest a hang is interrupted, with no notice and no thread for each file', async () => {
  const jest = run([
    inRepo('node_modules/jest/bin/jest.js'),
    '--runInBand',
    '--config',
    fixture('jest/jest.config.json'),
  ]);
  const { code } = await jest.exited;
  expect(jest.logs.all.map(({ text }) => text).join('\n')).toMatch(/Tests: +6 passed, 6 total/);
  expect([code, jest.logs.filter({ type: 'notice' })]).toEqual([0, []]);
  const [first, second] = jest.notes.all;
  expect(second).toEqual(first);
});
