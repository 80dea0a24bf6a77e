// Runs the blocks of docs/operations.md as they are printed, with only ports and paths changed.
import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { Connection, request } from '../support/client.mjs';
import { freePort, inRepo, isAlive, run, statuses, times, until } from '../support/harness.mjs';
import { pm2Env } from '../support/pm2.mjs';
import { Site } from '../support/site.mjs';

function blocks(heading) {
  const section = readFileSync(inRepo('docs/operations.md'), 'utf8').split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  return [...section.matchAll(/^```\w+\n(.*?)\n```$/gms)].map(([, text]) => text);
}

const need = (context, program) => context.skip(spawnSync('which', [program]).status !== 0, `${program} is missing`);

describe('nginx', () => {
  async function behindNginx(context) {
    need(context, 'nginx');
    const site = new Site();
    run([site.bin, '-w', '2', 'server.js'], { cwd: site.current, env: site.env });
    await site.listening(2);
    const front = { address: '127.0.0.1', port: await freePort() };
    const recipe = blocks('nginx')[0]
      .replace(':3000', `:${site.address.port}`)
      .replace('listen 80', `listen 127.0.0.1:${front.port}`);
    const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
    writeFileSync(
      join(site.root, 'nginx.conf'),
      `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${folders.join(' ')}\n${recipe}\n}`,
    );
    run(['-p', site.root, '-c', 'nginx.conf', '-e', 'stderr'], { command: 'nginx' });
    await until(async () => (await request(front, '/')).status === 200, 'nginx serves');
    return { site, front };
  }

  test('a DELETE that crashes its worker runs once', async (context) => {
    const { site, front } = await behindNginx(context);
    // Leaves nginx with idle connections to try again on.
    const held = times(4, () => request(front, '/held'));
    await until(() => site.notes('begin', '/held').length === 4);
    await (await site.hold())();
    expect(await statuses(held)).toEqual([200, 200, 200, 200]);
    expect((await request(front, '/crash', { method: 'DELETE' })).status).toBe(502);
    expect(site.notes('begin', '/crash')).toHaveLength(1);
  });

  test("Host, the client's address, keep-alive and WebSockets are kept", async (context) => {
    const { front } = await behindNginx(context);
    const client = new Connection(front, '127.0.0.2');
    const ask = async () => JSON.parse((await client.request('/', { headers: { host: 'shop.test:8443' } })).body);
    const [first, second] = [await ask(), await ask()];
    client.close();
    expect(first.headers).toMatchObject({ host: 'shop.test:8443', 'x-forwarded-for': '127.0.0.2' });
    expect(second.from).toBe(first.from);
    const socket = new WebSocket(`ws://127.0.0.1:${front.port}`);
    await once(socket, 'open');
    socket.send('hello');
    expect(String((await once(socket, 'message'))[0])).toBe('hello');
    socket.terminate();
  });
});

describe('systemd', () => {
  const unitFor = (site) => blocks('systemd')[0].replaceAll('/srv/app', site.current);

  test('the unit passes systemd-analyze verify', (context) => {
    need(context, 'systemd-analyze');
    const site = new Site();
    const [unit, file] = [unitFor(site), join(site.root, 'app.service')];
    writeFileSync(file, unit);
    // A misspelt key is only a warning.
    const { status, stderr } = spawnSync('systemd-analyze', ['verify', file], { encoding: 'utf8' });
    expect({ status, warnings: stderr.match(/.*app\.service.*/g) }).toEqual({ status: 0, warnings: null });
    expect(unit).toMatch(/^User=\w.*^OOMPolicy=continue$.*^\[Install\]\nWantedBy=/ms);
  });

  // With no service manager here, the test runs the unit's commands as one would: with no shell and no $PWD.
  test('its commands start, reload into a new release, and drain', async () => {
    const site = new Site();
    const setting = (key) => new RegExp(`^${key}=(.*)$`, 'm').exec(unitFor(site))[1];
    const [command, ...args] = setting('ExecStart').split(' ');
    const app = run(args, { command, cwd: setting('WorkingDirectory'), env: { ...site.env, PWD: undefined } });
    await site.listening();
    const folder = site.deploy('2');
    const [kill, ...rest] = setting('ExecReload').replace('$MAINPID', app.pid).split(' ');
    expect(spawnSync(kill, rest).status).toBe(0);
    await until(async () => (await site.describe()).folder === folder);
    const finish = await site.hold();
    app.child.kill('SIGTERM');
    await site.draining();
    expect(await finish()).toBe(200);
    expect(await app.exited).toEqual({ code: 0, signal: null });
  });
});

describe('PM2', () => {
  function shellFor(site, more) {
    const PATH = inRepo('node_modules/.bin') + delimiter + process.env.PATH;
    const env = { ...process.env, ...site.env, ...pm2Env(join(site.root, 'pm2')), PATH, PWD: site.current, ...more };
    const shell = (line) => promisify(execFile)('sh', ['-c', line], { cwd: site.current, env, timeout: 30_000 });
    onTestFinished(() => shell('pm2 kill'));
    return shell;
  }

  test('in fork mode it starts, reloads into a new release, and drains', async () => {
    const site = new Site();
    const shell = shellFor(site);
    const [start, reload, stop] = blocks('PM2')[0].split('\n');
    await shell(start);
    const { parent: primary } = await site.listening();
    const folder = site.deploy('2');
    await shell(reload);
    await until(async () => (await site.describe()).folder === folder);
    expect(isAlive(primary)).toBe(true);
    const finish = await site.hold();
    const stopped = shell(stop);
    await site.draining();
    expect(await finish()).toBe(200);
    await stopped;
    await site.ended();
  });

  test('in cluster mode a hang is answered, and the process exits with 1 and is replaced', async () => {
    const site = new Site();
    await shellFor(site, { PORT: await freePort() })(blocks('PM2')[1]);
    await site.listening(2);
    expect((await site.request('/hang')).status).toBe(503);
    await site.listening(3);
    expect(readFileSync(join(site.root, 'pm2/pm2.log'), 'utf8')).toContain('exited with code [1]');
    expect((await site.request('/')).status).toBe(200);
  });
});
