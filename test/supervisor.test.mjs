import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import {
  CLI,
  fixture,
  isAlive,
  launch,
  run,
  sample,
  scratch,
  start,
  statuses,
  times,
  until,
} from './support/harness.mjs';

const isLinux = process.platform === 'linux';
const descriptors = (pid) => readdirSync(`/proc/${pid}/fd`).length;

function supervised(options, mode = 'v1', prefix = []) {
  const file = join(scratch(), 'mode');
  writeFileSync(file, mode);
  const app = run([...prefix, fixture('supervised.mjs'), JSON.stringify(options)], { env: { MODE: file } });
  return Object.assign(app, {
    setMode: (next) => writeFileSync(file, next),
    ready: () => app.notes.seen({ event: 'ready' }).then(() => app.listening(1, options.workers)),
    exits: () => app.notes.filter({ event: 'worker-exit' }).map(({ reason }) => reason),
    async call(command) {
      const count = app.notes.filter({ event: `did-${command}` }).length;
      app.child.stdin.write(`${command}\n`);
      return (await app.notes.seen({ event: `did-${command}` }, count + 1)).result;
    },
  });
}

describe('start-up', () => {
  const failures = [
    ['throws', 'start-failure', /giving up.*cannot load/],
    ['ends', 'start-failure', /giving up.*ended before it listened \(exit code 0\)/],
    ['spins', 'start-timeout', /giving up.*startTimeout/],
    ['dies-soon', 'crash', /giving up.*exit code 3/],
  ];

  test.each(sample(failures, failures.slice(0, 1)))(
    'a worker that %s is retried, and then the supervisor exits with 1',
    async (mode, reason, cause) => {
      const app = supervised({ workers: 1, startTimeout: mode === 'spins' ? 400 : '20s' }, mode);
      expect(await app.exited).toEqual({ code: 1, signal: null });
      expect(app.exits()).toEqual(times(5, () => reason));
      expect(app.logs.filter({ message: cause })).toHaveLength(1);
    },
  );

  test('a worker that dies while the primary is suspended has still failed to start', async () => {
    const app = supervised({ workers: 1 });
    const { pid } = await app.notes.seen({ event: 'worker-ready' });
    app.child.kill('SIGSTOP');
    process.kill(pid, 'SIGUSR2');
    await until(() => !isAlive(pid));
    await sleep(700);
    app.setMode('throws');
    app.child.kill('SIGCONT');
    await app.exited;
    expect(app.exits()).toHaveLength(5);
  });

  test('a slow start answers to startTimeout, not to hangTimeout', async () => {
    const app = await supervised({ workers: 1, hangTimeout: 200 }, 'slow').ready();
    expect((await app.request('/')).status).toBe(200);
    expect(app.exits()).toEqual([]);
  });

  test("a worker with no server is ready at process.send('ready')", async () => {
    const app = supervised({ workers: 2 }, 'no-server');
    await app.notes.seen({ event: 'ready' });
    await app.call('stop');
    expect(app.exits()).toEqual(['stop', 'stop']);
  });

  test('twenty deadline kills in a row never count as failures', { tags: 'slow' }, async () => {
    const app = await supervised({ workers: 1, shed: 'none' }).ready();
    for (let i = 0; i < 20; i++) expect((await app.request('/native')).status).toBe(503);
    expect((await app.request('/')).status).toBe(200);
    expect(await app.call('stats')).toMatchObject({ kills: 20, timedOut: 20, restarts: 20, exits: { deadline: 20 } });
  });

  test.each([
    ['supervise()', []],
    ['the CLI', [CLI]],
  ])("under another manager's cluster, %s forks nothing and says so once", async (_name, cli) => {
    const app = await supervised({ workers: 3 }, 'v1', [fixture('foreign-primary.mjs'), ...cli]).listening();
    expect((await app.request('/native')).status).toBe(503);
    expect(app.notes.filter({ event: 'starting' })).toHaveLength(1);
    expect(app.logs.filter({ message: /another manager/ })).toHaveLength(1);
    // The blocked worker is no child of ours, and its `sleep` would hold the test's pipes open.
    const { pid } = await app.notes.seen({ event: 'starting' });
    for (const child of execFileSync('pgrep', ['-P', pid], { encoding: 'utf8' }).trim().split('\n'))
      process.kill(child);
  });
});

