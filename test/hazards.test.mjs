// Places where a careless interrupt crashes Node, loses work or hands one user another's data.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import WebSocket from 'ws';
import { CLI, fixture, inRepo, run, scratch, start, statuses } from './support/harness.mjs';

const hazards = (...extras) => run([fixture('hazards.mjs'), ...extras]).listening();
const supervised = (...flags) => run([CLI, '-w', 1, ...flags, fixture('hazards.mjs')]).listening();
const state = async (app) => JSON.parse((await app.request('/state')).body);

async function four(app, path) {
  const responses = [];
  for (const id of ['a', 'b', 'c', 'd']) {
    responses.push(app.request(`${path}?id=${id}`));
    await app.notes.seen({ event: 'begin' }, responses.length);
  }
  return (await Promise.all(responses)).map(({ status, body }) => (status === 200 ? body : status));
}

describe('four requests wait on one thing, and the second spins', () => {
  test('a promise: it is interrupted, and those whose continuation was discarded get 503', async () => {
    const app = await hazards();
    expect(await four(app, '/promise')).toEqual(['a', 503, 503, 503]);
    expect((await state(app)).interrupts).toBe(1);
  });

  describe.each(['/socket', '/bound-socket', '/bound-timer'])('callbacks of %s are never interrupted', (path) => {
    test('standalone', async () => {
      const app = await hazards();
      expect(await four(app, path)).toEqual(['a', 503, 503, 503]);
      expect(app.logs.filter({ type: 'interrupt' })).toEqual([]);
    });

    test('supervised', async () => {
      const app = await supervised();
      expect(await four(app, path)).toEqual(['a', 503, 503, 503]);
      expect((await app.logs.seen({ type: 'kill' })).stack[0]).toMatch(/spin/);
      expect(app.logs.filter({ type: 'interrupt' })).toEqual([]);
    });
  });
});

test("a shared socket's callback is not held to the limits of the request that opened it", async () => {
  const app = await supervised();
  const opener = app.request('/opener');
  await app.notes.seen({ event: 'begin' });
  expect(await statuses([app.request('/borrower'), opener])).toEqual([200, 503]);
  expect((await app.request('/borrower')).status).toBe(200);
});

test("a request is not charged for another's time in the same microtask drain", async () => {
  const app = await hazards();
  const brief = app.request('/brief');
  await app.notes.seen({ event: 'begin' });
  expect(await statuses([app.request('/lengthy'), brief])).toEqual([200, 200]);
});

test('a request whose tick waits behind background work is not interrupted for it', async () => {
  const app = await hazards();
  expect((await app.request('/behind-background')).status).toBe(200);
  expect((await state(app)).interrupts).toBe(0);
});

test.each(['immediates', 'timers'])('the %s queued around a stopped one still run', async (of) => {
  const app = await hazards();
  for (const guilty of [0, 1, 2]) {
    expect((await app.request(`/siblings?of=${of}&guilty=${guilty}`)).status).toBe(503);
    await app.notes.seen({ event: 'sibling' }, 2 * guilty + 2);
  }
  await state(app);
  expect(app.notes.filter({ event: 'sibling' })).toHaveLength(6);
});

test('an interrupt skips finally, aborts the signal and closes the connection', async () => {
  const app = await hazards();
  const connection = app.connect();
  const answer = connection.request('/finally');
  // The parser is broken by then, and must not answer these bytes with a 400.
  await sleep(100).then(() => connection.socket.write('GET /ok HTTP/1.1\r\nhost: test\r\n\r\n'));
  expect(await answer).toMatchObject({ status: 503, headers: { connection: 'close' } });
  await Promise.all([connection.closed, app.notes.seen({ event: 'released' })]);
  expect(connection.unparsed).toBe('');
  expect(app.notes.filter({ event: 'finally' })).toEqual([]);
});

test('a body listener that hangs on a later chunk is stopped', async () => {
  const app = await start({ timeout: 300, options: { interrupt: true } });
  const connection = app.connect();
  const answer = connection.request('/hang?kind=body-data&id=a', { method: 'POST', headers: { 'content-length': 9 } });
  await app.notes.seen({ event: 'begin' });
  connection.socket.write('some');
  expect((await answer).status).toBe(503);
  await app.logs.seen({ type: 'interrupt' });
});

test('a loop around console.log leaves stdout working', async () => {
  const app = await hazards();
  for (let round = 1; round <= 5; round++) {
    expect((await app.request('/logging')).status).toBe(503);
    await app.request('/log');
    await app.notes.seen({ event: 'stdout-works' }, round);
  }
});

test('a loop around JSON.parse, in which no probe lands, is stopped between two calls', async () => {
  const app = await hazards();
  expect((await app.request('/json')).status).toBe(503);
  await app.logs.seen({ type: 'interrupt', path: '/json' });
});

test.each(['listeners', 'capture', 'domain'])(
  "the app's own context and %s see no crash and no leak",
  async (extra) => {
    const app = await hazards(extra);
    for (const kind of ['handler', 'timer', 'immediate', 'await', 'io-callback', 'tick']) {
      expect(await app.request(`/hang?kind=${kind}&user=${kind}`)).toMatchObject({
        status: 503,
        body: `{"user":"${kind}"}`,
      });
    }
    expect((await app.request('/never?user=waiter')).body).toBe('{"user":"waiter"}');
    const after = await state(app);
    expect(after).toMatchObject({ leaks: [], interrupts: 6 });
    expect(after.user).toBeUndefined();
    expect(app.notes.filter({ event: 'crash-report' })).toEqual([]);
  },
);

