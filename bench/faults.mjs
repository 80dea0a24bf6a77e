// How quickly and how cleanly faults are handled. Each measure resolves with rows of [what, figure].
import { execFileSync, execSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { FRAMEWORKS, inRepo, until } from '../test/support/process.mjs';
import { accept, balance } from './connections.mjs';
import { lateStandalone, lateSupervised, recovery, replay, rescue, rescueIdle } from './hangs.mjs';
import { wrk } from './load.mjs';
import {
  cpuTime,
  expectStatus,
  family,
  median,
  progress,
  residentMb,
  spread,
  times,
  withApp,
  withContender,
} from './tools.mjs';

/** As the client sees it, so it includes the round trip and the error handler. */
async function lateness() {
  const cases = [
    ['a wait', { timeout: 50 }, '/never', 50, 40],
    ['JavaScript, at the deadline', { timeout: 250, options: { interrupt: true } }, '/hang?kind=handler', 250, 34],
    [
      'JavaScript after an await, at `block`',
      { timeout: '5s', options: { block: 50, interrupt: true } },
      '/hang?kind=await',
      51,
      40,
    ],
    ['native code, standalone', { timeout: 100 }, '/burn?native=1&ms=260', 100, 12],
    ['native code, supervised', { timeout: 250, workers: 1, flags: ['--shed=none'] }, '/hang?kind=native', 250, 7],
    [
      'native code after an await, supervised',
      { timeout: 250, workers: 1, flags: ['--shed=none'] },
      '/hang?kind=await-native',
      250,
      7,
    ],
  ];
  const rows = [];
  for (const [name, options, path, limit, count] of cases) {
    const late = [];
    for (const framework of FRAMEWORKS) {
      await withApp({ framework, ...options }, async (app) => {
        // The sentinel's thread is still starting when the server first listens.
        await sleep(300);
        for (let i = 0; i < count; i++) {
          const [connection] = await app.warm(1);
          late.push((await expectStatus(connection.request(path), 503)).elapsed - limit);
          connection.close();
        }
      });
    }
    rows.push([`Lateness of the 503: ${name}`, spread(late)]);
  }
  return rows;
}

async function underAttack() {
  const SECONDS = 30;
  const rows = [];
  for (const [contender, options] of [
    ['stallguard-supervised', { timeout: 3000, block: 100, interrupt: true }],
    ['ipc', { timeout: 100 }],
  ]) {
    await withContender('express', contender, { workers: 2, ...options }, async (app) => {
      await wrk(app.address, '/trivial', { seconds: 3 });
      const hangs = times(SECONDS, (i) => sleep(500 + 1000 * i).then(() => void app.connect().request(`/spin?${i}`)));
      // Stock `cluster` can lose a connection without closing it, and wrk would wait on that one to the end.
      const runs = [];
      while (runs.length < SECONDS / 3) runs.push(await wrk(app.address, '/trivial', { seconds: 3 }));
      const [requests, seconds, failed] = ['requests', 'seconds', 'failed'].map((key) =>
        runs.reduce((sum, run) => sum + run[key], 0),
      );
      await Promise.all(hangs);
      rows.push([
        `Healthy traffic beside one hang a second, ${contender}`,
        `${Math.round(requests / seconds)} req/s, ${failed} failed`,
      ]);
    });
  }
  return rows;
}

async function footprint() {
  const samples = { bare: [], stallguard: [], cluster: [], 'stallguard-supervised': [] };
  for (let round = 0; round < 21; round++) {
    for (const [contender, runs] of Object.entries(samples)) {
      const start = performance.now();
      await withContender('express', contender, {}, async (app) => {
        await app.request('/trivial');
        const run = { start: performance.now() - start };
        await sleep(round === 0 ? 3000 : 200);
        const pids = family(app.pid);
        run.memory = pids.map(residentMb);
        const before = pids.map((pid) => cpuTime([pid]));
        if (round === 0)
          run.idle = await sleep(3000).then(() => pids.map((pid, i) => (cpuTime([pid]) - before[i]) / 30_000));
        runs.push(run);
      });
    }
  }
  const more = (ours, theirs, pick) => (median(samples[ours].map(pick)) - median(samples[theirs].map(pick))).toFixed(1);
  const idle = (name) => samples[name][0].idle.map((share) => `${share.toFixed(2)}%`).join(', ');
  const supervised = (pick) => more('stallguard-supervised', 'cluster', pick);
  return [
    [
      'Standalone, over bare',
      `${more('stallguard', 'bare', (run) => run.memory[0])} MB, ${more('stallguard', 'bare', (run) => run.start)} ms to the first answer; idle CPU ${idle('stallguard')}`,
    ],
    [
      'Primary and worker, over stock `cluster`',
      `${supervised((run) => run.memory[0])} MB and ${supervised((run) => run.memory[1])} MB, ${supervised((run) => run.start)} ms to the first answer; idle CPU ${idle('stallguard-supervised')}`,
    ],
  ];
}

async function scale() {
  const limit = Number(execSync('ulimit -n'));
  const rows = [];
  for (const count of [1000, 10_000, 100_000].filter((each) => each + 1000 < limit)) {
    await withApp({ framework: 'http', workers: 2, timeout: '1m', flags: ['--admin=0'] }, async (app) => {
      const pids = family(app.pid);
      const before = pids.map(residentMb);
      const connections = [];
      while (connections.length < count) {
        // One source address has too few ports for the largest count.
        const batch = times(250, () => app.connect(`127.0.0.${1 + Math.floor(connections.length / 20_000)}`));
        await Promise.all(batch.map((connection) => expectStatus(connection.request('/ok'), 200)));
        connections.push(...batch);
      }
      const [primary, ...workers] = pids.map((pid, i) => (residentMb(pid) - before[i]) * 1024);
      const admin = `http://127.0.0.1:${(await app.logs.seen({ message: /^admin/ })).message.split(':').at(-1)}/status`;
      await fetch(admin);
      const start = performance.now();
      app.request('/hang?kind=handler');
      await until(async () =>
        (await (await fetch(admin)).json()).workers.some(({ connections: held }) => held >= count),
      );
      const each = (kb) => (kb / count).toFixed(1);
      const took = Math.round(performance.now() - start);
      rows.push([
        `${count} open connections`,
        `${each(primary)} kB each in the primary, ${each(workers[0] + workers[1])} kB in a worker; the stuck worker's half moved ${took} ms into the stall`,
      ]);
    });
  }
  return rows;
}

/** Whether there is a cheaper way than AsyncLocalStorage to know whose code is running. */
async function blame() {
  const time = (way) =>
    JSON.parse(execFileSync(process.execPath, [...process.execArgv, inRepo('bench/blame.mjs'), way])).ns;
  const figures = ['none', 'storage', 'hooks'].map((way) => Math.round(median(times(5, () => time(way)))));
  return [['One `await`: bare, in AsyncLocalStorage, with promise hooks alone', `${figures.join(', ')} ns`]];
}

export const FAULTS = {
  lateness,
  'late-supervised': lateSupervised,
  'late-standalone': lateStandalone,
  rescue,
  'rescue-idle': rescueIdle,
  recovery,
  replay,
  accept,
  balance,
  attack: underAttack,
  footprint,
  scale,
  blame,
};

export async function measureFaults(names) {
  const rows = [];
  for (const name of names) {
    progress(name);
    rows.push(...(await FAULTS[name]()));
  }
  return rows;
}