describe('gaps', () => {
  test('the port stays open while the only worker is replaced', async () => {
    const app = await start({ workers: 1, startDelay: 700 });
    const { pid } = await app.request('/ok');
    process.kill(pid, 'SIGKILL');
    await app.logs.seen({ message: /killed from outside/ });
    expect((await app.admin('/ready')).status).toBe(503);
    expect(await statuses(times(20, () => app.request('/ok')))).toEqual(times(20, () => 200));
  });

  test('waiting connections are bounded in number and time', async () => {
    const app = await supervised({ workers: 1, queueSize: 3, queueTimeout: 600 }).ready();
    app.setMode('spins');
    process.kill((await app.request('/')).pid, 'SIGKILL');
    await app.notes.seen({ event: 'worker-exit' });
    const answers = await Promise.all(times(5, () => app.request('/')));
    for (const answer of answers) expect(answer).toMatchObject({ status: 503, headers: { 'retry-after': '1' } });
    expect(answers.filter(({ elapsed }) => elapsed >= 590).length).toBeGreaterThanOrEqual(3);
    await Promise.all([app.logs.seen({ message: /queueSize/ }), app.logs.seen({ message: /queueTimeout/ })]);
  });

  test.runIf(isLinux)(
    'workers killed in start-up and in hand-offs are replaced once each, and leak nothing',
    async () => {
      const app = await supervised({ workers: 2 }).ready();
      const baseline = descriptors(app.pid);
      let forks = 2;
      for (let round = 0; round < 4; round++) {
        const { workers } = await app.call('stats');
        const burst = times(100, () => app.request('/'));
        await Promise.race(burst);
        process.kill(workers[round % 2].pid, 'SIGKILL');
        process.kill((await app.notes.seen({ event: 'worker-fork' }, ++forks)).pid, 'SIGKILL');
        await app.notes.seen({ event: 'worker-ready', id: ++forks });
        for (const status of await statuses(burst)) expect([200, 'closed']).toContain(status);
      }
      expect(app.notes.filter({ event: 'worker-fork' })).toHaveLength(10);
      await until(() => descriptors(app.pid) === baseline);
      expect(app.logs.all.filter(({ text }) => text)).toEqual([]);
    },
  );
});

describe('recycling and reloads', () => {
  test('maxRequests replaces a worker under a connection that stays open', async () => {
    const app = await start({ workers: 1, flags: ['--max-requests', '20'] });
    const connection = app.connect();
    const pids = new Set();
    await until(async () => {
      const { status, pid } = await connection.request('/ok');
      expect(status).toBe(200);
      return pids.add(pid).size === 3;
    });
    await app.logs.seen({ message: /was replaced \(max-requests\)/ });
  });

  test('maxMemory replaces a worker that has grown', async () => {
    const app = await start({ workers: 1, flags: ['--max-memory', '200 MB'] });
    const { pid } = await app.request('/exempt/grow?mb=200');
    await app.logs.seen({ message: /was replaced \(max-memory\)/ });
    expect((await app.request('/ok')).pid).not.toBe(pid);
  });

  test('SIGHUP replaces the workers one at a time with the new code', async () => {
    const app = await supervised({ workers: 2 }).ready();
    const warm = await app.warm(4);
    app.setMode('v2');
    app.child.kill('SIGHUP');
    await app.notes.seen({ event: 'worker-exit', reason: 'reload' }, 2);
    await app.logs.seen({ message: 'reloaded' });
    const order = app.notes.filter({ event: /^worker-(fork|ready)/ }).map(({ event }) => event.slice(7));
    expect(order.slice(4)).toEqual(['fork', 'ready', 'fork', 'ready']);
    for (const connection of warm) expect((await connection.request('/')).body).toBe('v2');
  });

  test.each(['throws', 'dies-soon'])('when the new code %s, the old workers serve on', async (mode) => {
    const app = await supervised({ workers: 2 }).ready();
    const pids = async () => (await app.call('stats')).workers.map(({ pid }) => pid);
    const before = await pids();
    app.setMode(mode);
    expect((await app.call('reload')).error).toMatch(/the reload failed.*(cannot load|exit code 3)/);
    expect(await pids()).toEqual(before);
    expect((await app.request('/')).body).toBe('v1');
    app.setMode('v3');
    expect(await app.call('reload')).toBeUndefined();
    expect((await app.request('/')).body).toBe('v3');
  });
});

