// Thousands of interrupts of every kind in one process, beside healthy traffic. Exits with 1 on any wrong outcome.
import { parseArgs } from 'node:util';
import { STOPPABLE } from '../test/fixtures/hangs.mjs';
import { appProgram } from '../test/support/process.mjs';

const { values } = parseArgs({
  options: {
    interrupts: { type: 'string', default: '5000' },
    framework: { type: 'string', default: 'express' },
    block: { type: 'string', default: '30ms' },
  },
});
const { framework, block } = values;
const total = Number(values.interrupts);
const BODY = { method: 'POST', body: 'x', headers: { 'content-type': 'a/b' } };
const KINDS = [...Object.keys(STOPPABLE), 'body-data', 'body-end'];
const HEALTHY_CLIENTS = 4;
/** Growth of the heap between the first fifth of the run and its end. */
const MOST_GROWTH_MB = 3;

// The healthy requests have a limit of their own that they never come near.
const app = appProgram({
  framework,
  timeout: '5s',
  options: { block, interrupt: true },
  quiet: true,
  nodeFlags: ['--expose-gc'],
});
const watchdog = setTimeout(() => app.kill(), 60_000 + total * 500);
const faults = [];
let healthy = 0;
let isDone = false;

async function healthyClient() {
  const connection = app.connect();
  while (!isDone && faults.length < 20) {
    const id = String(++healthy);
    const { status, body } = await connection.request(`/exempt/sleep?ms=${healthy % 4}&id=${id}`);
    if (status !== 200 || body !== id) faults.push(`healthy request ${id} got ${status} ${body}`);
  }
}

const json = async (path) => JSON.parse((await app.request(`/exempt${path}`)).body);
const megabytes = (bytes) => Math.round(bytes / 2 ** 20 / 0.1) / 10;

try {
  await app.listening();
  const clients = Array.from({ length: HEALTHY_CLIENTS }, healthyClient);
  let early = await json('/memory');
  let middle = early;
  let unstopped = 0;
  for (let i = 0; i < total && faults.length < 20; i++) {
    if (i === Math.floor(total / 5)) early = await json('/memory');
    if (i === Math.floor(total * 0.6)) middle = await json('/memory');
    const kind = KINDS[i % KINDS.length];
    const { status, body, error, partial } = await app.request(
      `/${kind}/hang?kind=${kind}`,
      kind.startsWith('body') ? BODY : undefined,
    );
    if (status !== 503) faults.push(`hang ${i} (${kind}) got ${status} ${JSON.stringify({ error, partial })}`);
    if (body === 'Deadline Exceeded' && framework !== 'http') unstopped++;
    // The log is rate-limited. The channel has every interrupt.
    await app.notes.seen({ type: 'interrupt' });
    const blamed = app.notes.filter({ type: 'interrupt' }).map(({ path }) => path);
    if (blamed.join() !== `/${kind}/hang`) faults.push(`hang ${i} (${kind}) was blamed on ${blamed}`);
    app.notes.all.length = 0;
  }
  isDone = true;
  await Promise.all(clients);
  const [late, health] = [await json('/memory'), await json('/health')];

  if (health.interrupts !== total) faults.push(`${health.interrupts} interrupts for ${total} hangs`);
  if (health.open !== 1) faults.push(`${health.open - 1} requests are still open`);
  if (megabytes(late.heapUsed - early.heapUsed) > MOST_GROWTH_MB) faults.push('the heap grew');
  app.child.kill('SIGUSR2');
  const { code } = await app.exited;
  if (code !== 0) faults.push('the process did not exit by itself');

  const memory = (key) => [early, middle, late].map((usage) => megabytes(usage[key]));
  const result = { node: process.version, framework, interrupts: health.interrupts, answeredRaw: unstopped, healthy };
  console.log(JSON.stringify({ ...result, heapMb: memory('heapUsed'), rssMb: memory('rss'), faults }));
  process.exitCode = faults.length === 0 ? 0 : 1;
} catch (error) {
  console.error(
    faults,
    app.child.exitCode ?? app.child.signalCode,
    app.logs.all.slice(-30).map(({ text, msg }) => text ?? msg),
  );
  throw error;
} finally {
  clearTimeout(watchdog);
  await app.kill();
}
