// What each contender adds to a healthy request. A shared machine's speed drifts by more than the costs measured here,
// so all contenders are launched at once and take the load in short turns.
import {
  cpuTime,
  family,
  holdOpen,
  isInstalled,
  median,
  pin,
  progress,
  quantile,
  table,
  withContender,
  wrk,
} from './tools.mjs';

export const PEERS = { express: 'connect-timeout', koa: 'Promise.race', fastify: 'handlerTimeout' };

const EVERYWHERE = ['bare', 'bare-again', 'peer', 'stallguard', 'stallguard-supervised'];
const CLUSTERS = ['cluster', 'ipc', ...(isInstalled('pm2-runtime') ? ['pm2'] : [])];
const CONTENDERS = [...EVERYWHERE, 'context', ...CLUSTERS];

/** In this order in each launch. `also` names the contenders that run only some workloads. */
export const WORKLOADS = {
  trivial: { path: '/trivial', also: ['context', ...CLUSTERS], turns: 8 },
  'awaits-10': { path: '/awaits-10', also: ['context'], turns: 6 },
  signal: { path: '/signal' },
  'awaits-1000': { path: '/awaits-1000', also: ['context'] },
  post: { path: '/post', script: 'post' },
  stream: { path: '/stream' },
  connections: {
    path: '/trivial',
    headers: ['Connection: close'],
    also: CLUSTERS.filter((name) => name !== 'ipc'),
    clusterWarmUp: 4,
  },
  'open-10000': { path: '/trivial', open: 10_000 },
};

const TURN = 0.1;

const rotated = (list, by) => list.map((_, index) => list[(index + by) % list.length]);

function withAll(framework, [contender, ...rest], use, apps = []) {
  if (!contender) return use(apps);
  return withContender(framework, contender, {}, (app) => {
    const pids = family(app.pid);
    pin(pids);
    return withAll(framework, rest, use, [...apps, Object.assign(app, { contender, pids })]);
  });
}

async function takeTurn(app, { path, ...load }, seconds) {
  const before = cpuTime(app.pids);
  const { requests, failed, p99, seconds: took } = await wrk(app.address, path, { ...load, seconds, isPinned: true });
  if (failed > 0) throw new Error(`${failed} requests to ${path} failed on ${app.contender}`);
  return { cpu: (cpuTime(app.pids) - before) / requests, rate: requests / took, p99 };
}

/** Resolves with each contender's figures for one launch. */
async function runWorkload(apps, { turns = 4, open, clusterWarmUp = 0, ...load }, isFirst) {
  const holders = open ? await Promise.all(apps.map(({ address }) => holdOpen(address, open))) : [];
  // The first warm-up also compiles the framework and grows the heap. A cluster's hand-over is slow to warm.
  for (const app of apps)
    await takeTurn(app, load, Math.max(isFirst ? 1.5 : 0.4, app.pids.length > 1 ? clusterWarmUp : 0));
  const rows = [];
  for (let turn = 0; turn < turns; turn++) {
    const row = {};
    for (const app of rotated(apps, turn)) row[app.contender] = await takeTurn(app, load, TURN);
    rows.push(row);
  }
  for (const holder of holders) await holder.kill();
  // Interference only ever slows a turn down, so the best one is nearest the truth.
  const best = (name, key, pick = Math.min) => pick(...rows.map((row) => row[name][key]));
  const summary = (name) => ({
    cpu: best(name, 'cpu'),
    added: best(name, 'cpu') - best('bare', 'cpu'),
    rate: best(name, 'rate', Math.max),
    share: best(name, 'rate', Math.max) / best('bare', 'rate', Math.max),
    p99: median(rows.map((row) => row[name].p99)),
  });
  return apps.map(({ contender }) => [contender, summary(contender)]);
}

/** Resolves with one sample for each launch, by framework, workload and contender. */
export async function measureCost({ frameworks, workloads, contenders = CONTENDERS, rounds }) {
  const samples = Object.fromEntries(
    frameworks.map((name) => [name, Object.fromEntries(workloads.map((each) => [each, {}]))]),
  );
  for (let round = 0; round < rounds; round++) {
    for (const framework of frameworks) {
      await withAll(framework, rotated(contenders, round), async (apps) => {
        for (const [index, name] of workloads.entries()) {
          progress(`launch ${round + 1} of ${rounds}: ${framework}, ${name}`);
          const taking = apps.filter(({ contender }) =>
            [...EVERYWHERE, ...(WORKLOADS[name].also ?? [])].includes(contender),
          );
          const runs = samples[framework][name];
          for (const [contender, run] of await runWorkload(taking, WORKLOADS[name], index === 0))
            runs[contender] = [...(runs[contender] ?? []), run];
        }
      });
    }
  }
  return samples;
}

export const middle = (runs, key) => median(runs.map((run) => run[key]));

function formatRow(contenders, name) {
  const runs = contenders[name];
  const added = runs.map((run) => run.added);
  const against = (other) =>
    name.startsWith('stallguard') && contenders[other]
      ? (median(added) / middle(contenders[other], 'added')).toFixed(2)
      : '';
  return [
    middle(runs, 'cpu').toFixed(1),
    name === 'bare'
      ? ''
      : `${median(added).toFixed(1)} (${quantile(added, 0).toFixed(1)} to ${quantile(added, 1).toFixed(1)})`,
    against('peer'),
    against('ipc'),
    Math.round(middle(runs, 'rate')),
    middle(runs, 'share').toFixed(2),
    middle(runs, 'p99').toFixed(1),
  ];
}

export function formatCost(samples) {
  const rows = Object.entries(samples).flatMap(([framework, workloads]) =>
    Object.entries(workloads).flatMap(([workload, contenders]) =>
      CONTENDERS.filter((name) => contenders[name]).map((name) => [
        framework,
        workload,
        name === 'peer' ? PEERS[framework] : name,
        ...formatRow(contenders, name),
      ]),
    ),
  );
  return table(
    [
      'Framework',
      'Workload',
      'Contender',
      'CPU µs',
      'Added µs (range)',
      'Of peer',
      'Of IPC',
      'Req/s',
      'Of bare',
      'p99 ms',
    ],
    rows,
  );
}