describe('shutdown', () => {
  test.each(sample(['SIGTERM', 'SIGINT'], ['SIGTERM']))(
    "%s drains, and then runs the app's handlers",
    async (signal) => {
      const app = await supervised({ workers: 2 }, 'handlers').ready();
      const slow = app.connect().request('/slow');
      await app.notes.seen({ event: 'begin' });
      app.child.kill(signal);
      expect(await slow).toMatchObject({ status: 200, headers: { connection: 'close' } });
      expect(await app.exited).toEqual({ code: 0, signal: null });
      expect(app.notes.filter({ event: 'cleaned-up', signal })).toHaveLength(2);
      expect(app.exits()).toEqual(['stop', 'stop']);
    },
  );

  test('SIGTERM to every process, as from systemd, loses no request', async () => {
    const app = await supervised({ workers: 1 }).ready();
    const slow = app.request('/slow');
    process.kill((await app.notes.seen({ event: 'begin' })).pid, 'SIGTERM');
    app.child.kill('SIGTERM');
    expect((await slow).status).toBe(200);
    expect((await app.exited).code).toBe(0);
  });

  test('SIGTERM to the only worker replaces it and keeps the port, though the app closes its server', async () => {
    const app = await supervised({ workers: 1 }, 'handlers').ready();
    const { pid } = await app.request('/');
    process.kill(pid, 'SIGTERM');
    await app.notes.seen({ event: 'cleaned-up' });
    expect((await app.request('/')).status).toBe(200);
    await until(() => !isAlive(pid));
  });

  test('drainTimeout ends a worker that will not finish, with exit code 1', async () => {
    const app = await supervised({ workers: 1, drainTimeout: 300 }).ready();
    app.request('/endless');
    await app.notes.seen({ event: 'begin' });
    app.child.kill('SIGTERM');
    expect((await app.exited).code).toBe(1);
    expect(app.exits()).toEqual(['drain-timeout']);
  });

  test('a second signal ends at once', async () => {
    const app = await supervised({ workers: 1, drainTimeout: '1h' }).ready();
    app.request('/endless');
    await app.notes.seen({ event: 'begin' });
    app.child.kill('SIGINT');
    await until(async () => !(await app.call('stats')).ready);
    app.child.kill('SIGINT');
    expect((await app.exited).code).toBe(130);
  });

  test('stop() resolves, and lets the primary exit by itself', async () => {
    const app = await supervised({ workers: 2 }).ready();
    await app.call('stop');
    expect((await app.call('reload')).error).toMatch(/stopping/);
    app.child.stdin.end();
    expect(await app.exited).toEqual({ code: 0, signal: null });
  });

  describe.each(['SIGTERM', 'SIGKILL'])('%s to the primary leaves nothing running', (signal) => {
    test.each(['handler', 'command'])('with a worker stuck in a %s', async (kind) => {
      const app = await start({ workers: 2, timeout: signal === 'SIGTERM' ? 700 : '1h', options: { interrupt: true } });
      const culprit = app.request(`/hang?kind=${kind}&id=culprit`);
      const { child } = await app.notes.seen({ event: kind === 'command' ? 'command' : 'begin' });
      const pids = [...app.notes.filter({ event: 'listening' }).map(({ pid }) => pid), ...(child ? [child] : [])];
      app.child.kill(signal);
      expect((await culprit).status).toBe(signal === 'SIGTERM' ? 503 : 'closed');
      await until(() => !pids.some(isAlive));
    });
  });

  const unshare = ['--pid', '--fork', '--mount-proc', '--kill-child'];
  test.runIf(spawnSync('unshare', [...unshare, 'true']).status === 0)('it handles signals as PID 1', async () => {
    const app = run([...unshare, process.execPath, CLI, '-w', 1, fixture('app.mjs'), '{"timeout":200}'], {
      command: 'unshare',
    });
    await app.listening();
    // These pids belong to another namespace, and must not be signalled from this one.
    app.notes.all.length = 0;
    expect((await app.request('/hang?kind=native')).status).toBe(503);
    expect((await app.request('/ok')).status).toBe(200);
    app.notes.all.length = 0;
    process.kill(Number(execFileSync('pgrep', ['-P', app.pid])), 'SIGTERM');
    expect(await app.exited).toEqual({ code: 0, signal: null });
  });
});

