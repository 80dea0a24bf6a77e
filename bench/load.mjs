// wrk, as a load that can be paused.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { inRepo } from '../test/support/process.mjs';

export class Load {
  #running;

  constructor({ port }, path, { script = 'get', headers = [], connections = 10, isPinned }) {
    const [command, ...args] = [
      ...(isPinned ? ['taskset', '-c', '1'] : []),
      ...['wrk', '-t1', `-c${connections}`, '-d5m', '--timeout', '1m', '-s', inRepo('bench/wrk.lua')],
      ...headers.flatMap((header) => ['-H', header]),
      ...[`http://127.0.0.1:${port}${path}`, '--', script],
    ];
    this.#running = promisify(execFile)(command, args);
  }

  pause() {
    this.#running.child.kill('SIGSTOP');
  }

  resume() {
    this.#running.child.kill('SIGCONT');
  }

  /** wrk reports only at its end, but its requests are all one size, so this counts them. */
  get bytesSent() {
    return Number(/^wchar: (\d+)/m.exec(readFileSync(`/proc/${this.#running.child.pid}/io`, 'utf8'))[1]);
  }

  /** Resolves with `{ requests, seconds, failed, requestSize }`. */
  async end() {
    const stop = () => this.#running.child.kill('SIGINT');
    this.resume();
    stop();
    // Just after a pause, the signal can go to a thread other than the one that waits for it.
    const timer = setInterval(stop, 20);
    const { stdout } = await this.#running.finally(() => clearInterval(timer));
    return JSON.parse(stdout.trim().split('\n').at(-1));
  }
}

export async function wrk(address, path, { seconds, ...options }) {
  const load = new Load(address, path, options);
  // It stops at the next tenth of a second.
  await sleep(seconds * 1000 - 50);
  return load.end();
}