test('real packages: zod 3.22.2 and moment 2.29.3', async () => {
  const app = await hazards('packages');
  const date = (body) => app.request('/moment', { method: 'POST', headers: { 'content-type': 'text/plain' }, body });
  const good = async () => [(await app.request('/zod?email=a@example.com')).body, (await date('2020-01-01')).body];
  expect(await good()).toEqual(['true', 'true']);
  expect(await statuses([await app.request(`/zod?email=${'a'.repeat(50)}`), await date('('.repeat(500_000))])).toEqual([
    503, 503,
  ]);
  expect((await app.logs.seen({ type: 'interrupt', path: '/zod' })).stack.join('\n')).toMatch(
    /zod.*:\d+:\d+[\s\S]*hazards\.mjs:\d+/,
  );
  expect((await app.logs.seen({ type: 'interrupt', path: '/moment' })).stack.join('\n')).toMatch(
    /preprocessRFC2822.*moment\.js:\d+/,
  );
  expect(await good()).toEqual(['true', 'true']);
});

test('the stack is mapped to the source', async () => {
  const folder = scratch();
  const source = [
    `import { runWithDeadline } from ${JSON.stringify(inRepo('dist/index.mjs'))};`,
    'interface Gone {\n  line: 3;\n}',
    'function guilty(): never { while (true) {} }',
    'runWithDeadline(100, guilty, { interrupt: true }).catch(() => {});',
  ];
  writeFileSync(join(folder, 'job.ts'), source.join('\n'));
  buildSync({
    entryPoints: [join(folder, 'job.ts')],
    outfile: join(folder, 'out.mjs'),
    sourcemap: true,
    minify: true,
    format: 'esm',
  });
  const { stack } = await run(['--enable-source-maps', join(folder, 'out.mjs')]).logs.seen({ type: 'interrupt' });
  expect(stack[0]).toContain(`${join(folder, 'job.ts')}:5:`);
});

describe.each([
  ['--inspect', () => run(['--inspect=127.0.0.1:0', fixture('hazards.mjs')]).listening()],
  ['an inspector opened later', hazards],
  ['an inspector opened later in a worker', supervised],
])('with %s', (name, startApp) => {
  test('a breakpoint stops nobody, and a real hang is still caught', async () => {
    const app = await startApp();
    const url =
      name === '--inspect'
        ? /ws:\S+/.exec((await app.logs.seen({ text: /ws:/ })).text)[0]
        : (await app.request('/open-inspector')).body;
    const debug = new WebSocket(url);
    const heard = [];
    debug.on('message', (data) => heard.push(JSON.parse(data).method ?? 'reply'));
    await once(debug, 'open');
    debug.send('{"id":1,"method":"Debugger.enable"}');
    await expect.poll(() => heard, { timeout: 10_000 }).toContain('reply');

    const response = app.request('/breakpoint');
    await app.logs.seen({ message: /paused in the debugger/ });
    await sleep(900);
    expect(heard).toContain('Debugger.paused');
    expect(heard).not.toContain('Debugger.resumed');
    debug.send('{"id":2,"method":"Debugger.resume"}');
    expect(await response).toMatchObject({ status: 200, body: 'resumed' });
    debug.close();
    expect(app.logs.all.filter(({ type }) => type)).toHaveLength(1);

    expect((await app.request('/hang?kind=regex')).status).toBe(503);
    await app.logs.seen({ type: 'interrupt' });
  });
});

describe('under the permission model', () => {
  const permission = process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission';
  const nodeFlags = [
    permission,
    '--allow-fs-read=*',
    ...(process.allowedNodeEnvironmentFlags.has('--allow-net') ? ['--allow-net'] : []),
  ];

  test('with no inspector, the sentinel still answers', async () => {
    const app = await start({
      timeout: 200,
      nodeFlags: [...nodeFlags, '--allow-worker'],
      options: { interrupt: true },
    });
    expect(await app.request('/burn?ms=1000')).toMatchObject({ status: 503, body: 'Deadline Exceeded' });
    await app.request('/ok');
    expect(app.logs.filter({ type: 'notice' }).map(({ message }) => message)).toEqual([
      expect.stringMatching(/cannot be interrupted/),
    ]);
  });

  test('with no threads either, waits still time out', async () => {
    const app = await start({ timeout: 200, nodeFlags });
    expect((await app.request('/never')).status).toBe(503);
    expect(app.logs.filter({ type: 'notice' }).map(({ message }) => message)).toEqual([
      expect.stringMatching(/sentinel thread is not running/),
    ]);
  });
});

test('an app in a worker thread never has the main thread interrupted', async () => {
  const app = await run([fixture('in-thread.mjs')]).listening();
  expect(await app.request('/burn?ms=1200')).toMatchObject({ status: 503, body: 'Deadline Exceeded' });
  await app.notes.seen({ event: 'main-finished' });
  expect((await app.request('/ok')).status).toBe(200);
  expect(app.logs.filter({ message: /runs in a worker thread/ })).toHaveLength(1);
});

test('when the sentinel dies, that is reported and the primary still kills', async () => {
  const app = await run([
    CLI,
    '-w',
    1,
    '--hang-timeout',
    '1s',
    '-r',
    fixture('preload.cjs'),
    fixture('hazards.mjs'),
  ]).listening();
  const connection = app.connect();
  const { pid } = await connection.request('/ok');
  await connection.request('/end-sentinel');
  expect((await connection.request('/hang?kind=handler')).status).toBe('closed');
  await app.logs.seen({ pid, message: /sentinel thread is not running/ });
  await app.logs.seen({ type: 'kill', pid, limit: 1000 });
  expect((await app.request('/ok')).status).toBe(200);
});
