// Accepting connections, and spreading them over two workers. Each measure resolves with rows of [what, figure].
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { column } from './cost.mjs';
import { mean, ratioOf, show } from './interval.mjs';
import { expectStatus, openMany, withApp } from './tools.mjs';
import { rotated, takeTurns, withAll } from './turns.mjs';

/** The first two are ours, with a deadline and without. */
const CONTENDERS = ['stallguard-supervised', 'supervisor-alone', 'cluster', 'cluster-none', 'pm2'];
const LAUNCHES = 8;
const NEW_CONNECTIONS = { headers: ['Connection: close'], connections: 50, turns: 10, length: 200, settle: 20 };

const descriptors = (pid) => readdirSync(`/proc/${pid}/fd`).length;

export async function accept() {
  const runs = Object.fromEntries(CONTENDERS.map((name) => [name, []]));
  for (let launch = 0; launch < LAUNCHES; launch++) {
    await withAll('http', rotated(CONTENDERS, launch), { workers: 2 }, async (apps) => {
      for (const app of apps) app.most = app.idle = descriptors(app.pid);
      const atPeak = (app) => (app.most = Math.max(app.most, descriptors(app.pid)));
      // A cluster's hand-over is slow to warm.
      const results = await takeTurns(apps, '/trivial', { ...NEW_CONNECTIONS, warmUp: 3000, atPeak });
      for (const [index, { contender, idle, most }] of apps.entries())
        runs[contender].push({ ...results[index], idle, most });
    });
  }
  return CONTENDERS.map((name, index) => {
    const of = (key) => column(runs[name], key);
    const against = (ours) => show(ratioOf(column(runs[ours], 'rate'), of('rate')));
    return [
      `New connections, ${name === 'cluster-none' ? 'cluster with SCHED_NONE' : name}`,
      [
        `${Math.round(mean(of('rate')))} a second`,
        ...(index < 2 ? [] : [`ours ${against(CONTENDERS[0])} times, and with no deadline ${against(CONTENDERS[1])}`]),
        `${mean(of('cpu')).toFixed(0)} µs of CPU each, ${mean(of('primaryCpu')).toFixed(1)} of it in the primary`,
        `its descriptors ${Math.max(...of('idle'))} idle and ${Math.max(...of('most'))} at most`,
      ].join('; '),
    ];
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
