// Flags, the environment and the config file, as people write them.
import { chmodSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readArguments } from '../packages/core/src/cli/arguments.ts';
import { usage } from '../packages/core/src/cli/help.ts';
import { splitInspector } from '../packages/core/src/cli/node-flags.ts';
import { gather } from '../packages/core/src/config/sources.ts';
import { OPTIONS } from '../packages/core/src/config/table.ts';
import { command, folderWith, PLAIN } from './support/command.mjs';
import { CLI, run, sample, until } from './support/harness.mjs';

const fileWith = (name, content) => join(folderWith({ [name]: content }), name);
const json = (config) => fileWith('config.json', JSON.stringify(config));
const flagsOf = (line) => readArguments(`${line} app.js`.split(' ')).flags;

test('a flag beats the environment, which beats the file', () => {
  const file = json({ deadline: '1s', block: '1s', workers: 1, sticky: true });
  const env = { STALLGUARD_BLOCK: '2s', STALLGUARD_WORKERS: '2', STALLGUARD_DEADLINE: '', STALLGUARD_STICKY: ' Off\r' };
  expect(gather(file, env, flagsOf('-w 3'))).toEqual({ deadline: '1s', block: '2s', workers: '3', sticky: false });
});

test("Kubernetes's variables for a service of our name are no options", () => {
  const env = { STALLGUARD_PORT: 'tcp://x', STALLGUARD_API_SERVICE_HOST: 'x', STALLGUARD_PORT_80_TCP_ADDR: 'x' };
  expect(gather(undefined, env)).toEqual({});
});

const WINDOWS_JSON = '\uFEFF{\r\n"deadline": "3s"\r\n}\r\n';

test.each([
  ['config.json', WINDOWS_JSON],
  ['utf16.json', Buffer.from(WINDOWS_JSON, 'utf16le')],
  ['config.mjs', "\uFEFFexport default {\r\ndeadline: '3s',\r\n};\r\n"],
  ['config.js', "\uFEFFmodule.exports = {\r\ndeadline: '3s',\r\n};\r\n"],
])('%s reads the same with a byte-order mark and Windows line ends', (name, content) => {
  expect(gather(fileWith(name, content), {})).toEqual({ deadline: '3s' });
});

test.each([
  ['--sticky', { sticky: true }],
  ['--sticky false', { sticky: false }],
  ['--sticky=no --no-move-connections', { sticky: false, moveConnections: false }],
  ['--no-deadline', { deadline: 'false' }],
  ['--watch-path a --watch-path b', { watchPath: 'a,b' }],
  ['--deadline=3s node', { deadline: '3s' }],
])('%s is read', (line, flags) => {
  expect(readArguments(`${line} app.js --sticky`.split(' '))).toMatchObject({
    flags,
    entry: 'app.js',
    args: ['--sticky'],
  });
});

test.each([
  [['--inspect'], '127.0.0.1', 9229],
  [['--inspect=9300'], '127.0.0.1', 9300],
  [['--inspect-brk=localhost'], 'localhost', 9229],
  [['--inspect-port=[::1]:9300', '--inspect'], '::1', 9300],
])('%j asks for the inspector on %s, %i', (flags, host, port) => {
  expect(splitInspector(flags)).toMatchObject({ others: [], inspect: { host, port } });
});

test.each([
  [() => flagsOf('--dedline 3s'), 'unknown option --dedline. Did you mean --deadline?'],
  [() => flagsOf('--timeout 3s'), 'Did you mean --deadline?'],
  [() => flagsOf('--deadline 30'), "--deadline must be given a unit, as in '30s'"],
  [() => flagsOf('--response {'), '--response must be JSON'],
  [() => flagsOf('--response {"status":200}'), '--response.status must be'],
  [() => gather(undefined, {}, flagsOf('--interrupt')), 'interrupt does nothing without a deadline'],
  [
    () => gather(undefined, { STALLGUARD_MAXMEMORY: '1G' }),
    'STALLGUARD_MAXMEMORY. Did you mean STALLGUARD_MAX_MEMORY?',
  ],
  [() => gather(undefined, { STALLGUARD_STICKY: 'maybe' }), "STALLGUARD_STICKY must be true or false, but is 'maybe'"],
  [() => gather(json({ 'max-memory': '1G' }), {}), 'config.json. Did you mean maxMemory?'],
  [() => gather(json({ workers: 0 }), {}), 'config.json: workers must be a whole number'],
  [() => gather(json({ primary: 'x' }), {}), 'config.json: primary must be a function'],
  [() => gather(json({ routes: { '/a': { interupt: true } } }), {}), "routes['/a'].interupt. Did you mean interrupt?"],
  [() => gather(json({ routes: { 'PSOT /a': '1s' } }), {}), "routes['PSOT /a']. Did you mean P"],
  [() => gather(json({ routes: { reports: '1s' } }), {}), "routes['reports'] must be a path"],
  [() => gather(json({ routes: { '/a/(.*)': '1s' } }), {}), "routes['/a/(.*)'] is not a valid pattern"],
  [() => gather(json({ routes: { '/a': 'soon' } }), {}), "routes['/a'] must be a duration"],
  [() => gather(fileWith('config.json', '{,}'), {}), /cannot load the config file .*config\.json: .*JSON/],
  [() => gather(fileWith('config.mjs', 'export const workers = 2'), {}), /the default export of .* must be an object/],
  [() => gather('absent.json', {}), 'cannot find the config file absent.json'],
])('a mistake is refused with its source and cause: %#', (read, message) => {
  expect(read).toThrow(message);
});

