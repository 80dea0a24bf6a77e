// The process helpers, with every program reaped when its test ends.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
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

/** The cases for `each`: `few` in `npm test`, and `all` in `npm run test:sweep`. */
export const sample = (all, few) => (inject('isSweep') ? all : few);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const statuses = async (responses) => (await Promise.all(responses)).map(({ status }) => status);
