// Healthy traffic beside a stream of hangs. Prints a Markdown table, and plots what is served over time.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { CLI, fixture, Program } from '../test/support/process.mjs';
import { drawStream } from './stream-chart.mjs';
import { progress, table, withContender } from './tools.mjs';

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    seconds: { type: 'string', default: '15' },
    framework: { type: 'string', default: 'express' },
    chart: { type: 'string' },
    logs: { type: 'boolean' },
  },
});

const LEAD = 500;
const LENGTH = 1000 * values.seconds;
const SETTLE = 5000;
const IN_TIME = 250;
const LONGEST_RECOVERY = 20_000;
/** Full service is this long with every request served in time. */
const CALM = 1000;

const pad = (i) => String(i).padStart(6, '0');
const post = (i, kind) => ['/graphql', { method: 'POST', json: { kind, id: pad(i) } }];

/** `healthy` and `hang` make the i-th request: a path, options, and the address that it comes from. */
const onOneRoute = (kind) => ({
  healthy: () => ['/ok'],
  hang: (i) => [`/reports/${i}?kind=${kind}&n=${i}`],
  afterwards: (i) => [`/reports/r${i}`],
});
const oneClient = {
  healthy: (i) => [`/reports/${i}`, {}, `127.0.0.${10 + (i % 20)}`],
  hang: (i) => [`/reports/${i}?kind=loop`, {}, '127.0.0.2'],
};
const onlyEndpoint = { healthy: (i) => post(i, 'none'), hang: (i) => post(i, 'loop') };
const peer = { healthy: () => ['/trivial'], hang: (i) => [`/spin?${i}`], rates: [10] };

const SCENARIOS = {
  'One route, a loop': { ...onOneRoute('loop'), isPlotted: true },
  'One route, a regex': onOneRoute('regex'),
  'One route, native code': onOneRoute('native'),
  'One route, native code after an `await`': onOneRoute('await-native'),
  'One client, on the route that all use': oneClient,
  'The only endpoint, `interrupt: true`': { ...onlyEndpoint, options: { interrupt: true }, rates: [10] },
  'The only endpoint': { ...onlyEndpoint, rates: [10] },
  "The only endpoint, `shed: 'none'`": { ...onlyEndpoint, flags: ['--shed=none'], rates: [10] },
  'One route, a loop, 3 s to start': { ...onOneRoute('loop'), startDelay: 3000, rates: [10], isPlotted: true },
  'One route, native code, 3 s to start': { ...onOneRoute('native'), startDelay: 3000, rates: [100] },
  'One client, 3 s to start': { ...oneClient, startDelay: 3000, rates: [10] },
  'One route, a loop: IPC recipe': { ...peer, contender: 'ipc', isPlotted: true },
  'One route, a loop: PM2': { ...peer, contender: 'pm2', isPlotted: true },
};

/** Keep-alive connections, reused when idle, as a proxy's are. */
function pool(app) {
  const idle = new Map();
  return async (path, options, from) => {
    const free = idle.get(from) ?? idle.set(from, []).get(from);
    let connection = free.shift();
    while (connection?.isClosed) connection = free.shift();
    connection ??= app.connect(from);
    const response = await connection.request(path, options);
    if (response.headers && response.headers.connection !== 'close') free.push(connection);
    else connection.close();
    return response;
  };
}

/** Sends at a steady rate whatever the answers do. Each entry gets its `status` and `elapsed` when it is answered. */
async function sendAtRate(rate, isDone, send) {
  const sent = [];
  for (
    const start = performance.now();
    !isDone(sent);
    await sleep(Math.max(0, start + (1000 * sent.length) / rate - performance.now()))
  ) {
    const entry = { sentAt: performance.now() };
    send(sent.push(entry)).then(({ status }) =>
      Object.assign(entry, { status, elapsed: performance.now() - entry.sentAt }),
    );
  }
  return sent;
}

const isServed = ({ status, elapsed }) => status === 200 && elapsed <= IN_TIME;
const shareServed = (entries) => entries.filter(isServed).length / entries.length;

async function measure(app, { healthy, hang, afterwards = healthy, contender }, rate) {
  const [ask, attack] = [pool(app), pool(app)];
  const start = performance.now() + LEAD;
  const end = start + LENGTH;
  const lastFailure = (sent) =>
    sent.findLast((entry) => !isServed(entry) && entry.sentAt < performance.now() - IN_TIME)?.sentAt ?? 0;
  const isOver = (sent) =>
    performance.now() >
    Math.min(end + (contender ? CALM : LONGEST_RECOVERY), Math.max(end, lastFailure(sent)) + CALM + IN_TIME);
  const [requests, hangs] = await Promise.all([
    sendAtRate(100, isOver, (i) => ask(...(performance.now() > end && i % 2 ? afterwards : healthy)(i))),
    sleep(LEAD).then(() =>
      sendAtRate(
        rate,
        () => performance.now() >= end,
        (i) => attack(...hang(i)),
      ),
    ),
  ]);
  const between = (from, to) => requests.filter(({ sentAt }) => sentAt >= from && sentAt < to);
  const failedAt = (from, to) => between(from, to).findLast((entry) => !isServed(entry))?.sentAt ?? from;
  const seconds = Array.from({ length: LENGTH / 1000 }, (_, second) =>
    shareServed(between(start + 1000 * second, start + 1000 * (second + 1))),
  );
  const isBack = lastFailure(requests) < performance.now() - CALM - IN_TIME;
  return {
    seconds,
    cells: [
      `${(100 * shareServed(between(start + SETTLE, end))).toFixed(1)}%`,
      seconds.at(-1) >= 0.9 ? `${seconds.findLastIndex((share) => share < 0.9) + 1} s` : 'no',
      isBack ? `${((failedAt(end, performance.now() - IN_TIME) - end) / 1000).toFixed(1)} s` : 'no',
      `${hangs.filter(({ status }) => status === 503).length} of ${hangs.length}`,
      app.notes.filter({ event: 'listening' }).length - 2,
    ],
  };
}

async function withApp({ contender, options, flags = [], startDelay }, use) {
  if (contender) return withContender('express', contender, { workers: 2, timeout: 1000 }, use);
  const argument = JSON.stringify({ framework: values.framework, options, startDelay });
  const app = new Program([CLI, '-w', 2, ...flags, fixture('stream.mjs'), argument]);
  try {
    return await use(await app.listening(2));
  } finally {
    await app.kill();
    const lines = app.logs.all.filter(({ type, step }) => type !== 'shed' && step !== 'request');
    if (values.logs) for (const { time, msg, text } of lines) progress(`${time - lines[0].time} ${msg ?? text}`);
  }
}

const rows = [];
const lines = [];
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  for (const rate of (scenario.rates ?? [10, 100]).filter((each) =>
    new RegExp(values.only).test(`${name} at ${each}`),
  )) {
    const { cells, seconds } = await withApp(scenario, (app) => measure(app, scenario, rate));
    progress(`${name} at ${rate}: ${cells.join(', ')}; ${seconds.map((share) => Math.round(100 * share)).join(' ')}`);
    rows.push([name, rate, ...cells]);
    if (scenario.isPlotted && rate === 10)
      lines.push({ name: name.replace(/^One route, a loop[:,]? ?/, '') || 'stallguard', seconds });
  }
}
console.log(
  table(
    [
      'Hangs',
      'A second',
      'Healthy served',
      '90% served from',
      'Full service after the last',
      'Hangs answered 503',
      'Forks',
    ],
    rows,
  ),
);
if (values.chart) writeFileSync(values.chart, drawStream(lines));
