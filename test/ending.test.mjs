// What a hang does under default options: a raw 503, a line in the log, and a fresh process.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { generate } from 'selfsigned';
import { io } from 'socket.io-client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, fixture, freePort, inRepo, isAlive, run, scratch, start, statuses } from './support/harness.mjs';

const CAN_RESTART = typeof process.execve === 'function';
const EXITED = { code: 1, signal: null };

const argsOf = (app) => [fixture('ending.mjs'), JSON.stringify({ listen: join(scratch(), 'app.sock'), ...app })];
const standalone = (app, options) => run(argsOf(app), options).listening();
const supervised = (app, ...flags) => run([CLI, '-w', 1, ...flags, ...argsOf({ listen: 0, ...app })]).listening();
const starts = (app) => app.notes.filter({ event: 'starting' });

/** Resolves with the log's line, once the process has been replaced in whatever way this Node allows. */
async function replaced(app, count = 1) {
  const line = await app.logs.seen({ type: 'kill' }, count);
  if (line.worker || CAN_RESTART) {
    await app.listening(count + 1);
    const { status, pid } = await app.request('/ok');
    expect({ status, isSamePid: pid === line.pid }).toEqual({ status: 200, isSamePid: !line.worker });
  } else {
    expect(await app.exited).toEqual(EXITED);
    expect(line.action).toMatch(/this Node cannot restart in place.*npx stallguard/);
  }
  return line;
}

describe.each([
  ['standalone', standalone],
  ['supervised', supervised],
])('%s', (_mode, startApp) => {
  test("each begun request gets a 503 with its own CORS and id headers, and none of the app's code runs again", async () => {
    const app = await startApp();
    const bystander = app.request('/bystander?id=b', { headers: { origin: 'https://b.example' } });
    await app.notes.seen({ event: 'begin' });
    const culprit = app.request('/hang?kind=regex&id=a', { headers: { origin: 'https://a.example' } });
    for (const [id, answer] of Object.entries({ a: await culprit, b: await bystander })) {
      expect(answer).toMatchObject({ status: 503, body: 'Deadline Exceeded' });
      expect(answer.headers).toEqual({
        'access-control-allow-origin': `https://${id}.example`,
        'access-control-allow-credentials': 'true',
        vary: 'Origin',
        'x-request-id': id,
        'cache-control': 'no-store',
        'content-type': 'text/plain; charset=utf-8',
        'content-length': '17',
        connection: 'close',
      });
    }
    const line = await replaced(app);
    expect(line).toMatchObject({
      method: 'GET',
      path: '/hang',
      limit: 300,
      action: expect.stringMatching(/2 answered 503/),
    });
    expect(line.stack.join('\n')).toMatch(/regex .*hangs\.mjs:\d+/);
    expect(app.notes.filter({ event: 'app-code' })).toEqual([]);
    expect(app.logs.all.filter(({ text }) => text)).toEqual([]);
  });

  test("a hang in a shared socket's callback names its own request, not the one that opened the socket", async () => {
    const app = await startApp({ timeout: 1000 });
    expect((await app.request('/query')).status).toBe(200);
    const waiting = app.request('/patient?id=b');
    await app.notes.seen({ event: 'begin' });
    expect(await statuses([app.request('/query-hang'), waiting])).toEqual([503, 503]);
    const line = await replaced(app);
    expect(line).toMatchObject({
      path: '/query-hang',
      stack: expect.arrayContaining([expect.stringMatching(/^spin /)]),
    });
  });

  test('HTTPS/1.1 clients get their 503, at their own deadline or at the end', async () => {
    const { private: key, cert } = await generate([{ name: 'commonName', value: 'localhost' }], { keyType: 'ec' });
    const app = await startApp({ listen: 0, timeout: 500, tls: { key, cert } });
    const request = async (path) => {
      const options = { host: '127.0.0.1', port: app.address.port, path, rejectUnauthorized: false, agent: false };
      const [res] = await once(get(options), 'response');
      return [res.statusCode, res.headers['x-request-id'], String(Buffer.concat(await res.toArray()))];
    };
    const [early, late] = [request('/patient?id=early'), request('/bystander?id=late')];
    await app.notes.seen({ event: 'begin' }, 2);
    const culprit = request('/slow-hang?id=culprit');
    expect(await early).toEqual([503, 'early', 'Deadline Exceeded']);
    expect(app.logs.filter({ type: 'kill' })).toEqual([]);
    expect(await late).toEqual([503, 'late', 'Deadline Exceeded']);
    expect(await culprit).toEqual([503, 'culprit', 'Deadline Exceeded']);
  });

  test('a timer of no request may outlast the limits of the open ones, but not hangTimeout', {
    tags: 'portable',
  }, async () => {
    const app = await startApp(
      { options: { block: 100, hangTimeout: 1500 }, timeout: '1m' },
      ...(startApp === supervised ? ['--hang-timeout', '1500'] : []),
    );
    const bystander = app.request('/patient?id=b');
    await app.notes.seen({ event: 'begin' });
    await app.request('/cron?ms=500');
    await app.notes.seen({ event: 'ticked' });
    await app.request('/cron');
    expect((await bystander).status).toBe(503);
    const line = await replaced(app);
    expect(line).toMatchObject({ limit: 1500, msg: expect.stringMatching(/^unknown code/) });
    expect(line.stack[0]).toMatch(/^spin .*hangs\.mjs:\d+/);
  });
});

