// What each contender adds to a healthy request.
import { mean, meanOf, ratioOf, show } from './interval.mjs';
import { holdOpen, pin, progress, table } from './tools.mjs';
import { rotated, takeTurns, withAll } from './turns.mjs';

export const PEERS = {
  express: 'connect-timeout',
  koa: 'Promise.race',
  fastify: 'handlerTimeout',
  hono: 'hono/timeout',
};

const OURS = ['stallguard', 'stallguard-supervised', 'stallguard-command'];
export const QUICK_CONTENDERS = ['bare', 'context', 'peer', ...OURS];
/** These run only `trivial`. */
const BASELINES = ['bare-again', 'ipc'];
export const CONTENDERS = [...QUICK_CONTENDERS, ...BASELINES];

/** What a signed-in browser sends through a proxy. */
const BROWSER = [
  'User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',
  'Accept: application/json',
  'Accept-Language: en-GB,en;q=0.9',
  'Referer: https://shop.example/basket',
  `Cookie: theme=dark; session=${'c2Vzc2lvbg'.repeat(50)}`,
  'X-Forwarded-For: 203.0.113.7, 10.0.0.2',
  'X-Request-Id: 3f2b8c1e-7d4a-4e9b-a6c5-0f1e2d3c4b5a',
  'Traceparent: 00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01',
];

/** In this order in each launch. */
export const WORKLOADS = {
  trivial: { path: '/trivial', turns: 30 },
  browser: { path: '/shop/products/31415?fields=name,price&currency=GBP', headers: BROWSER },
  'awaits-10': { path: '/awaits-10' },
  signal: { path: '/signal' },
  'awaits-1000': { path: '/awaits-1000' },
  post: { path: '/post', script: 'post' },
  stream: { path: '/stream' },
  'open-10000': { path: '/trivial', open: 10_000 },
};

async function runWorkload(apps, { path, turns = 20, open, ...options }, isFirst) {
  const holders = open ? await Promise.all(apps.map(({ address }) => holdOpen(address, open))) : [];
  try {
    // The first warm-up also compiles the framework and grows the heap.
    return await takeTurns(apps, path, { ...options, turns, warmUp: isFirst ? 900 : 500, isPinned: true });
  } finally {
    for (const holder of holders) await holder.kill();
  }
}

/** Resolves with one sample for each launch, by framework, workload and contender. */
export async function measureCost({ frameworks, workloads, contenders, launches }) {
  const samples = Object.fromEntries(
    frameworks.map((name) => [name, Object.fromEntries(workloads.map((each) => [each, {}]))]),
  );
  for (let launch = 0; launch < launches; launch++) {
    for (const framework of frameworks) {
      await withAll(framework, rotated(contenders, launch), {}, async (apps) => {
        pin(apps.flatMap(({ pids }) => pids));
        for (const [index, name] of workloads.entries()) {
          progress(`launch ${launch + 1} of ${launches}: ${framework}, ${name}`);
          const taking = apps.filter(({ contender }) => name === 'trivial' || !BASELINES.includes(contender));
          const runs = await runWorkload(taking, WORKLOADS[name], index === 0);
          const bare = runs[taking.findIndex(({ contender }) => contender === 'bare')];
          const all = samples[framework][name];
          for (const [at, { contender }] of taking.entries())
            all[contender] = [...(all[contender] ?? []), { ...runs[at], added: runs[at].cpu - bare.cpu }];
        }
      });
    }
  }
  return samples;
}

export const column = (runs, key) => runs.map((run) => run[key]);

function formatRow(contenders, name) {
  const runs = contenders[name];
  const against = (other, key) =>
    other !== name && contenders[other] ? show(ratioOf(column(runs, key), column(contenders[other], key))) : '';
  return [
    mean(column(runs, 'cpu')).toFixed(1),
    name === 'bare' ? '' : show(meanOf(column(runs, 'added')), 1),
    name.startsWith('bare') ? '' : against('peer', 'added'),
    Math.round(mean(column(runs, 'rate'))),
    against('bare', 'rate'),
  ];
}

export function formatCost(samples) {
  const rows = Object.entries(samples).flatMap(([framework, workloads]) =>
    Object.entries(workloads).flatMap(([workload, contenders]) =>
      Object.keys(contenders).map((name) => [
        framework,
        workload,
        name === 'peer' ? PEERS[framework] : name,
        ...formatRow(contenders, name),
      ]),
    ),
  );
  return table(['Framework', 'Workload', 'Contender', 'CPU µs', 'Added µs', 'Of peer', 'Req/s', 'Of bare'], rows);
}
