// Numbered requests of every style, direct and through nginx, while workers hang, stall, crash, are suspended and are
// reloaded. Exits with 1 on any violation. Needs Linux and nginx.
//
// Each request writes to a store, and the hangs strike in the middle of its transactions. `--interrupt` says where
// `interrupt: true` is set:
//   none   Nowhere, which is the default.
//   pure   On a route that shares nothing, and gets half of the faults.
//   store  On the store's route, where it is wrong. This is the control: it must find violations.
//
// Nothing may run twice. With `--replay` a GET or HEAD may, but never three times. `--sabotage` breaks replay on purpose.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Connection, request } from '../test/support/client.mjs';
import { CLI, fixture, Program, signal, until } from '../test/support/process.mjs';
import { STYLES, Traffic } from './chaos/clients.mjs';
import { startNginx } from './chaos/nginx.mjs';
import { seeded } from './chaos/random.mjs';

const text = (value) => ({ type: 'string', default: value });
const { values } = parseArgs({
  options: {
    seed: text('1'),
    requests: text('1000000'),
    faults: text('1000'),
    workers: text('3'),
    interrupt: text('none'),
    replay: { type: 'boolean' },
    sabotage: { type: 'boolean' },
    'no-nginx': { type: 'boolean' },
  },
});
const [requests, faultCount, workers] = [values.requests, values.faults, values.workers].map(Number);
if (!['none', 'pure', 'store'].includes(values.interrupt)) throw new Error('--interrupt takes none, pure or store');

const DEADLINE = 400;
/** Where something changes: a probe counts as native, connections move, a late request is guilty, the limit, the kill. */
const THRESHOLDS = [50, 100, 250, DEADLINE, DEADLINE + 50, DEADLINE + 100];
const STALLS = ['stall', 'stall-later', 'native-stall', 'native-stall-later'];
const FAULTS = [
  ...STALLS,
  ...STALLS,
  'spin',
  'spin-later',
  'native',
  'native-later',
  'wait',
  'throw',
  'die',
  'suspend',
  'reload',
];
const MOST_HEAP_GROWTH_MB = 2;

const folder = mkdtempSync(join(tmpdir(), 'stallguard-chaos-'));
const journal = join(folder, 'journal');
const store = join(folder, 'store');
const preloads = [
  '--expose-gc',
  `--import=${fixture('heap-on-signal.mjs')}`,
  ...(values.sabotage ? [`--import=${fixture('sabotage.mjs')}`] : []),
];
const server = [fixture('chaos-app.mjs'), journal, store, DEADLINE, values.interrupt];
const replay = Boolean(values.replay || values.sabotage);
const flags = ['-w', workers, '--admin', 0, ...(replay ? ['--replay'] : [])];
const app = new Program([...preloads, CLI, ...flags, ...server]);
const traffic = new Traffic();
const faults = {};
const stopAt = Date.now() + 120_000 + faultCount * 1000 + requests;
let nginx;
let status;

async function footprint() {
  await until(async () => {
    const { workers: all, waiting } = await status();
    return (
      waiting === 0 &&
      all.length === workers &&
      all.every(({ state, connections }) => state === 'serving' && connections === 0)
    );
  }, 'a full set of idle workers').catch(({ message }) => traffic.violations.push(message));
  // Connections that the primary answered itself linger for up to a second.
  await sleep(1200);
  const count = app.notes.filter({ event: 'heap' }).length;
  app.child.kill('SIGUSR2');
  const { heapUsed } = await app.notes.seen({ event: 'heap' }, count + 1);
  return { descriptors: readdirSync(`/proc/${app.pid}/fd`).length, heapMb: Number((heapUsed / 2 ** 20).toFixed(1)) };
}

async function inject(random) {
  const fault = random.pick(FAULTS);
  const ms = random.pick(THRESHOLDS) + random.between(-15, 15);
  const choice = random.between(0, 1000);
  faults[fault] = (faults[fault] ?? 0) + 1;
  if (fault === 'reload') return app.child.kill('SIGHUP');
  if (fault === 'suspend') {
    const pids = [app.pid, ...(await status()).workers.map(({ pid }) => pid)];
    const pid = pids[choice % pids.length];
    signal(pid, 'SIGSTOP');
    await sleep(ms * 2);
    return signal(pid, 'SIGCONT');
  }
  const connection = new Connection(app.address);
  const path = values.interrupt === 'pure' && choice % 4 < 2 ? '/pure' : '/';
  await traffic.send(connection, { path, query: `&fault=${fault}&ms=${ms}`, method: choice % 2 ? 'GET' : 'POST' });
  connection.close();
}