test('--help has each option that a flag can set', () => {
  const missing = Object.keys(OPTIONS).filter(
    (name) => !usage().includes(` --${name.replace(/[A-Z]/g, '-$&').toLowerCase()} `),
  );
  expect(missing).toEqual(['routes', 'primary']);
});

test("WEB_CONCURRENCY, an env file and Node's flag with a separate value all apply", async () => {
  const cwd = folderWith({ '.env': '\uFEFFSTALLGUARD_DEADLINE=300ms\r\n' });
  const args = [CLI, '--env-file', '.env', '--max-old-space-size', 200, PLAIN];
  const app = await run(args, { cwd, env: { WEB_CONCURRENCY: '3' } }).listening(3);
  const slots = new Set();
  await until(async () => slots.add(JSON.parse((await app.request('/ok')).body).slot).size === 3);
  expect([...slots].sort()).toEqual(['0', '1', '2']);
  expect(JSON.parse((await app.request('/ok')).body).heap).toBeLessThan(500 * 2 ** 20);
  expect((await app.request('/never')).status).toBe(503);
});

describe.each(sample(['npm', 'pnpm'], ['pnpm']))("a package's command, as %s installs it", (manager) => {
  test('is an entry', async () => {
    const cwd = folderWith({
      'serve.json': '{}',
      'node_modules/serve/cli.mjs': `#!/usr/bin/env node\nimport ${JSON.stringify(PLAIN)};`,
      ...(manager === 'pnpm' && {
        'node_modules/.bin/serve': '#!/bin/sh\nexec node  "$basedir/../serve/cli.mjs" "$@"\n',
      }),
    });
    mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
    if (manager === 'npm') symlinkSync('../serve/cli.mjs', join(cwd, 'node_modules/.bin/serve'));
    chmodSync(join(cwd, 'node_modules/.bin/serve'), 0o755);
    const app = await command(1, ['--deadline', '200ms', 'serve', 'http'], { cwd });
    expect((await app.request('/never')).status).toBe(503);
  });
});

const FAILURES = [
  [['--import', 'stallguard/register', PLAIN], {}, 1, /stallguard\/register needs a deadline/],
  [[CLI, PLAIN], { WEB_CONCURRENCY: 'auto' }, 2, /WEB_CONCURRENCY must be a whole number/],
  [[CLI, 'sh'], {}, 2, /sh is not a Node program/],
  [[CLI, '--watch-path', 'absent', PLAIN], {}, 2, /cannot find absent, which watchPath names/],
];

test.each(sample(FAILURES, FAILURES.slice(0, 1)))(
  'start-up stops with the cause: %#',
  async (args, env, code, text) => {
    const program = run(args, { env });
    expect((await program.exited).code).toBe(code);
    await program.logs.seen({ text });
  },
);

test('a primary() that throws stops the supervisor', async () => {
  const config = fileWith('config.mjs', "export default { async primary() { throw new Error('no broker'); } }");
  const program = run([CLI, '-w', 1, '--config', config, PLAIN]);
  expect((await program.exited).code).toBe(1);
  await program.logs.seen({ text: /primary\(\) in the config file failed: Error: no broker/ });
});

test('a subscriber that throws in the primary does not end the cluster', async () => {
  const config = fileWith(
    'config.mjs',
    `import { subscribe } from 'node:diagnostics_channel';
    export default { deadline: 400, primary: () => subscribe('stallguard', () => { throw new Error('full'); }) };`,
  );
  const app = await command(1, ['--config', config, PLAIN]);
  expect((await app.request('/never')).status).toBe(503);
  await app.logs.seen({ message: /^a subscriber .* threw.*: full$/ });
  expect((await app.request('/ok')).status).toBe(200);
});

test("V8's own flags go to the workers too", () => {
  const flags = ['--trace-gc', '--no-opt', '--stack-size=2000'];
  expect(readArguments([...flags, 'app.js']).nodeFlags).toEqual(flags);
});

test("a JSON file's extension may be in capitals", () => {
  expect(gather(fileWith('CONFIG.JSON', '{ "deadline": "3s" }'), {})).toEqual({ deadline: '3s' });
});
