// Keep-alive clients that never retry, through recycling, reloads and a final drain. Exits with 1 if a request is
// lost, or runs twice: no worker is killed here, so `--replay` must make no difference.
import { parseArgs } from 'node:util';
import { appProgram } from '../test/support/process.mjs';

const number = (value) => ({ type: 'string', default: String(value) });
const { values } = parseArgs({
  options: {
    workers: number(4),
    requests: number(100_000),
    reloads: number(20),
    clients: number(20),
    replay: { type: 'boolean' },
  },
});
const [workers, requests, reloads, clients] = ['workers', 'requests', 'reloads', 'clients'].map((name) =>
  Number(values[name]),
);
const LONGEST_RUN = 600_000;

const app = appProgram({
  workers,
  timeout: '10s',
  flags: ['--max-requests', Math.ceil(requests / 5 / workers), ...(values.replay ? ['--replay'] : [])],
});
const watchdog = setTimeout(() => app.kill(), LONGEST_RUN);
const counts = { served: 0, lost: 0 };
let sent = 0;
let isStopping = false;

async function client() {
  const connection = app.connect();
  for (;;) {
    const id = String(++sent);
    const options = sent % 2 ? { method: 'POST', json: { id } } : undefined;
    const { status, body, headers } = await connection.request(
      `/${sent % 10 ? 'ok?' : 'sleep?ms=5&'}id=${id}`,
      options,
    );
    counts[status === 200 && body === id ? 'served' : 'lost']++;
    if (status !== 200) console.error(`request ${id} got ${status}${isStopping ? ' in the final drain' : ''}`);
    if (status === 'closed') return;
    if (headers.connection !== 'close') continue;
    // Only the final drain may ask a client to leave.
    if (!isStopping) counts.lost++;
    return;
  }
}

try {
  await app.listening(workers);
  let isRunning = true;
  const running = Promise.all(Array.from({ length: clients }, client)).then(() => (isRunning = false));
  for (let done = 1; done <= reloads; done++) {
    app.child.kill('SIGHUP');
    await app.logs.seen({ message: 'reloaded' }, done);
  }
  const recycled = () => app.logs.filter({ message: /max-requests/ }).length;
  while (isRunning && (counts.served < requests || recycled() === 0))
    await new Promise((resolve) => setTimeout(resolve, 20));
  isStopping = true;
  app.child.kill('SIGTERM');
  const [{ code }] = await Promise.all([app.exited, running]);
  const runs = app.notes.filter({ event: 'begin' }).map(({ id }) => id);
  counts.ranTwice = runs.length - new Set(runs).size;
  console.log(
    JSON.stringify({
      workers,
      ...counts,
      reloads: app.logs.filter({ message: 'reloaded' }).length,
      recycled: recycled(),
      exitCode: code,
    }),
  );
  process.exitCode = counts.lost === 0 && counts.ranTwice === 0 && code === 0 ? 0 : 1;
} finally {
  clearTimeout(watchdog);
  await app.kill();
}
