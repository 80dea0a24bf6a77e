// The process helpers, with every program reaped when its test ends.
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { appProgram, Program, until } from './process.mjs';

export { CLI, FRAMEWORKS, fixture, inRepo, isAlive, until } from './process.mjs';

function reaped(program) {
  onTestFinished(() => program.kill());
  return program;
}

export const run = (args, options) => reaped(new Program(args, options));

export const launch = (options) => reaped(appProgram(options));

/** Resolves once every worker serves. Supervised, `app.stats()` asks the admin port. */
export async function start({ flags = [], ...options } = {}) {
  const app = await launch({ ...options, flags: ['--admin', '0', ...flags] }).listening(
    options.workers || 1,
    options.workers || 1,
  );
  if (!options.workers) return app;
  const { message } = await app.logs.seen({ message: /^admin endpoints/ });
  app.adminPort = message.split(':').at(-1);
  app.admin = (path) => fetch(`http://127.0.0.1:${app.adminPort}${path}`);
  app.stats = async () => (await app.admin('/status')).json();
  app.until = (check) =>
    until(async () => {
      const stats = await app.stats();
      return check(stats) && stats;
    }, check);
  app.whole = () =>
    app.until(({ workers }) => workers.length === options.workers && workers.every(({ state }) => state === 'serving'));
  await app.whole();
  return app;
}

export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'stallguard-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** For a program that cannot be given port 0. It is below that range, from which another test could take it. */
export async function freePort() {
  for (let port = 20_000 + (process.pid % 10_000); ; port++) {
    const server = createServer().listen(port, '127.0.0.1');
    if (!(await once(server, 'listening').catch(() => false))) continue;
    await once(server.close(), 'close');
    return port;
  }
}

/** The cases for `each`: `few` in `npm test`, and `all` in `npm run test:sweep`. */
export const sample = (all, few) => (inject('isSweep') ? all : few);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const statuses = async (responses) => (await Promise.all(responses)).map(({ status }) => status);