function audit() {
  const runs = new Map();
  for (const id of readFileSync(journal, 'latin1').split('\n')) runs.set(id, (runs.get(id) ?? 0) + 1);
  const repeated = [...runs].filter(([, count]) => count > 1);
  for (const [id, count] of repeated)
    if (!replay || count > 2 || traffic.posts.has(id)) traffic.violations.push(`request ${id} ran ${count} times`);
  for (const id of traffic.invited)
    if (runs.has(id)) traffic.violations.push(`request ${id} ran, and was told to retry`);
  for (const id of traffic.served) if (!runs.has(id)) traffic.violations.push(`request ${id} got 200 without running`);
  return repeated.length;
}

function auditStore() {
  const stored = new Set(readFileSync(store, 'latin1').split('\n'));
  const lost = traffic.acknowledged.filter((id) => !stored.has(id));
  for (const id of lost) traffic.violations.push(`the write of request ${id} was acknowledged, and lost`);
  const count = (event) => app.notes.filter({ event }).length;
  return {
    leftHalfChanged: count('opened') - count('closed'),
    acknowledged: traffic.acknowledged.length,
    lostWrites: lost.length,
  };
}

try {
  await app.listening(workers);
  const adminPort = (await app.logs.seen({ message: /^admin/ })).message.split(':').at(-1);
  status = async () =>
    JSON.parse(
      (await request({ address: '127.0.0.1', port: adminPort }, '/status', { headers: { host: 'localhost' } })).body,
    );
  nginx = values['no-nginx'] ? undefined : await startNginx(folder, app.address.port);
  const before = await footprint();

  let injected = 0;
  const isOver = () => traffic.violations.length > 0 || Date.now() > stopAt;
  const isDone = () => isOver() || (injected >= faultCount && traffic.sent >= requests);
  const clients = [app.address, nginx?.address ?? app.address].flatMap((address, route) =>
    [...STYLES, ...STYLES].map((style, index) =>
      traffic.runClient({ style, address, isDone, random: seeded([values.seed, route, index]) }),
    ),
  );
  // Two injectors, so that faults overlap.
  const injectors = [0, 1].map(async (index) => {
    const random = seeded([values.seed, 'faults', index]);
    while (injected < faultCount && !isOver()) {
      injected++;
      await inject(random);
      await sleep(random.between(0, 500));
    }
  });
  await Promise.all([...clients, ...injectors]);
  nginx?.stop();

  if (Date.now() > stopAt) traffic.violations.push('the run did not end in time');
  const after = await footprint();
  if (after.descriptors > before.descriptors) traffic.violations.push('the primary leaked descriptors');
  if (after.heapMb > before.heapMb + MOST_HEAP_GROWTH_MB) traffic.violations.push('the primary leaked memory');
  const ranTwice = audit();
  const writes = auditStore();
  const { sent, outcomes, wrongAnswers, violations } = traffic;
  const { exits, interrupts } = await status();
  console.log(
    JSON.stringify({
      node: process.version,
      seed: values.seed,
      interrupt: values.interrupt,
      replay,
      seconds: Math.round(performance.now() / 1000),
      sent,
      ranTwice,
      outcomes,
      wrongAnswers,
      ...writes,
      faults,
      interrupts,
      exits,
      before,
      after,
      violations: violations.slice(0, 20),
    }),
  );
  if (violations.length > 0)
    console.error(
      app.logs.all
        .slice(-40)
        .map((line) => line.text ?? `${line.time} worker ${line.worker ?? '-'}: ${line.msg}`)
        .join('\n'),
    );
  process.exitCode = violations.length === 0 ? 0 : 1;
} finally {
  nginx?.stop();
  app.child.kill('SIGCONT');
  await app.kill();
  rmSync(folder, { recursive: true, force: true });
}
