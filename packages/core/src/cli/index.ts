#!/usr/bin/env node
import { createRequire, runMain } from 'node:module';
import { inspect as show } from 'node:util';
import { guardStandalone } from '../config/apply.ts';
import { findConfigFile, gather, guardsRequests, locate } from '../config/sources.ts';
import { type Config, GUARD, partOf, SUPERVISOR } from '../config/table.ts';
import { core } from '../core.ts';
import { readSettings } from '../primary/options.ts';
import { runPrimary } from '../primary/run.ts';
import { type Invocation, readArguments } from './arguments.ts';
import { findEntry } from './entry.ts';
import { usage } from './help.ts';
import { environmentOf, splitInspector } from './node-flags.ts';
import { fetchStatus, formatStatus } from './status.ts';

const require = createRequire(import.meta.url);
const DEFAULT_ADMIN = { host: '127.0.0.1', port: 9464 };

async function run(config: Config, { nodeFlags, entry, args }: Invocation & { type: 'run' }): Promise<void> {
  const exec = findEntry(entry);
  const { others, flag: inspectFlag, inspect } = splitInspector(nodeFlags);
  const guard = guardsRequests(config) ? partOf(config, GUARD) : undefined;
  const settings = { ...readSettings(partOf(config, SUPERVISOR)), guard, inspect };
  if (!core.becomePrimary(settings.logger)) {
    if (guard) guardStandalone(config);
    const main = locate(exec) as string;
    process.argv.splice(1, Infinity, main, ...args);
    // Outside this promise, so that an error in the app is reported as Node would.
    return void setImmediate(() => runMain(main));
  }
  const execArgv = [...process.execArgv, ...others];
  const supervisor = runPrimary(settings, {
    exec,
    args,
    execArgv,
    inspectFlag,
    preload: require.resolve('./preload.cjs'),
  });
  try {
    await config.primary?.(supervisor);
  } catch (error) {
    console.error(`stallguard: stopping, because primary() in the config file failed: ${show(error)}`);
    await supervisor.stop();
    process.exit(1);
  }
}

async function main(): Promise<void> {
  const invocation = readArguments(process.argv.slice(2));
  if (invocation.type === 'help') return void process.stdout.write(usage());
  if (invocation.type === 'version') return void process.stdout.write(`${require('../package.json').version}\n`);
  const env = environmentOf(invocation.nodeFlags);
  // The default of `workers` is read from there.
  if (env.WEB_CONCURRENCY) process.env.WEB_CONCURRENCY = env.WEB_CONCURRENCY;
  const config = gather(invocation.file ?? findConfigFile(env), env, invocation.flags);
  if (invocation.type === 'run') return run(config, invocation);
  const stats = await fetchStatus(readSettings({ admin: config.admin }).admin ?? DEFAULT_ADMIN);
  process.stdout.write(invocation.json ? `${JSON.stringify(stats, null, 2)}\n` : formatStatus(stats));
}

main().catch((error: NodeJS.ErrnoException) => {
  console.error(error.message);
  process.exitCode = error.code === 'ERR_STALLGUARD_OPTION' ? 2 : 1;
});
