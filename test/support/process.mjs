// Starts real server processes, and lets a test wait on what they print.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Connection, request } from './client.mjs';

const PATIENCE = 20_000;

export const inRepo = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const fixture = (name) => inRepo(`test/fixtures/${name}`);
export const CLI = inRepo('dist/cli.mjs');
export const FRAMEWORKS = ['express', 'koa', 'fastify'];

/** Polls, for state that announces no change. */
export async function until(check, what = check) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(10)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`never happened: ${what}`);
}

export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // An orphan stays a zombie where nothing reaps it.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** For a process that may end by itself at any moment. */
export function signal(pid, name) {
  try {
    process.kill(pid, name);
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

const matches = (entry, pattern) =>
  Object.entries(pattern).every(([key, want]) =>
    want instanceof RegExp ? want.test(entry[key]) : entry[key] === want,
  );

/** The JSON lines of one stream. Any other line becomes `{ text }`. */
class Lines extends EventEmitter {
  all = [];
  #hasEnded = false;

  constructor(stream, describe) {
    super().setMaxListeners(0);
    this.describe = describe;
    createInterface({ input: stream })
      .on('line', (text) => {
        this.all.push(text.startsWith('{"') ? JSON.parse(text) : { text });
        this.emit('line');
      })
      .on('close', () => {
        this.#hasEnded = true;
        this.emit('line');
      });
  }

  filter(pattern) {
    return this.all.filter((entry) => matches(entry, pattern));
  }

  /** Resolves with the `count`th line that matches. */
  async seen(pattern, count = 1) {
    const patience = AbortSignal.timeout(PATIENCE);
    while (this.filter(pattern).length < count) {
      if (this.#hasEnded || patience.aborted) {
        throw new Error(
          `saw ${this.filter(pattern).length} of ${count} ${Object.entries(pattern).join(' ')}\n${this.describe()}`,
        );
      }
      await once(this, 'line', { signal: patience }).catch(() => {});
    }
    return this.filter(pattern)[count - 1];
  }
}

export class Program {
  #connections = [];
  #workers = 1;

  constructor(args, { env, cwd, command = process.execPath } = {}) {
    this.child = spawn(command, args, { cwd, env: { ...process.env, NODE_ENV: '', ...env }, stdio: 'pipe' });
    const describe = () =>
      this.logs.all
        .slice(-20)
        .map((line) => JSON.stringify(line))
        .join('\n');
    /** What the fixture says on stdout. */
    this.notes = new Lines(this.child.stdout, describe);
    /** What stallguard says on stderr. */
    this.logs = new Lines(this.child.stderr, describe);
    this.exited = once(this.child, 'close').then(([code, signal]) => ({ code, signal }));
  }

  get pid() {
    return this.child.pid;
  }

  async listening(count = 1, workers = this.#workers) {
    this.address = (await this.notes.seen({ event: 'listening' }, count)).address;
    this.#workers = workers;
    return this;
  }

  /** On a connection of its own. */
  request(path, options) {
    return request(this.address, path, options);
  }

  /** A keep-alive connection that never retries or reconnects. */
  connect(localAddress) {
    const connection = new Connection(this.address, localAddress);
    this.#connections.push(connection);
    return connection;
  }

  /** Connections that have each carried one request, with the pid that served it. They take the workers in turn. */
  async warm(count) {
    const connections = [];
    while (connections.length < count) {
      const recent = connections.slice(Math.max(0, connections.length - this.#workers + 1));
      // The kernel decides which worker accepts.
      const connection = await until(async () => {
        const each = this.connect();
        each.pid = (await each.request('/ok')).pid;
        return recent.some(({ pid }) => pid === each.pid) ? each.close() : each;
      }, 'a connection to the next worker');
      connections.push(connection);
    }
    return connections;
  }

  async kill() {
    for (const connection of this.#connections) connection.close();
    this.child.kill('SIGKILL');
    const workers = new Set(this.notes.filter({ event: 'listening' }).map(({ pid }) => pid));
    // A suspended worker, or one without its sentinel, cannot notice that the primary is gone.
    const reaper = setTimeout(() => [...workers].map((pid) => signal(pid, 'SIGKILL')), 2000);
    await this.exited;
    clearTimeout(reaper);
  }
}

/** Starts `fixtures/app.mjs`: standalone, or under the CLI when there are `workers`. */
export function appProgram({ workers = 0, flags = [], nodeFlags = [], env, ...app } = {}) {
  // Its tests hang the same route again and again.
  if (!workers) app.options = { shed: 'none', ...app.options };
  const supervisor = workers ? [CLI, '--workers', workers, ...flags] : [];
  return new Program([...nodeFlags, ...supervisor, fixture('app.mjs'), JSON.stringify(app)], { env });
}
