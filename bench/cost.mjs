// What each contender adds to a healthy request.
import { setTimeout as sleep } from 'node:timers/promises';
import { cpuTime, family, isInstalled, median, progress, quantile, table, withContender, wrk } from './tools.mjs';

export const PEERS = { express: 'connect-timeout', koa: 'Promise.race', fastify: 'handlerTimeout' };

/** In this order in each launch. The clusters run only those marked `all`. */
export const WORKLOADS = {
  trivial: { path: '/trivial', all: true },
  'awaits-10': { path: '/awaits-10' },
  signal: { path: '/signal' },
  'awaits-1000': { path: '/awaits-1000' },
  post: { path: '/post', script: 'post' },
  stream: { path: '/stream' },
  connections: { path: '/trivial', headers: ['Connection: close'], all: true },
  'open-10000': { path: '/trivial', open: 10_000 },
};

const EVERYWHERE = ['bare', 'bare-again', 'peer', 'stallguard', 'stallguard-supervised'];
const CLUSTERS = ['cluster', 'ipc', ...(isInstalled('pm2-runtime') ? ['pm2'] : [])];

async function measure(app, { path, open = 0, ...load }, seconds) {
  for (let opened = 0; opened < open; opened += 500) {
    for (let i = 0; i < 500; i++) app.connect().request('/open');
    // Connections are taken in order, so this one's answer shows that the rest have arrived.
    await app.request('/trivial');
  }
  await wrk(app.address, path, { ...load, seconds: 1 });
  const pids = family(app.pid);
  const before = cpuTime(pids);
  const { requests, failed, p99, seconds: took } = await wrk(app.address, path, { ...load, seconds });
  const cpu = (cpuTime(pids) - before) / requests;
  if (failed > 0) throw new Error(`${failed} requests to ${path} failed`);
  await sleep(20);
  return { cpu, rate: requests / took, p99 };
}

/** Resolves with the samples, by framework, workload and contender. */
export async function measureCost({
  frameworks,
  workloads,
  contenders = [...EVERYWHERE, ...CLUSTERS],
  rounds,
  seconds,
}) {
  const samples = {};
  for (let round = 0; round < rounds; round++) {
    for (const framework of frameworks) {
      // Each round starts with another contender, so that drift falls on all alike.
      for (const contender of contenders.map((_, i) => contenders[(i + round) % contenders.length])) {
        const own = workloads.filter((name) => WORKLOADS[name].all || EVERYWHERE.includes(contender));
        if (own.length === 0) continue;
        progress(`cost: round ${round + 1} of ${rounds}, ${framework}, ${contender}`);
        await withContender(framework, contender, {}, async (app) => {
          for (const workload of own) {
            samples[framework] ??= {};
            samples[framework][workload] ??= {};
            samples[framework][workload][contender] ??= [];
            samples[framework][workload][contender].push(await measure(app, WORKLOADS[workload], seconds));
          }
        });
      }
    }
  }
  return samples;
}

export const middle = (runs, key) => median(runs.map((run) => run[key]));

export function formatCost(samples) {
  const rows = Object.entries(samples).flatMap(([framework, workloads]) =>
    Object.entries(workloads).flatMap(([workload, contenders]) => {
      const added = (name) => middle(contenders[name], 'cpu') - middle(contenders.bare, 'cpu');
      return [...EVERYWHERE, ...CLUSTERS]
        .filter((name) => contenders[name])
        .map((name) => {
          const runs = contenders[name];
          const cpus = runs.map(({ cpu }) => cpu);
          const against = (other) =>
            name.startsWith('stallguard') && contenders[other] ? (added(name) / added(other)).toFixed(2) : '';
          return [
            framework,
            workload,
            name === 'peer' ? PEERS[framework] : name,
            `${median(cpus).toFixed(1)} (${quantile(cpus, 0).toFixed(1)} to ${quantile(cpus, 1).toFixed(1)})`,
            added(name).toFixed(1),
            against('peer'),
            against('ipc'),
            Math.round(middle(runs, 'rate')),
            (middle(runs, 'rate') / middle(contenders.bare, 'rate')).toFixed(2),
            middle(runs, 'p99').toFixed(1),
          ];
        });
    }),
  );
  return table(
    [
      'Framework',
      'Workload',
      'Contender',
      'CPU µs (range)',
      'Added',
      'Of peer',
      'Of IPC',
      'Req/s',
      'Of bare',
      'p99 ms',
    ],
    rows,
  );
}