describe('standalone', () => {
  test.each([
    ['/pipe', { method: 'POST', body: 'data' }, 503],
    ['/finish', {}, 200],
    ['/cycle', {}, 503],
  ])('a hang at %s is named, and ends in a fresh process', async (path, options, status) => {
    const app = await standalone();
    expect((await app.request(path, options)).status).toBe(status);
    const line = await replaced(app);
    expect(line).toMatchObject({ path, limit: 300 });
    // With the stack full, newer versions of V8 cannot describe it.
    if (path !== '/cycle') expect(line.stack[0]).toMatch(/^spin .*hangs\.mjs:\d+/);
  });

  test("a deep stack shows its innermost frames and the app's own", async () => {
    const app = await standalone();
    await app.request('/deep');
    const { stack } = await app.logs.seen({ type: 'kill' });
    expect(stack[0]).toMatch(/^innermost /);
    expect(stack).toContainEqual(expect.stringMatching(/^route .*ending\.mjs:\d+/));
    expect(stack.length).toBeLessThanOrEqual(20);
  });

  test('a hang in a socket.io message handler is logged with its line', { tags: ['portable', 'slow'] }, async () => {
    const app = await standalone({ listen: 0, socketIo: true, options: { hangTimeout: 1500 } });
    const socket = io(`http://127.0.0.1:${app.address.port}`, { transports: ['websocket'], reconnection: false });
    onTestFinished(() => socket.close());
    socket.emit('spin');
    const line = await app.logs.seen({ type: 'kill', limit: 1500 });
    expect(line.stack[0]).toMatch(/spin .*hangs\.mjs:\d+/);
    expect((await app.exited).code).toBe(1);
  });

  test('native code that returns is survived, and at hangTimeout it is not', { tags: 'portable' }, async () => {
    const app = await standalone({ options: { hangTimeout: '2s' } });
    expect((await app.request('/native?seconds=0.8')).status).toBe(503);
    expect((await app.request('/ok')).status).toBe(200);
    expect(starts(app)).toHaveLength(1);
    expect((await app.request('/hang?kind=native')).status).toBe(503);
    expect((await replaced(app)).elapsed).toBeGreaterThanOrEqual(2000);
  });

  test('a route with interrupt: true keeps the process, and the rest of the app does not', {
    tags: 'portable',
  }, async () => {
    const app = await standalone();
    expect(await app.request('/interruptible')).toMatchObject({ status: 503, body: 'handled' });
    expect(app.logs.filter({ type: 'kill' })).toEqual([]);
    expect(await app.request('/hang?kind=handler')).toMatchObject({ status: 503, body: 'Deadline Exceeded' });
    await replaced(app);
  });

  test('a request with an unread body gets its 503', { tags: 'portable' }, async () => {
    const app = await standalone({ listen: 0 });
    expect((await app.request('/hang?kind=handler', { method: 'POST', body: 'x'.repeat(5e6) })).status).toBe(503);
  });

  test.runIf(CAN_RESTART)('it restarts again and again, as it was first started', async () => {
    const app = await standalone(
      { listen: await freePort(), chdir: 'test', options: { shed: 'none' }, atStart: 'listens-late' },
      { cwd: inRepo('') },
    );
    for (const count of [1, 2, 3]) {
      expect((await app.request('/hang?kind=await')).status).toBe(503);
      await replaced(app, count);
    }
    expect(starts(app)).toEqual(Array(4).fill(starts(app)[0]));
  });

  test.each([
    ['listens on port 0', { listen: 0 }, /no fixed address/],
    ['sets exit', { options: { exit: true } }, /`exit` is set/],
    ['runs tests', { atStart: 'tests' }, /runs tests/],
  ])('a process that %s exits and says how to be replaced', async (_name, options, cause) => {
    const app = await standalone(options);
    expect((await app.request('/hang?kind=handler')).status).toBe(503);
    expect(await app.exited).toEqual(EXITED);
    expect(app.logs.filter({ action: cause }).map(({ action }) => action)).toEqual([
      expect.stringMatching(/npx stallguard/),
    ]);
    expect(app.notes.filter({ event: 'app-code' })).toEqual([]);
  });

  test('a process whose parent manages it over IPC exits', { tags: 'portable' }, async () => {
    const [file, argument] = argsOf().map((text) => JSON.stringify(text));
    const app = await run([
      '-e',
      `child_process.fork(${file}, [${argument}], { execArgv: [] }).on('exit', process.exit)`,
    ]).listening();
    await app.request('/hang?kind=handler');
    expect(await app.exited).toEqual(EXITED);
    await app.logs.seen({ action: /a parent process manages it/ });
  });

  test.each([
    ['before-listening', 1],
    ['job', 1],
    ['own-request', 1],
    ['timer', CAN_RESTART ? 2 : 1],
  ])('a hang at start-up (%s) causes no loop', async (atStart, count) => {
    // Loading `fetch` is a stall too.
    const hangTimeout = atStart === 'own-request' ? '10s' : 300;
    const app = run(argsOf({ listen: await freePort(), atStart, options: { hangTimeout } }));
    expect(await app.exited).toEqual(EXITED);
    expect(starts(app)).toHaveLength(count);
  });

  test('a stuck task in the thread pool does not keep the process', async () => {
    const app = await standalone({ listen: 0 });
    expect((await app.request('/full-pool')).status).toBe(503);
    await app.exited;
    expect(isAlive(app.pid)).toBe(false);
  });

  const UNSHARE = ['--user', '--map-root-user', '--pid', '--fork', '--kill-child'];
  const canUnshare = () => {
    try {
      return execFileSync('unshare', [...UNSHARE, 'true'], { stdio: 'pipe' }).length === 0;
    } catch {
      return false;
    }
  };
  test.runIf(canUnshare())('as PID 1, exit: true ends a native stall', async () => {
    const args = argsOf({ options: { exit: true } });
    const app = await run([...UNSHARE, process.execPath, ...args], { command: 'unshare' }).listening();
    // Its pid means nothing outside its namespace, so it must not be reaped by it.
    expect(app.notes.all.splice(0).map(({ pid }) => pid)).toEqual([1, 1]);
    expect((await app.request('/hang?kind=native')).status).toBe(503);
    expect(await app.exited).toEqual(EXITED);
  });

  test('a script is not run again, and its line is mapped to the source', async () => {
    const folder = scratch();
    const source = [
      `import { runWithDeadline } from ${JSON.stringify(inRepo('dist/index.mjs'))};`,
      'interface Gone {\n  line: 3;\n}',
      "function guilty(): boolean { return /^(a+)+$/.test('a'.repeat(50) + '!') }",
      "runWithDeadline(100, guilty).finally(() => console.log('app code'));",
    ];
    const [entry, outfile] = [join(folder, 'job.ts'), join(folder, 'out.mjs')];
    writeFileSync(entry, source.join('\n'));
    buildSync({ entryPoints: [entry], outfile, sourcemap: true, minify: true, format: 'esm' });
    const script = run(['--enable-source-maps', outfile]);
    expect(await script.exited).toEqual(EXITED);
    expect(script.logs.all).toHaveLength(1);
    expect(script.logs.all[0].stack.join('\n')).toContain(`${entry}:5:`);
    expect(script.notes.all).toEqual([]);
  });
});

test('an exempt request in native code after an await is not killed for the limit of another', {
  tags: 'portable',
}, async () => {
  const app = await supervised();
  const other = app.request('/patient?id=b');
  await app.notes.seen({ event: 'begin' });
  expect(await statuses([app.request('/exempt?seconds=1.2'), other])).toEqual([200, 503]);
  expect(app.logs.filter({ type: 'kill' })).toEqual([]);
});

test("Fastify's own headers reach a raw 503, and a value cannot add a line to it", { tags: 'portable' }, async () => {
  const app = await start({ framework: 'fastify', timeout: 300 });
  const headers = JSON.stringify({ 'x-request-id': 'a\r\nx-added: 1', 'access-control-allow-origin': '*' });
  const answer = await app.request(`/hang?kind=handler&headers=${encodeURIComponent(headers)}`);
  expect(answer).toMatchObject({ status: 503, headers: { 'access-control-allow-origin': '*' } });
  expect(Object.keys(answer.headers).filter((name) => name.startsWith('x-'))).toEqual([]);
});
