// A full stderr, and a deploy that moves a link.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, existsSync, openSync, readSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { isAlive, run, sample, statuses, times, until } from './support/harness.mjs';
import { Site } from './support/site.mjs';

describe('stderr is full', () => {
  /** Each gives descriptors: the program's end, one that fills it without blocking, and the other end. */
  const channels = {
    pipe(path) {
      execFileSync('mkfifo', [path]);
      const open = (flags) => openSync(path, flags);
      const reader = open(constants.O_RDONLY | constants.O_NONBLOCK);
      const [end, filler] = [open(constants.O_WRONLY), open(constants.O_WRONLY | constants.O_NONBLOCK)];
      onTestFinished(() => [reader, end, filler].forEach(closeSync));
      return { end, filler, reader };
    },
    async socket(path) {
      const server = createServer({ pauseOnConnect: true }).listen(path);
      const end = connect(path);
      const [[peer]] = await Promise.all([once(server, 'connection'), once(end, 'connect')]);
      onTestFinished(() => void [end.destroy(), peer.destroy(), server.close()]);
      return { end: end._handle.fd, filler: end._handle.fd, reader: peer._handle.fd };
    },
  };

  function untilRefused(step) {
    expect(() => times(100_000, step)).toThrow(/EAGAIN/);
  }

  async function startClogged(kind, isSupervised) {
    const site = new Site();
    const { end, filler, reader } = await channels[kind](join(site.root, 'stderr'));
    untilRefused(() => writeSync(filler, '\n'.repeat(512)));
    const child = spawn(process.execPath, [...(isSupervised ? [site.bin, '-w', '2'] : []), 'server.js'], {
      cwd: site.current,
      env: { ...process.env, ...site.env },
      stdio: ['ignore', 'ignore', end],
    });
    onTestFinished(() => child.kill('SIGKILL'));
    await site.listening(isSupervised ? 2 : 1);
    const chunks = [];
    const lines = () => {
      untilRefused(() => {
        const buffer = Buffer.alloc(65536);
        chunks.push(buffer.subarray(0, readSync(reader, buffer)));
      });
      const whole = Buffer.concat(chunks).toString().split('\n').slice(0, -1);
      return whole.filter((line) => !/^\.*$/.test(line)).map((line) => JSON.parse(line));
    };
    return { site, child, exited: once(child, 'exit'), lines };
  }

  describe.each(sample(['pipe', 'socket'], ['socket']))('a %s', (kind) => {
    test('a worker is replaced, the rest serve and log, and the primary exits', async () => {
      const { site, child, exited } = await startClogged(kind, true);
      await site.request('/crash');
      await site.listening(3);
      expect(await statuses(times(8, () => site.request('/log')))).toEqual(times(8, () => 200));
      child.kill('SIGTERM');
      expect(await exited).toEqual([0, null]);
    });

    test('a fork that nothing logs does not leave the other workers blocking', async () => {
      const { site, child } = await startClogged(kind, true);
      const askMany = (path) => statuses(times(8, () => site.request(path)));
      // Node opens `process.stderr` when a first socket closes, which would hide the fault.
      await askMany('/');
      const mark = join(site.current, 'forked');
      writeFileSync(
        join(site.current, 'server.js'),
        "require('fs').writeFileSync('forked', ''); setTimeout(() => {}, 1e5)",
      );
      child.kill('SIGHUP');
      await until(() => existsSync(mark));
      expect(await askMany('/log')).toEqual(times(8, () => 200));
    });

    test('the primary says how many lines it dropped', async () => {
      const { site, lines } = await startClogged(kind, true);
      await site.request('/crash');
      await site.listening(3);
      await until(() => lines().length > 0);
      expect(lines()).toMatchObject([{ message: '1 log line was dropped, because stderr was full' }]);
    });

    test('standalone, lines are dropped and counted, and a long one comes whole', async () => {
      const { site, lines } = await startClogged(kind, false);
      expect(await statuses(times(5, () => site.request('/timeout')))).toEqual(times(5, () => 503));
      await site.request('/');
      await until(() => lines().length > 0);
      await site.request('/timeout/next');
      await until(() => lines().length > 1);
      expect(lines()).toMatchObject([
        { message: '5 log lines were dropped, because stderr was full' },
        { path: '/timeout/next' },
      ]);
      await site.request('/late');
      const long = await until(() => lines().find(({ type }) => type === 'late-error'));
      expect(long.error).toMatch(/é{100}…$/);
      expect(Buffer.byteLength(JSON.stringify(long))).toBeLessThan(4096);
    });

    test('standalone, a hang still ends the process with 1', async () => {
      const { site, exited } = await startClogged(kind, false);
      expect((await site.request('/hang')).status).toBe(503);
      expect(await exited).toEqual([1, null]);
    });
  });
});

describe('SIGHUP after the link has moved loads the new release', () => {
  const inside = (site) => ({ cwd: site.current, PWD: site.current });
  const ways = {
    'the CLI, in the link': (site) => ({ ...inside(site), args: ['node_modules/.bin/stallguard', '-w1', 'server.js'] }),
    'the CLI, through the link': (site) => ({ cwd: site.root, args: [site.bin, '-w1', join(site.current, 'server')] }),
    'supervise(), in the link': (site) => ({ ...inside(site), SUPERVISE: '1', args: ['server.js'] }),
    'supervise(), through the link': (site) => ({
      cwd: site.root,
      SUPERVISE: '1',
      args: [`${site.current}/server.js`],
    }),
    'npx, with a folder for each version': (site) => ({
      ...inside(site),
      command: 'npx',
      args: ['stallguard', '-w1', 'server.js'],
    }),
  };

  test.each(sample(Object.keys(ways), ['the CLI, in the link']))('%s', async (way) => {
    const layout = { isVersioned: way.includes('version') };
    const site = new Site(layout);
    const { args, cwd, command, ...env } = ways[way](site);
    const app = run(args, { cwd, command, env: { ...site.env, ...env } });
    const old = await site.listening();
    expect((await site.describe()).folder).toBe(site.first);
    const folder = site.deploy('2', layout);
    rmSync(site.first, { recursive: true });
    process.kill(old.parent, 'SIGHUP');
    await app.logs.seen({ message: 'reloaded' });
    await until(() => !isAlive(old.pid));
    const seen = await site.describe();
    expect(seen).toMatchObject({ folder, cwd: cwd === site.root ? cwd : folder });
    expect(seen.copies.map((file) => file.startsWith(folder))).toEqual(env.SUPERVISE ? [true] : [true, true]);
    process.kill(old.parent, 'SIGTERM');
  });
});
