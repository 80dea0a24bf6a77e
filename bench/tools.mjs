// Launching contenders, and reading their use of the machine from /proc.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pm2Env } from '../test/support/pm2.mjs';
import { appProgram, CLI, inRepo, Program } from '../test/support/process.mjs';

const SERVER = inRepo('bench/server.mjs');

export const isInstalled = (command) => !spawnSync('which', [command]).status;

export function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (sorted.length - 1) * share;
  return sorted[Math.floor(at)] + (sorted[Math.ceil(at)] - sorted[Math.floor(at)]) * (at % 1);
}

export const median = (values) => quantile(values, 0.5);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const spread = (values) =>
  `median ${median(values).toFixed(1)} ms, p99 ${quantile(values, 0.99).toFixed(1)} ms (${values.length} runs)`;

export async function withApp(options, use) {
  const app = appProgram(options);
  try {
    return await use(await app.listening(options.workers || 1));
  } finally {
    await app.kill();
  }
}

export async function expectStatus(response, status) {
  const answer = await response;
  if (answer.status !== status) throw new Error(`expected ${status}, got ${answer.status}`);
  return answer;
}

/** Keep-alive connections that have each carried one request. */
export async function openMany(app, count) {
  const connections = times(count, () => app.connect());
  await Promise.all(connections.map((connection) => expectStatus(connection.request('/ok'), 200)));
  return connections;
}

export const progress = (text) => process.stderr.write(`${text}\n`);

export function table(header, rows) {
  return [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

function readOr(read, path, fallback) {
  try {
    return read(path, 'utf8');
  } catch {
    return fallback;
  }
}

const threadsOf = (pid) => readOr(readdirSync, `/proc/${pid}/task`, []).map((tid) => `/proc/${pid}/task/${tid}`);

export function family(pid) {
  const children = spawnSync('pgrep', ['-P', pid], { encoding: 'utf8' }).stdout.split('\n').filter(Boolean);
  return [pid, ...children.flatMap((child) => family(Number(child)))];
}

/** Microseconds on a CPU, over every thread of these processes. */
export function cpuTime(pids) {
  return (
    pids
      .flatMap(threadsOf)
      .reduce((sum, thread) => sum + Number.parseInt(readOr(readFileSync, `${thread}/schedstat`, '0'), 10), 0) / 1000
  );
}

export const residentMb = (pid) => Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

/** Runs `use` on a fresh launch of a contender, and then ends all its processes. */
export async function withContender(framework, contender, options, use) {
  const args = [framework, contender, JSON.stringify(options)];
  const { workers = 1 } = options;
  const home = mkdtempSync(join(tmpdir(), 'stallguard-bench-'));
  const pm2Config = join(home, 'app.json');
  writeFileSync(pm2Config, JSON.stringify({ script: SERVER, args, exec_mode: 'cluster', instances: workers }));
  const env = { NODE_ENV: 'production', ...pm2Env(home) };
  const supervisor = {
    'stallguard-supervised': [CLI, '-w', workers],
    'supervisor-alone': [CLI, '-w', workers],
    'stallguard-command': [CLI, '-w', workers, '--deadline', options.timeout ?? 60_000],
  };
  const app =
    contender === 'pm2'
      ? new Program(['start', pm2Config, '--raw'], { command: inRepo('node_modules/.bin/pm2-runtime'), env })
      : new Program([...(supervisor[contender] ?? []), SERVER, ...args], { env });
  try {
    return await use(await app.listening(workers));
  } finally {
    for (const pid of family(app.pid)) spawnSync('kill', ['-KILL', pid]);
    await app.kill();
    rmSync(home, { recursive: true, force: true });
  }
}

/** Keeps main threads on one core and wrk on another, or the scheduler's choices outweigh what is measured. */
export function pin(pids) {
  for (const pid of pids) spawnSync('taskset', ['-p', '-c', '0', pid]);
}

export async function holdOpen({ port }, count) {
  const holder = new Program([inRepo('bench/hold.mjs'), port, count]);
  await holder.notes.seen({ event: 'holding' });
  return holder;
}
