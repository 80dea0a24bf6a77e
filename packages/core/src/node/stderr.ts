// Writes the default log without ever waiting for its reader. Not through the stream `process.stderr`, which queues
// without bound, and whose state an interrupt may have damaged.
import { fstatSync, writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { setTimeout } from 'node:timers';
import { isMainThread } from 'node:worker_threads';
import { type Logger, type StallguardEvent, stamp } from '../shared/events.ts';
import { formatLine, logTo } from '../shared/log.ts';

interface Pipe {
  setBlocking(isBlocking: boolean): number;
  writeQueueSize: number;
}

const RETRY_AFTER = 250;

function openPipe(): Pipe | undefined {
  try {
    const stats = fstatSync(2);
    if (process.platform === 'win32' || !(stats.isFIFO() || stats.isSocket())) return undefined;
    // An event loop can have one handle for a descriptor, and a thread's `process.stderr` has none.
    const stream = isMainThread ? process.stderr : new Socket({ fd: 2, readable: false }).unref();
    return Reflect.get(stream, '_handle') ?? undefined;
  } catch {
    return undefined;
  }
}

class Stderr {
  #pipe: Pipe | undefined;
  /** The end of a line that was taken only in part. It goes before anything else. */
  #rest: Buffer = Buffer.alloc(0);
  #dropped = 0;
  #timer: NodeJS.Timeout | undefined;

  /**
   * False for a file or a terminal, which has no such mode. Every process that has the pipe shares the mode, and each
   * spawn that inherits it and each exit of Node can set it back to blocking.
   */
  unblock(): boolean {
    this.#pipe ??= openPipe();
    return this.#pipe?.setBlocking(false) === 0;
  }

  write(event: StallguardEvent): void {
    if (!this.#catchUp() || !this.#begin(event)) this.#dropped++;
    this.#retryLater();
  }

  /** The number of bytes taken. */
  #put(bytes: Buffer): number {
    // The app's own queue may end in the middle of a line.
    if (this.unblock() && this.#pipe?.writeQueueSize) return 0;
    try {
      return writeSync(2, bytes);
    } catch (error) {
      // After any other error, nobody will read it.
      return (error as NodeJS.ErrnoException).code === 'EAGAIN' ? 0 : bytes.length;
    }
  }

  #begin(event: StallguardEvent): boolean {
    const line = Buffer.from(formatLine(event));
    const taken = this.#put(line);
    if (taken > 0) this.#rest = line.subarray(taken);
    return taken > 0;
  }

  /** True once nothing is owed. */
  #catchUp(): boolean {
    if (this.#rest.length > 0) this.#rest = this.#rest.subarray(this.#put(this.#rest));
    if (this.#rest.length === 0 && this.#dropped > 0) {
      const lines = this.#dropped === 1 ? '1 log line was' : `${this.#dropped} log lines were`;
      const message = `${lines} dropped, because stderr was full`;
      if (this.#begin(stamp({ type: 'notice', message }, undefined))) this.#dropped = 0;
    }
    return this.#rest.length + this.#dropped === 0;
  }

  #retryLater(): void {
    if (this.#timer || this.#rest.length + this.#dropped === 0) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#catchUp();
      this.#retryLater();
    }, RETRY_AFTER).unref();
  }
}

export const stderr: Stderr = new Stderr();

export function log(event: StallguardEvent, logger?: Logger): void {
  if (logger) logTo(logger, event);
  else stderr.write(event);
}
