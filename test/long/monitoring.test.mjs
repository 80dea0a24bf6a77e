// docs/monitoring.md: its recipes with the real SDKs, its metrics and alert rules with promtool, and long overruns.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTcpServer } from 'node:net';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fixture, inRepo, statuses, times, until } from '../support/harness.mjs';
import { IDS, slowLine, startShop, TRACE_ID } from '../support/shop.mjs';

async function portOf(server) {
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

/** Keeps each line of JSON that is posted to it. */
async function startCollector() {
  const items = [];
  const server = createServer(async (req, res) => {
    const stream = req.headers['content-encoding'] === 'gzip' ? req.pipe(createGunzip()) : req;
    const body = await text(stream).catch(() => '');
    items.push(
      ...body
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
    );
    res.end('{}');
  });
  return { items, port: await portOf(server) };
}

/** A wait, and then hangs on two routes. Only the first two requests bring ids. */
async function misbehave(app, collected) {
  const requests = [['/stock/1?ms=9000', IDS], ['/search?ms=60000', IDS], ['/orders/1/invoice?ms=60000']];
  for (const [index, [path, options]] of requests.entries()) {
    expect(await statuses([app.request(path, options)])).toEqual([503]);
    // What an SDK has not yet sent is lost with its process.
    await until(() => collected().length > index, `event ${index}`);
  }
  return collected();
}

test('pino gets one line for each timeout and kill', async () => {
  const lines = [];
  const collector = createTcpServer((input) =>
    createInterface({ input })
      .on('line', (line) => lines.push(JSON.parse(line)))
      .on('error', () => {}),
  );
  const app = await startShop({ workers: 2, timeout: 500, pino: await portOf(collector) });
  expect(await misbehave(app, () => lines.filter(({ stallguard }) => stallguard.elapsed))).toMatchObject([
    { level: 40, stallguard: { type: 'timeout', route: '/stock/:id', traceId: TRACE_ID } },
    { level: 50, stallguard: { type: 'kill', route: '/search', traceId: TRACE_ID, requestId: 'order-7' } },
    { level: 50, stallguard: { stack: expect.arrayContaining([expect.stringContaining(slowLine('invoice'))]) } },
  ]);
});

test("Sentry gets one event for each, with the hang's stack, its route and its trace", async () => {
  const { items, port } = await startCollector();
  const env = { SENTRY_DSN: `http://key@127.0.0.1:${port}/1` };
  const app = await startShop({
    timeout: 1000,
    env,
    nodeFlags: ['--import', inRepo('examples/monitoring/sentry.mjs')],
  });
  const events = await misbehave(app, () => items.filter(({ exception }) => exception));
  expect(events.map(({ fingerprint }) => fingerprint.join(' '))).toEqual([
    'stallguard timeout GET /stock/:id',
    'stallguard kill GET /search',
    'stallguard kill GET /orders/:id/invoice',
  ]);
  expect(events.slice(0, 2).map(({ contexts }) => contexts.trace.trace_id)).toEqual([TRACE_ID, TRACE_ID]);
  const { filename, lineno } = events[1].exception.values[0].stacktrace.frames.at(-1);
  expect(`${filename}:${lineno}`).toContain(slowLine('search'));
});

test('OpenTelemetry gets one span for each, also in a trace that began in the killed worker', async () => {
  const { items, port } = await startCollector();
  const app = await startShop({
    timeout: 1000,
    env: { OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${port}` },
    nodeFlags: ['--require', fixture('shop/tracing.cjs'), '--import', inRepo('examples/monitoring/opentelemetry.mjs')],
  });
  const spans = await misbehave(app, () =>
    items
      .flatMap(({ resourceSpans }) => resourceSpans[0].scopeSpans[0].spans)
      .filter(({ name }) => name.startsWith('stallguard')),
  );
  const read = ({ attributes }, name) => attributes.find(({ key }) => key === name).value.stringValue;
  const { traceId, spanId } = await app.logs.seen({ type: 'kill', route: '/orders/:id/invoice' });
  expect(spans.map((span) => [span.name, read(span, 'http.route'), span.traceId])).toEqual([
    ['stallguard timeout', '/stock/:id', TRACE_ID],
    ['stallguard kill', '/search', TRACE_ID],
    ['stallguard kill', '/orders/:id/invoice', traceId],
  ]);
  expect(spans[2].parentSpanId).toBe(spanId);
  expect(read(spans[1].events[0], 'exception.stacktrace').split('\n')[1]).toContain(slowLine('search'));
});

test('under observe, work that does not end is reported as ongoing', async () => {
  const apps = await Promise.all(times(2, () => startShop({ timeout: 100, options: { observe: true } })));
  apps[0].request('/stock/1?ms=60000');
  apps[1].request('/search?ms=60000');
  for (const app of apps) {
    expect((await app.logs.seen({ observed: true, ongoing: true })).msg).toMatch(/ \d{5} ms so far/);
    await app.stats(({ observed }) => observed === 1);
  }
});

test('the docs print the recipes that are tested', () => {
  const docs = readFileSync(inRepo('docs/monitoring.md'), 'utf8');
  for (const name of ['sentry', 'opentelemetry'])
    expect(docs).toContain(readFileSync(inRepo(`examples/monitoring/${name}.mjs`), 'utf8'));
});

describe.skipIf(spawnSync('promtool', ['--version']).error)('promtool', () => {
  function promtool(args, input) {
    const { status, stdout, stderr } = spawnSync('promtool', args, { input, encoding: 'utf8', timeout: 30_000 });
    expect(status, stdout + stderr).toBe(0);
  }

  test('takes the metrics of a cluster and of one process, which have all that the alerts use', async () => {
    const app = await startShop();
    await app.request('/<img/src=x/onerror=alert>"?ms=200');
    await app.stats(({ routes }) => routes.some(({ stalls, requests }) => stalls > 0 && requests > 0));
    const metrics = await app.admin('metrics');
    expect(metrics).toContain('route="/<img/src=x/onerror=alert>\\""');
    for (const input of [metrics, (await app.request('/metrics')).body]) promtool(['check', 'metrics'], input);
    for (const name of readFileSync(inRepo('docs/alerts.yml'), 'utf8').match(/stallguard_\w+/g))
      expect(metrics).toContain(`\n${name}`);
  });

  test('finds that the alerts fire when they should', () => promtool(['test', 'rules', fixture('alerts.test.yml')]));
});
