import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import WebSocket from 'ws';
import { CLI, fixture, run, sample, scratch } from './support/harness.mjs';

const urlOf = ({ address }) => `http://127.0.0.1:${address.port}`;

const STACKS = [
  ['express', 0],
  ['express', 1],
  ['express4', 0],
];

describe.each(sample(STACKS, [['express', 0]]))('a real stack on %s, with %i workers', (name, workers) => {
  const stack = () => run([...(workers ? [CLI, '-w', workers] : []), fixture('stack.cjs'), name]).listening();

  test('a 503 is compressed, readable across origins, logged, and ends its span with an error', async () => {
    const app = await stack();
    for (const path of ['/late', '/late-rejection', '/never', '/spin']) {
      const response = await fetch(urlOf(app) + path, { headers: { origin: 'https://example.com' } });
      expect([response.status, await response.json()]).toEqual([
        503,
        { error: 'ERR_DEADLINE_EXCEEDED', hasSpan: true },
      ]);
      expect(Object.fromEntries(response.headers)).toMatchObject({
        'access-control-allow-origin': '*',
        'content-encoding': expect.any(String),
      });
      await app.notes.seen({ event: 'access', url: path, status: 503 });
      expect(await app.notes.seen({ event: 'span', path })).toMatchObject({ code: 2, hasParent: false });
    }
    await app.notes.seen({ event: 'late' });
    expect((await app.request('/native')).headers['access-control-allow-origin']).toBe('*');
    expect((await app.request('/ok')).status).toBe(200);
  });

  test('a hang after each kind of body is interrupted', async () => {
    const app = await stack();
    const form = new FormData();
    form.set('file', new Blob(['x'.repeat(200_000)]));
    const json = new Blob(['{"a":1}'], { type: 'application/json' });
    for (const [index, body] of [json, new URLSearchParams({ a: 1 }), form].entries()) {
      expect((await fetch(`${urlOf(app)}/ok`, { method: 'POST', body })).status).toBe(200);
      expect((await fetch(`${urlOf(app)}/spin`, { method: 'POST', body })).status).toBe(503);
      await app.logs.seen({ type: 'interrupt' }, index + 1);
    }
  });

  test.each(['/direct', '/routed'])('a WebSocket at %s outlives five deadlines', async (path) => {
    const app = await stack();
    const ws = new WebSocket(urlOf(app) + path).on('error', () => {});
    await once(ws, 'open');
    await sleep(1500);
    ws.send('still here');
    expect(String((await once(ws, 'message'))[0])).toBe('still here');
    expect(app.logs.all).toEqual([]);
  });
});

test.each(sample([0, 1], [1]))('NestJS, with %i workers', async (workers) => {
  const app = await run([...(workers ? [CLI, '-w', workers] : []), fixture('nest.mjs')]).listening();
  for (const path of ['/never', '/spin']) {
    expect(await app.request(path)).toMatchObject({
      status: 503,
      body: '{"statusCode":503,"message":"Deadline Exceeded"}',
    });
  }
  expect((await app.request('/ok')).body).toBe('ok');
  await app.listening(workers + 1);
  app.child.kill('SIGTERM');
  await app.notes.seen({ event: 'shutdown-hook' }, workers + 1);
  if (workers) expect((await app.exited).code).toBe(0);
});

test.each([
  ['--require', { flags: ['--require', fixture('preload.cjs')] }],
  ['--import', { flags: ['--import', fixture('preload.cjs')] }],
  ['NODE_OPTIONS', { env: { NODE_OPTIONS: `--require ${JSON.stringify(fixture('preload.cjs'))}` } }],
])('a preload given by %s runs once in each worker, and never in the sentinel', async (_name, { flags = [], env }) => {
  const settings = JSON.stringify({ timeout: 200, options: { interrupt: true } });
  const app = await run([CLI, '-w', 2, ...flags, fixture('app.mjs'), settings], { env }).listening(2);
  const workers = app.notes.filter({ event: 'listening' }).map(({ pid }) => pid);
  expect((await app.request('/hang?kind=handler')).status).toBe(503);
  for (const pid of workers)
    expect(app.notes.filter({ event: 'preload', pid })).toEqual([{ event: 'preload', pid, isMainThread: true }]);
});

test.each(['cjs', 'esm'])('an app bundled to one minified %s file runs without node_modules', async (format) => {
  const cwd = scratch();
  const outfile = join(cwd, format === 'cjs' ? 'app.cjs' : 'app.mjs');
  buildSync({
    entryPoints: [fixture('bundled.mjs')],
    outfile,
    format,
    bundle: true,
    minify: true,
    platform: 'node',
  });
  const app = run([outfile], { cwd, env: { PORT: '0' } });
  const { text: url } = await app.notes.seen({ text: /^http:/ });
  expect((await fetch(`${url}/spin`)).status).toBe(503);
  await app.notes.seen({ text: /ended: interrupt/ });
  expect((await fetch(url)).status).toBe(200);
});

describe.each(sample(['healthy', 'hangs'], ['hangs']))('twenty apps in one process that %s', (hangs) => {
  test.each([
    ['natural', 0],
    ['exit', 7],
    ['throw', 1],
  ])('share one thread, and a %s end has code %i', async (ending, code) => {
    const program = run([fixture('many-apps.mjs'), hangs, ending]);
    expect(await program.exited).toEqual({ code, signal: null });
    expect(program.notes.all.map(({ event }) => event)).toEqual(
      hangs === 'hangs' ? ['thread', 'interrupted'] : ['thread'],
    );
    const stderr = program.logs.all.map(({ text }) => text).join('\n');
    expect(stderr).toMatch(ending === 'throw' ? /Error: on purpose/ : /^$/);
    expect(stderr).not.toMatch(/debugger/);
  });
});
