// An unchanged entry file's `listen()` calls, under the CLI.
import { once } from 'node:events';
import { existsSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { request } from './support/client.mjs';
import { CLI, fixture, run, scratch, times, until } from './support/harness.mjs';

const LOCAL = { port: 0, host: '127.0.0.1' };
const hasIpv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === '::1');
const servers = (list, { workers = 2, flags = [], cwd } = {}) =>
  run([CLI, '-w', workers, ...flags, fixture('servers.cjs'), JSON.stringify(list)], { cwd });

async function takenPort() {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  return { ...LOCAL, port: server.address().port };
}

test('port 0, several servers, IPv6 and Unix sockets are shared by every worker', async () => {
  const folder = scratch();
  const list = [
    LOCAL,
    LOCAL,
    { path: join(folder, 'a.sock'), writableAll: true },
    ...(hasIpv6 ? [{ port: 0, host: '::1' }] : []),
  ];
  const app = await servers(list).listening(2 * list.length);
  for (const index of list.keys()) {
    const [first, second] = app.notes.filter({ event: 'listening', index }).map(({ address }) => address);
    expect(second).toEqual(first);
    const pids = new Set();
    await until(async () => {
      const { body, pid } = await request(first, '/');
      expect(JSON.parse(body)).toMatchObject({
        index,
        isMain: true,
        ...(list[index].host && { remote: list[index].host }),
      });
      return pids.add(pid).size === 2;
    });
  }
  expect(statSync(list[2].path).mode & 0o002).toBe(2);
  expect(app.notes.filter({ event: 'message' })).toEqual([]);
  app.child.kill('SIGTERM');
  expect(await app.exited).toEqual({ code: 0, signal: null });
  expect(existsSync(list[2].path)).toBe(false);
});

test('a taken port is an EADDRINUSE error on the server', async () => {
  await servers([{ ...(await takenPort()), report: true }]).notes.seen({ event: 'error', code: 'EADDRINUSE' });
});

test('a taken port that the app does not handle ends the supervisor with the cause', async () => {
  const app = servers([await takenPort()]);
  expect(await app.exited).toEqual({ code: 1, signal: null });
  await app.logs.seen({ message: /giving up.*EADDRINUSE/ });
});

test('close() calls back and closes the port', async () => {
  const app = await servers([LOCAL], { workers: 1 }).listening();
  await app.request('/close');
  await app.notes.seen({ event: 'closed' });
  // The primary closes its own copy of the socket a moment later, and resets what came in between.
  const outcome = await until(async () => {
    const each = await app.request('/');
    return each.error !== 'ECONNRESET' && each;
  });
  expect(outcome).toMatchObject({ status: 'closed', error: 'ECONNREFUSED' });
});

test("a worker's destroy() closes the connection", async () => {
  const app = await servers([LOCAL]).listening();
  expect((await app.request('/destroy')).status).toBe('closed');
});

test('an exclusive listener stays with its worker', async () => {
  const app = await servers([LOCAL, { ...LOCAL, exclusive: true }], { workers: 1 }).listening(2);
  const { address } = await app.notes.seen({ event: 'listening', index: 1 });
  expect((await request(address, '/')).status).toBe(200);
});

test('an app that never calls deadline() is replaced at hangTimeout, and its idle connections live on', async () => {
  const app = await servers([LOCAL], { workers: 1, flags: ['--hang-timeout', '500ms'] }).listening();
  const warm = await app.warm(3);
  expect((await app.request('/spin')).status).toBe('closed');
  expect((await app.logs.seen({ type: 'kill', limit: 500 })).stack[0]).toMatch(/servers\.cjs:\d+/);
  expect((await Promise.all(warm.map((connection) => connection.request('/')))).map(({ status }) => status)).toEqual(
    times(3, () => 200),
  );
});

test("Node's flags and the app's arguments reach the workers", async () => {
  const entry = join(scratch(), 'app.ts');
  writeFileSync(entry, `enum Typed { Yes }\nrequire(${JSON.stringify(fixture('servers.cjs'))});`);
  const args = [JSON.stringify([LOCAL]), '--workers', '9', 'two words'];
  const app = await run([
    '--no-deprecation',
    CLI,
    '--import',
    'tsx',
    '-w1',
    '--max-old-space-size=300',
    entry,
    ...args,
  ]).listening();
  expect(JSON.parse((await app.request('/')).body)).toMatchObject({
    argv: args.slice(1),
    execArgv: ['--no-deprecation', '--import=tsx', '--max-old-space-size=300'],
  });
});

test.each([
  [[], /no entry file/],
  [['missing.js'], /cannot find the entry file missing\.js/],
  [['--workers', '0', 'x'], /--workers must be a whole number from 1 to 1024, but is '0'/],
  [['--workers'], /--workers needs a value/],
  [['--wrokers', '2', 'x'], /unknown option --wrokers/],
  [['--max-memory', '512', 'x'], /--max-memory must be a size/],
  [['--shed=some', 'x'], /--shed must be repeats or all or none, but is 'some'/],
])('stallguard %j exits with 2 and the cause', async (args, message) => {
  const program = run([CLI, ...args]);
  expect((await program.exited).code).toBe(2);
  expect(program.logs.all).toEqual([{ text: expect.stringMatching(message) }]);
});

test.each([
  ['--help', /^Usage: stallguard/],
  ['-v', /^\d+\.\d+\.\d+$/],
])('stallguard %s', async (flag, first) => {
  const program = run([CLI, flag]);
  expect((await program.exited).code).toBe(0);
  expect(program.notes.all[0].text).toMatch(first);
});
