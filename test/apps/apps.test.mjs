// Each app is installed from npm into a temporary folder, and runs unchanged under the command.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { folderWith } from '../support/command.mjs';
import { CLI, freePort, run, until } from '../support/harness.mjs';

const env = { NEXT_TELEMETRY_DISABLED: '1', NO_UPDATE_NOTIFIER: '1', NODE_ENV: 'production' };

const sh = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env: { ...process.env, ...env }, stdio: ['ignore', 2, 2], timeout: 280_000 });

function install(files, ...packages) {
  const cwd = folderWith({ 'package.json': '{"private":true}', ...files });
  sh(cwd, 'npm', 'install', '--no-audit', '--no-fund', '--ignore-scripts', ...packages);
  return cwd;
}

/** Neither app says which port it got for port 0 in a form that can be relied on. */
async function serve(cwd, args) {
  const port = await freePort();
  const app = run([CLI, '-w', 2, '--deadline', '3s', ...args, '--port', port], { cwd, env });
  app.address = { address: '127.0.0.1', port };
  await until(async () => (await app.request('/')).status === 200);
  return app;
}

test('Next.js', async () => {
  const dynamic = "export const dynamic = 'force-dynamic';\n";
  const cwd = install(
    {
      'app/layout.js': 'export default ({ children }) => <html><body>{children}</body></html>;',
      'app/page.js': `${dynamic}export default () => <p>hello</p>;`,
      'app/never/page.js': `${dynamic}export default async () => { await new Promise((end) => setTimeout(end, 600_000)); };`,
      'app/spin/route.js': `${dynamic}export function GET() { while (true) {} }`,
    },
    'next@16',
    'react@19',
    'react-dom@19',
  );
  sh(cwd, 'npx', 'next', 'build');
  const app = await serve(cwd, ['next', 'start', '--hostname', '127.0.0.1']);
  expect((await app.request('/never')).status).toBe(503);
  await app.logs.seen({ type: 'timeout', path: '/never' });
  expect((await app.request('/spin')).status).toBe(503);
  await app.logs.seen({ type: 'kill', path: '/spin' });
  expect((await app.request('/')).body).toContain('hello');
});

test('json-server', async () => {
  const db = { posts: [{ id: 1, title: `${'a'.repeat(40)}!` }] };
  const cwd = install({ 'db.json': JSON.stringify(db) }, 'json-server@0.17.4');
  const app = await serve(cwd, ['json-server', 'db.json', '--host', '127.0.0.1', '--quiet']);
  // It waits for the rest of a body, and makes a regex of a `_like` filter.
  const headers = { 'content-type': 'application/json', 'content-length': 10 };
  expect((await app.request('/posts', { method: 'POST', headers })).status).toBe(503);
  await app.logs.seen({ type: 'timeout', path: '/posts' });
  expect((await app.request(`/posts?title_like=${encodeURIComponent('^(a+)+$')}`)).status).toBe(503);
  await app.logs.seen({ type: 'kill', path: '/posts' });
  expect(JSON.parse((await app.request('/posts')).body)).toEqual(db.posts);
});
