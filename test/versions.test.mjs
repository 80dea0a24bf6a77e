// Two versions of stallguard that meet, in one process or as primary and worker.
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture, inRepo, run, scratch } from './support/harness.mjs';

const VERSION = /VERSION = '(.+)'/.exec(readFileSync(inRepo('packages/core/src/shared/version.ts'), 'utf8'))[1];

function install() {
  const folder = scratch();
  const dist = join(folder, 'dist');
  cpSync(inRepo('dist'), dist, { recursive: true });
  cpSync(inRepo('package.json'), join(folder, 'package.json'));
  symlinkSync(inRepo('node_modules'), join(folder, 'node_modules'));
  const upgrade = () => {
    // The build puts the version wherever it is used, which includes the sentinel's code in its string.
    const literal = new RegExp(`(?<=")${VERSION.replaceAll('.', '\\.')}(?=\\\\?")|(?<=stallguard )${VERSION}`, 'g');
    for (const file of readdirSync(dist).map((name) => join(dist, name)))
      if (/js$/.test(file)) writeFileSync(file, readFileSync(file, 'utf8').replace(literal, '99.0'));
  };
  return { dist, upgrade };
}

test('a second copy of another version is refused with the cause', async () => {
  const { dist, upgrade } = install();
  upgrade();
  const program = run(['-r', inRepo('dist/index.cjs'), join(dist, 'index.cjs')]);
  expect((await program.exited).code).toBe(1);
  await program.logs.seen({ text: new RegExp(`this copy has stallguard 99.0 and .* has ${VERSION}.*single version`) });
});

test('a reload to another version fails with the cause, and the old workers serve on', async () => {
  const { dist, upgrade } = install();
  const list = JSON.stringify([{ port: 0, host: '127.0.0.1' }]);
  const app = await run([join(dist, 'cli.mjs'), '-w', 2, fixture('servers.cjs'), list]).listening(2, 2);
  const warm = await app.warm(2);
  upgrade();
  app.child.kill('SIGHUP');
  await app.logs.seen({
    message: new RegExp(
      `reload.*the primary has stallguard ${VERSION} and the worker has 99.0.*restart the supervisor`,
    ),
  });
  for (const connection of warm)
    expect(await connection.request('/')).toMatchObject({ status: 200, pid: connection.pid });
  expect(warm.map(({ pid }) => pid)).toContain((await app.request('/')).pid);
});
