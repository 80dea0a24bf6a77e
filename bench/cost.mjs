// What each contender adds to a healthy request. A shared machine's speed drifts by more than the costs measured here,
// so all contenders are launched at once and take the load in short turns.
import { setTimeout as sleep } from 'node:timers/promises';
import { Load, wrk } from './load.mjs';
import { cpuTime, family, holdOpen, median, pin, progress, quantile, table, withContender } from './tools.mjs';

export const PEERS = { express: 'connect-timeout', koa: 'Promise.race', fastify: 'handlerTimeout' };

const EVERYWHERE = ['bare', 'bare-again', 'peer', 'stallguard', 'stallguard-supervised'];
const CLUSTERS = ['cluster', 'ipc', 'pm2'];
const CONTENDERS = [...EVERYWHERE, 'stallguard-command', 'context', ...CLUSTERS];

/** In this order in each launch. `also` names the contenders that run only some workloads. */
export const WORKLOADS = {
  trivial: { path: '/trivial', also: ['stallguard-command', 'context', ...CLUSTERS], turns: 50 },
  'awaits-10': { path: '/awaits-10', also: ['stallguard-command', 'context'], turns: 30 },
  signal: { path: '/signal' },
  'awaits-1000': { path: '/awaits-1000', also: ['context'] },
  post: { path: '/post', script: 'post', also: ['stallguard-command'] },
  stream: { path: '/stream' },
  connections: {
    path: '/trivial',
    headers: ['Connection: close'],
    also: CLUSTERS.filter((name) => name !== 'ipc'),
    clusterWarmUp: 4,
    turns: 60,
  },
  'open-10000': { path: '/trivial', open: 10_000 },
};

/** Milliseconds. */
const TURN = 25;
/** For the requests in flight at a pause to be answered. */
const SETTLE = 5;

const rotated = (list, by) => list.map((_, index) => list[(index + by) % list.length]);

function withAll(framework, [contender, ...rest], use, apps = []) {
  if (!contender) return use(apps);
  return withContender(framework, contender, {}, (app) => {
    const pids = family(app.pid);
    pin(pids);
    return withAll(framework, rest, use, [...apps, Object.assign(app, { contender, pids })]);
  });
}

function checked(result, { contender }, path) {
  if (result.failed > 0) throw new Error(`${result.failed} requests to ${path} failed on ${contender}`);
  return result;
}

async function takeTurn({ app, load }) {
  const [cpu, bytes, start] = [cpuTime(app.pids), load.bytesSent, performance.now()];
  load.resume();
  await sleep(TURN);
  load.pause();
  const ms = performance.now() - start;
  await sleep(SETTLE);
  return { cpu: cpuTime(app.pids) - cpu, bytes: load.bytesSent - bytes, ms };
}

/** Resolves with one contender's totals over all its turns, so that the rare costs, such as collections, count. */
async function total({ app, load, turns }, path) {
  const { requestSize } = checked(await load.end(), app, path);
  const sum = (key) => turns.reduce((all, turn) => all + turn[key], 0);
  const requests = sum('bytes') / requestSize;
  return { cpu: sum('cpu') / requests, rate: (1000 * requests) / sum('ms'), p99: app.p99 };
}

/** Resolves with each contender's figures for one launch. */
async function runWorkload(apps, { path, turns = 24, open, clusterWarmUp = 0, ...options }, isFirst) {
  const holders = open ? await Promise.all(apps.map(({ address }) => holdOpen(address, open))) : [];
  const runners = [];
  try {
    for (const app of apps) {
      const load = new Load(app.address, path, { ...options, isPinned: true });
      runners.push({ app, load, turns: [] });
      // The first warm-up also compiles the framework and grows the heap. A cluster's hand-over is slow to warm.
      await sleep(1000 * Math.max(isFirst ? 2 : 0.5, app.pids.length > 1 ? clusterWarmUp : 0));
      load.pause();
      // A pause would count as latency, so that has a run of its own.
      app.p99 = checked(await wrk(app.address, path, { ...options, seconds: 0.3, isPinned: true }), app, path).p99;
    }
    for (let turn = 0; turn < turns; turn++) {
      for (const runner of rotated(runners, turn)) runner.turns.push(await takeTurn(runner));
    }
  } catch (error) {
    await Promise.allSettled(runners.map(({ load }) => load.end()));
    throw error;
  } finally {
    for (const holder of holders) await holder.kill();
  }
  const totals = await Promise.all(runners.map((runner) => total(runner, path)));
  const bare = totals[apps.findIndex(({ contender }) => contender === 'bare')];
  return totals.map((own, index) => [
    apps[index].contender,
    { ...own, added: own.cpu - bare.cpu, share: own.rate / bare.rate },
  ]);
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
    name.startsWith('stallguard') && contenders[other] && middle(contenders[other], 'added') > 0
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
