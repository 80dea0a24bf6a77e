#!/usr/bin/env node
import { createRequire, runMain } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { core } from '../core.ts';
import { runPrimary } from '../primary/run.ts';
import type { Logger } from '../shared/events.ts';
import { logger as asLogger, refuse } from '../shared/options.ts';
import { type Invocation, readArguments, USAGE } from './arguments.ts';
import { fetchStatus, formatStatus } from './status.ts';

const require = createRequire(import.meta.url);
const DEFAULT_ADMIN = { host: '127.0.0.1', port: 9464 };

/** Finds a file as `node <path>` would. */
function locate(path: string, what: string): string {
  try {
    return require.resolve(resolve(path));
  } catch {
    return refuse(`cannot find the ${what} ${path}`);
  }
}

async function loadLogger(path: string): Promise<Logger> {
  const loaded = await import(pathToFileURL(locate(path, '--logger module')).href);
  return asLogger(loaded.default, `the default export of --logger ${path}`);
}

async function run({ settings, logger, nodeFlags, entry, args }: Invocation & { type: 'run' }): Promise<void> {
  const exec = locate(entry, 'entry file');
  const execArgv = [...process.execArgv, ...nodeFlags];
  const launch = { exec: entry, args, execArgv, preload: require.resolve('./preload.cjs') };
  const complete = logger === undefined ? settings : { ...settings, logger: await loadLogger(logger) };
  if (core.becomePrimary(complete.logger)) return void runPrimary(complete, launch);
  process.argv.splice(1, Infinity, exec, ...args);
  // Outside this promise, so that an error in the app is reported as Node would.
  setImmediate(() => runMain(exec));
}

async function main(): Promise<void> {
  const invocation = readArguments(process.argv.slice(2));
  if (invocation.type === 'run') return run(invocation);
  if (invocation.type === 'status') {
    const stats = await fetchStatus(invocation.admin ?? DEFAULT_ADMIN);
    process.stdout.write(invocation.json ? `${JSON.stringify(stats, null, 2)}\n` : formatStatus(stats));
  } else {
    process.stdout.write(invocation.type === 'help' ? USAGE : `${require('../package.json').version}\n`);
  }
}

main().catch((error: NodeJS.ErrnoException) => {
  console.error(error.message);
  process.exitCode = error.code === 'ERR_STALLGUARD_OPTION' ? 2 : 1;
});