describe('watchdogs', () => {
  test.each(sample(['primary first', 'workers first'], ['primary first']))(
    'a suspension kills nobody, when they resume %s',
    async (order) => {
      const app = await start({
        workers: 2,
        timeout: 500,
        flags: ['--hang-timeout', '1s'],
        options: { interrupt: true },
      });
      const open = [app.request('/never?id=a'), app.request('/burn?ms=200&id=b')];
      await app.notes.seen({ event: 'begin' }, 2);
      const pids = [app.pid, ...app.notes.filter({ event: 'listening' }).map(({ pid }) => pid)];
      for (const pid of pids) process.kill(pid, 'SIGSTOP');
      await sleep(1500);
      for (const pid of order === 'primary first' ? pids : pids.toReversed())
        await sleep(100, process.kill(pid, 'SIGCONT'));
      expect(await statuses(open)).toEqual([503, 200]);
      expect(await app.whole()).toMatchObject({ kills: 0, interrupts: 0, restarts: 0 });
      expect((await app.request('/hang?kind=native')).status).toBe(503);
      await app.logs.seen({ type: 'kill', path: '/hang' });
    },
  );

  test('a worker that alone stays suspended gets no connections, and is killed at hangTimeout', async () => {
    const app = await start({ workers: 2, flags: ['--hang-timeout', '2s'] });
    const { pid } = await app.request('/ok');
    process.kill(pid, 'SIGSTOP');
    expect(await statuses(times(10, () => app.request('/ok')))).toEqual(times(10, () => 200));
    await app.logs.seen({ type: 'kill', pid });
    expect((await app.whole()).exits).toEqual({ silent: 1 });
  });

  test.each(sample(['express', 'koa', 'fastify'], ['koa']))(
    'a hang ahead of deadline() ends at hangTimeout, on %s',
    async (framework) => {
      const app = await start({ framework, workers: 1, flags: ['--hang-timeout', '400'] });
      expect((await app.request('/ok?hang-in=outer')).status).toBe('closed');
      await app.logs.seen({ type: 'kill', limit: 400 });
      expect((await app.whole()).exits).toEqual({ hang: 1 });
    },
  );

  test('a logger that blocks and throws does not hold up a kill', async () => {
    const app = await supervised({ workers: 2, logger: 'broken', shed: 'none' }).ready();
    const warm = await app.warm(2);
    const other = warm.find(({ pid }) => pid !== warm[0].pid);
    expect((await warm[0].request('/native')).status).toBe(503);
    await app.notes.seen({ event: 'logged' });
    // The primary is now inside the logger.
    const second = other.request('/native');
    await until(() => !isAlive(other.pid));
    expect(app.notes.filter({ event: 'worker-exit' })).toEqual([]);
    expect((await second).status).toBe(503);
  });

  test('a spare is started before the kill', async () => {
    const app = await launch({ workers: 1, timeout: 4000, startDelay: 1000 }).listening();
    const culprit = app.request('/hang?kind=native');
    await app.notes.seen({ event: 'starting' }, 2);
    expect(app.logs.filter({ type: 'kill' })).toEqual([]);
    expect((await culprit).status).toBe(503);
  });
});
