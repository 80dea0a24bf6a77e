// What a hang costs under the defaults. Each measure resolves with rows of [what, figure].
import { setTimeout as sleep } from 'node:timers/promises';
import { FRAMEWORKS } from '../test/support/process.mjs';
import { expectStatus, openMany, spread, times, withApp } from './tools.mjs';

const LIMIT = 250;
const SAMPLES = 100;
/** A breaker would refuse these hangs, or stop them early. */
const NO_SHEDDING = ['--shed=none'];

/** As the client sees it, so it includes the round trip. Every other hang comes after an `await`. */
async function late(app, round) {
  const [connection] = await app.warm(1);
  // The sentinel's thread is still starting when the server first listens.
  await sleep(120);
  const { elapsed } = await expectStatus(connection.request(`/hang?kind=${round % 2 ? 'await' : 'handler'}`), 503);
  return elapsed - LIMIT;
}

export function lateSupervised() {
  return withApp({ framework: 'http', timeout: LIMIT, workers: 1, flags: NO_SHEDDING }, async (app) => {
    const samples = [];
    while (samples.length < SAMPLES) samples.push(await late(app, samples.length));
    return [['Lateness of the 503 for a JavaScript hang, supervised', spread(samples)]];
  });
}

export async function lateStandalone() {
  const samples = [];
  while (samples.length < SAMPLES)
    samples.push(await withApp({ framework: 'http', timeout: LIMIT }, (app) => late(app, samples.length)));
  return [['Lateness of the 503 for a JavaScript hang, standalone', spread(samples)]];
}

const KINDS = ['handler', 'await-announced', 'native'];

/** Resolves once the worker of `connection` is stuck. */
async function stick(app, connection, kind) {
  void connection.request(`/hang?kind=${kind}&id=culprit`);
  await app.notes.seen({ event: kind === 'handler' ? 'begin' : 'blocking' });
}

async function slowest(responses) {
  const answers = await Promise.all(responses.map((response) => expectStatus(response, 200)));
  return Math.round(Math.max(...answers.map(({ elapsed }) => elapsed)));
}

export async function rescue() {
  const rows = [];
  for (const framework of FRAMEWORKS) {
    const figures = [];
    for (const kind of KINDS) {
      await withApp({ framework, workers: 2, timeout: 3000 }, async (app) => {
        const [culprit, ...warm] = await app.warm(21);
        await stick(app, culprit, kind);
        figures.push(await slowest([...warm, ...times(10, () => app)].map((each) => each.request('/ok'))));
      });
    }
    rows.push([
      `Slowest of 30 requests sent into a stall, ${framework} (loop, loop after an await, native)`,
      `${figures.join(', ')} ms`,
    ]);
  }
  return rows;
}

export async function rescueIdle() {
  const IDLE = 5000;
  const figures = { old: [], new: [] };
  for (const kind of KINDS) {
    await withApp({ framework: 'http', workers: 2, timeout: 3000 }, async (app) => {
      // The other worker needs as many, or they would be evened out.
      const all = [];
      while (all.length < 2 * IDLE + 100) all.push(...(await openMany(app, 100)));
      await sleep(2000);
      const pids = (await Promise.all(all.map((each) => each.request('/ok')))).map(({ pid }) => pid);
      const shares = [...new Set(pids)].map((pid) => all.filter((_, index) => pids[index] === pid));
      const [culprit, ...idle] = shares.find(({ length }) => length > IDLE);
      for (const extra of idle.splice(IDLE)) extra.close();
      await sleep(300);
      // From the last opened, which would be the last to move, back to the first.
      const old = times(41, (i) => idle.at(-1 - Math.min(IDLE - 1, (i * IDLE) / 40)));

      await stick(app, culprit, kind);
      // Half go at once, and half over the time in which the survivor takes the idle ones in.
      const send = (client, i) => sleep(i % 2 ? 15 * i : 0).then(() => client.request('/ok'));
      const results = await Promise.all([old, old.map(() => app)].map((clients) => slowest(clients.map(send))));
      figures.old.push(results[0]);
      figures.new.push(results[1]);
    });
  }
  const what = `sent into a stall with ${IDLE} idle connections`;
  return [
    [`Slowest of 41 ${what}, on old ones from the first opened to the last`, `${figures.old.join(', ')} ms`],
    [`Slowest of 41 ${what}, on new ones`, `${figures.new.join(', ')} ms`],
  ];
}

export async function recovery() {
  const rows = [];
  for (const kind of ['handler', 'native']) {
    const gaps = [];
    await withApp({ workers: 2, timeout: 3000, startDelay: 300, flags: NO_SHEDDING }, async (app) => {
      for (let round = 1; round <= 7; round++) {
        const ready = app.listening(2 + round).then(() => performance.now());
        const { at } = await expectStatus(app.request(`/hang?kind=${kind}`), 503);
        gaps.push((await ready) - at);
      }
    });
    rows.push([
      `From a kill in ${kind === 'native' ? 'native code' : 'JavaScript'} to a full set of workers (below 0: the spare was ready first)`,
      `worst ${Math.max(...gaps).toFixed(0)} ms (${gaps.length} runs)`,
    ]);
  }
  return rows;
}

async function failuresBeside(app, kind) {
  const failures = [];
  let isOver = false;
  const clients = (await app.warm(50)).map(async (connection) => {
    while (!isOver && !connection.isClosed) {
      const { status } = await connection.request('/sleep?ms=20');
      if (status !== 200) return failures.push(status);
    }
  });
  await sleep(300);
  failures.push((await app.request(`/hang?kind=${kind}`)).status);
  await app.listening(3);
  isOver = true;
  await Promise.all(clients);
  const others = failures.filter((status) => status !== 503).length;
  return `${failures.length - others}${others > 0 ? ` and ${others} other failures` : ''}`;
}

export async function replay() {
  const rows = [];
  for (const framework of FRAMEWORKS) {
    const counts = [];
    for (const flags of [['--replay'], []]) {
      for (const kind of ['handler', 'native'])
        counts.push(await withApp({ framework, workers: 2, timeout: 1000, flags }, (app) => failuresBeside(app, kind)));
    }
    rows.push([
      `503s for one hang beside 50 GET clients, ${framework} (JavaScript, native)`,
      `${counts.slice(0, 2).join(', ')} with \`replay\`; ${counts.slice(2).join(', ')} without`,
    ]);
  }
  return rows;
}
