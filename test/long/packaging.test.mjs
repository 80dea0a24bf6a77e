// The packages as a user installs them, outside the checkout.
import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fixture, inRepo, run, scratch } from '../support/harness.mjs';

const { devDependencies, config } = JSON.parse(readFileSync(inRepo('package.json'), 'utf8'));
const NAMES = [
  'stallguard',
  'stallguard-core',
  'stallguard-express',
  'stallguard-koa',
  'stallguard-fastify',
  'stallguard-hono',
];
const PEERS = [
  'express',
  'koa',
  'fastify',
  'hono',
  '@hono/node-server',
  'graphql',
  'graphql-yoga',
  '@types/express',
  '@types/koa',
  '@types/node',
].map((name) => `${name}@${devDependencies[name]}`);
const bin = (name) => inRepo(`node_modules/.bin/${name}`);

let folder;
const tarball = (name) => join(folder, `${name}.tgz`);

function sh(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe', timeout: 840_000 });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

function install(cwd, ...specs) {
  writeFileSync(join(cwd, 'package.json'), '{"private":true}');
  sh(cwd, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...specs);
}

async function survivesAHang(cwd, args, command) {
  const app = run(args, { cwd, command, env: { PORT: '0' } });
  const { text: url } = await app.notes.seen({ text: /^http:/ });
  expect((await fetch(`${url}/spin`)).status).toBe(503);
  expect((await fetch(url)).status).toBe(200);
  return app;
}

/** The command and the preload, with each dependency that they load only in need. */
async function guardsAnUnchangedApp(cwd) {
  const server = `require('node:http')
    .createServer((req, res) => { while (req.url === '/spin') {} res.end(); })
    .listen(0, '127.0.0.1', function () { console.log('http://127.0.0.1:' + this.address().port); });`;
  const config = { deadline: '1m', routes: { 'GET /spin': { deadline: 300, interrupt: true } } };
  const project = join(cwd, 'unchanged');
  const cli = join(cwd, 'node_modules/.bin/stallguard');
  mkdirSync(project);
  writeFileSync(join(project, 'server.cjs'), server);
  writeFileSync(join(project, 'stallguard.config.json'), JSON.stringify(config));
  await (await survivesAHang(project, ['-w', 1, '--watch', 'server.cjs'], cli)).logs.seen({ message: /^watching/ });
  for (const flag of ['--import', '--require'])
    await survivesAHang(project, [flag, 'stallguard/register', 'server.cjs']);
  expect(() => sh(project, cli, '--dedline', '1s', 'server.cjs')).toThrow('Did you mean --deadline?');
}

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'stallguard-pack-'));
  for (const name of NAMES) {
    const from = inRepo(name === 'stallguard' ? '' : `packages/${name.split('-')[1]}`);
    // pnpm turns `workspace:` ranges into versions.
    sh(from, 'npx', '--yes', config.pnpm, 'pack', '--config.ignore-scripts=true', '--out', tarball(name));
  }
  install(folder, ...NAMES.map(tarball), ...PEERS);
}, 300_000);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

test.each(NAMES)('%s passes publint and arethetypeswrong', (name) => {
  expect(sh(folder, bin('publint'), 'run', tarball(name), '--strict')).not.toMatch(/Warnings|Errors/);
  expect(sh(folder, bin('attw'), tarball(name))).toMatch(/No problems found/);
});

test.each(['express', 'koa', 'fastify', 'hono'])('the scoped %s package stops a hang under the bin', async (name) => {
  const source = readFileSync(inRepo(`examples/${name}.mjs`), 'utf8');
  writeFileSync(join(folder, `${name}.mjs`), source.replace("from 'stallguard/", "from '@stallguard/"));
  await survivesAHang(folder, ['-w', 1, `${name}.mjs`], join(folder, 'node_modules/.bin/stallguard'));
});

test('the tarball guards an unchanged app', () => guardsAnUnchangedApp(folder));

test('four copies of core share one sentinel', () => {
  const script = `
    process.on('worker', () => console.log('thread'));
    (async () => {
      for (const name of ['stallguard', '@stallguard/core']) {
        for (const copy of [require(name), await import(name)]) {
          await copy.runWithDeadline(100, () => { for (;;); }, { interrupt: true }).catch((error) => console.log(error instanceof copy.DeadlineExceededError));
        }
      }
    })();`;
  expect(sh(folder, process.execPath, '-e', script)).toBe('thread\ntrue\ntrue\ntrue\ntrue\n');
});

test('the types hold for import and require', () => {
  for (const file of ['consumer.mts', 'consumer.cts']) {
    // Hono itself has no CommonJS build.
    const source = readFileSync(fixture('consumer.ts'), 'utf8');
    writeFileSync(join(folder, file), file.endsWith('.cts') ? source.replace(/^.*\bHono\b.*$/gm, '') : source);
    expect(
      sh(folder, bin('tsc'), '--noEmit', '--strict', '--skipLibCheck', '--module', 'node16', '--types', 'node', file),
    ).toBe('');
  }
});

test.runIf(process.env.STALLGUARD_TEST_GIT_INSTALL)(
  'a git install builds itself',
  async () => {
    const [repo, cwd] = [scratch(), scratch()];
    for (const file of sh(inRepo(''), 'git', 'ls-files').trim().split('\n'))
      if (existsSync(inRepo(file))) cpSync(inRepo(file), join(repo, file));
    sh(repo, 'git', 'init');
    sh(repo, 'git', 'add', '.');
    sh(repo, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'test');
    install(cwd, `git+file://${repo}`, PEERS[0]);
    copyFileSync(inRepo('examples/express.mjs'), join(cwd, 'app.mjs'));
    await survivesAHang(cwd, ['-w', 1, 'app.mjs'], join(cwd, 'node_modules/.bin/stallguard'));
    await guardsAnUnchangedApp(cwd);
    const script =
      "for (const name of ['express', 'koa', 'fastify', 'hono']) console.log(typeof require('stallguard/' + name).deadline)";
    expect(sh(cwd, process.execPath, '-e', script)).toBe('function\n'.repeat(4));
    expect(existsSync(join(cwd, 'node_modules/stallguard/dist/index.d.cts'))).toBe(true);
  },
  900_000,
);
