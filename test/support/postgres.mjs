// A real, throwaway PostgreSQL that listens only on a Unix socket in its own temporary folder.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';
const PORT = 5432;
const PATIENCE = 60_000;
const MISSING = `PostgreSQL is not installed: no initdb and postgres on the PATH or in ${DEBIAN}/*/bin`;

// The shell cleans up when its stdin closes, so even a test runner that is killed leaves nothing behind.
const KEEPER = `
  folder=$1; shift
  "$@" &
  trap '' INT TERM HUP
  exec 2>/dev/null
  read -r line
  kill -QUIT $!
  wait
  rm -rf "$folder"`;

function findBinaries() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  return [...(process.env.PATH ?? '').split(delimiter), ...versions.map((name) => join(DEBIAN, name, 'bin'))].find(
    (folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))),
  );
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid() !== 0) return undefined;
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

const binaries = findBinaries();
const isRequired = process.env.CI === 'true' || process.env.STALLGUARD_TEST_ALL === '1';

/** Why tests that need PostgreSQL are skipped. Undefined when they must run, and fail if it is missing. */
export const noPostgres = binaries || isRequired ? undefined : MISSING;

/** Resolves with `config` for `pg` or knex, `env` (the same as PG* variables, for a child process), and `stop()`. */
export async function startPostgres() {
  if (!binaries) throw new Error(MISSING);
  const user = owner();
  const folder = mkdtempSync(join(tmpdir(), 'stallguard-pg-'));
  const data = join(folder, 'data');
  // No PG* variable of the developer's may reach it, and the ready line must be in English.
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  try {
    if (user) chownSync(folder, user.uid, user.gid);
    const flags = ['-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
    await promisify(execFile)(join(binaries, 'initdb'), flags, { ...options, timeout: PATIENCE });
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw error;
  }

  const flags = ['-D', data, '-k', folder, '-p', PORT, '-h', '', '-c', 'fsync=off', '-c', 'shared_buffers=16MB'];
  const keeper = spawn('/bin/sh', ['-c', KEEPER, 'sh', folder, join(binaries, 'postgres'), ...flags], {
    ...options,
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  const ended = once(keeper, 'close');
  const stop = async () => {
    keeper.stdin.destroy();
    await ended;
  };

  const log = [];
  let timer;
  const isReady = await new Promise((resolve) => {
    timer = setTimeout(resolve, PATIENCE, false);
    createInterface({ input: keeper.stderr })
      .on('line', (line) => (line.includes('ready to accept connections') ? resolve(true) : log.push(line)))
      .on('close', () => resolve(false));
  });
  clearTimeout(timer);
  if (!isReady) {
    await stop();
    throw new Error(`PostgreSQL did not start:\n${log.join('\n')}`);
  }
  return {
    config: { host: folder, port: PORT, user: 'postgres', database: 'postgres', ssl: false },
    env: { PGHOST: folder, PGPORT: `${PORT}`, PGUSER: 'postgres', PGDATABASE: 'postgres', PGSSLMODE: 'disable' },
    stop,
  };
}

/**
 * One server for a test file, started by the first test that asks for it. Without PostgreSQL, that test is skipped.
 *
 *     const postgres = sharedPostgres(afterAll);
 *     test('...', async (context) => { const { config, env } = await postgres(context); });
 */
export function sharedPostgres(afterAll) {
  let starting;
  afterAll(async () => (await starting?.catch(() => {}))?.stop());
  return (context) => {
    if (noPostgres) context.skip(noPostgres);
    starting ??= startPostgres();
    return starting;
  };
}
