// Accepting connections, and spreading them over two workers. Each measure resolves with rows of [what, figure].
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Load, wrk } from './load.mjs';
import { cpuTime, expectStatus, family, openMany, withApp, withContender } from './tools.mjs';

const OURS = 'stallguard-supervised';
const CONTENDERS = [OURS, 'supervisor-alone', 'cluster', 'cluster-none', 'pm2'];
const NEW_CONNECTIONS = { headers: ['Connection: close'], connections: 50 };
/** A shared machine's speed drifts, so the contenders take the load in short turns. */
const TURNS = 30;
const TURN = 200;

const descriptors = (pid) => readdirSync(`/proc/${pid}/fd`).length;

function withAll([name, ...rest], use, apps = []) {
  if (!name) return use(apps);
  return withContender('http', name, { workers: 2 }, (app) => withAll(rest, use, [...apps, { name, app }]));
}

async function takeTurn(runner) {
  const { app, pids, load } = runner;
  const [cpu, primaryCpu, start] = [cpuTime(pids), cpuTime([app.pid]), performance.now()];
  const bytes = load.bytesSent;
  load.resume();
  await sleep(TURN);
  runner.most = Math.max(runner.most, descriptors(app.pid));
  load.pause();
  runner.ms += performance.now() - start;
  await sleep(20);
  runner.bytes += load.bytesSent - bytes;
  runner.cpu += cpuTime(pids) - cpu;
  runner.primaryCpu += cpuTime([app.pid]) - primaryCpu;
}

export function accept() {
  return withAll(CONTENDERS, async (apps) => {
    const runners = [];
    let results;
    try {
      for (const { name, app } of apps) {
        const idle = descriptors(app.pid);
        await wrk(app.address, '/trivial', { ...NEW_CONNECTIONS, seconds: 3 });
        const load = new Load(app.address, '/trivial', NEW_CONNECTIONS);
        runners.push({ name, app, load, idle, pids: family(app.pid), most: 0, ms: 0, bytes: 0, cpu: 0, primaryCpu: 0 });
        await sleep(TURN);
        load.pause();
      }
      for (let turn = 0; turn < TURNS; turn++) for (const runner of runners) await takeTurn(runner);
    } finally {
      results = await Promise.all(runners.map(({ load }) => load.end()));
    }
    const counts = runners.map(({ bytes }, index) => bytes / results[index].requestSize);
    const rates = runners.map(({ ms }, index) => (1000 * counts[index]) / ms);
    return runners.map(({ name, cpu, primaryCpu, idle, most }, index) => [
      `New connections, ${name === 'cluster-none' ? 'cluster with SCHED_NONE' : name}`,
      [
        `${Math.round(rates[index])} a second${name === OURS ? '' : ` (ours: ${(rates[0] / rates[index]).toFixed(2)} times)`}`,
        `${(cpu / counts[index]).toFixed(0)} µs of CPU each, ${(primaryCpu / counts[index]).toFixed(1)} of it in the primary`,
        `its descriptors ${idle} idle and ${most} at most`,
        `${results[index].failed} failed`,
      ].join('; '),
    ]);
  });
}

/** The busiest worker's connections over the mean, two seconds after `since`, while every connection is in use or not. */
async function imbalance(connections, since, isBusy) {
  const ask = () => Promise.all(connections.map((connection) => expectStatus(connection.request('/ok'), 200)));
  if (isBusy) while (performance.now() < since + 1900) await ask();
  await sleep(Math.max(0, since + 1900 - performance.now()));
  const held = new Map();
  for (const { pid } of await ask()) held.set(pid, (held.get(pid) ?? 0) + 1);
  return Math.max(...held.values()) / (connections.length / 2);
}

export async function balance() {
  const rows = [];
  for (const isBusy of [false, true]) {
    const [opened, killed] = [[], []];
    for (let round = 0; round < 4; round++) {
      await withApp({ framework: 'http', workers: 2, timeout: 1000 }, async (app) => {
        const start = performance.now();
        const connections = await openMany(app, 1000);
        opened.push(await imbalance(connections, start, isBusy));
        const { at } = await expectStatus(app.request('/hang?kind=handler'), 503);
        killed.push(await imbalance(connections, at, isBusy));
      });
    }
    const worst = (ratios) => Math.max(...ratios).toFixed(2);
    rows.push([
      `The busiest worker's share of 1,000 ${isBusy ? 'busy' : 'idle'} keep-alive connections, over the mean (worst of 4)`,
      `${worst(opened)} two seconds after they open, ${worst(killed)} two seconds after a kill`,
    ]);
  }
  return rows;
}
