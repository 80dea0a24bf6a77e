import type { Worker } from 'node:cluster';
import type { Socket } from 'node:net';
import { acknowledgeHandle, forkLeader, sendCommand } from '../node/cluster.ts';
import type { Handle } from '../node/http.ts';
import { now } from '../shared/clock.ts';
import type { StallguardEvent } from '../shared/events.ts';
import { killGroup } from '../shared/kill.ts';
import { type Counters, NO_COUNTS } from '../shared/ledger.ts';
import {
  BEAT_INTERVAL,
  type Command,
  encode,
  MAIN_FD,
  onMessages,
  SENTINEL_FD,
  WORKER_ENV,
  type WorkerConfig,
  type WorkerMessage,
} from '../shared/protocol.ts';
import type { Snapshot } from '../shared/snapshot.ts';

/** A worker that has missed this many heartbeats is suspended, or has lost its sentinel and is stalled. */
export const SILENT = 4 * BEAT_INTERVAL;

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  /** The uncaught error, or why the process could not be started. */
  error?: string;
}

export interface WorkerEvents {
  message(worker: WorkerProcess, message: WorkerMessage): void;
  /** The app has called `process.send('ready')`. */
  ready(worker: WorkerProcess): void;
  /** Comes after every message that the worker sent. */
  exit(worker: WorkerProcess, exit: Exit): void;
}

export interface Stall {
  readonly since: number;
  /** When it will reach its limit. */
  limitAt: number;
  isRescued: boolean;
}

/** One worker process, and what it has told the primary of itself. */
export class WorkerProcess {
  /** Its id in the life cycle. */
  readonly id: number;
  readonly forkedAt: number = now();
  readyAt = Infinity;
  heardAt: number = now();
  /** By its own last heartbeat. A primary that runs late may not yet know that it has since died. */
  aliveAt = 0;
  counters: Counters = NO_COUNTS;
  rss = 0;
  /** The latest snapshot's number. */
  epoch = 0;
  stall: Stall | undefined;
  lastStallEndedAt = -Infinity;
  /** What to do with its connections if it dies now. */
  snapshot: Snapshot | undefined;
  /** The report of a kill by its own sentinel. */
  killEvent: StallguardEvent | undefined;
  /** It has finished its requests and takes no more connections. */
  isDrained = false;
  hasExited = false;
  readonly #worker: Worker;
  #resumedEpoch = 0;
  #error: string | undefined;

  constructor(id: number, config: WorkerConfig, events: WorkerEvents) {
    this.id = id;
    this.#worker = forkLeader({ [WORKER_ENV]: JSON.stringify(config) });
    const child = this.#worker.process;
    const pipes = [this.#pipe(MAIN_FD), this.#pipe(SENTINEL_FD)].flatMap((pipe) => pipe ?? []);
    for (const pipe of pipes) {
      onMessages<WorkerMessage>(pipe, (message) => this.#note(message) && events.message(this, message));
    }
    const drained = Promise.all(
      pipes.map((pipe) => new Promise((resolve) => pipe.on('error', () => {}).on('close', resolve))),
    );
    const end = async (code: number | null, signal: NodeJS.Signals | null): Promise<void> => {
      // Its commands go with it.
      this.kill();
      this.hasExited = true;
      await drained;
      events.exit(this, { code, signal, ...(this.#error !== undefined && { error: this.#error }) });
    };
    child.once('exit', end);
    this.#worker.on('message', (message) => message === 'ready' && events.ready(this));
    this.#worker.on('error', (error) => {
      // Only a process that never started has no `exit` to come.
      if (child.pid !== undefined || this.hasExited) return;
      this.#error = error.message;
      for (const pipe of pipes) pipe.destroy();
      void end(null, null);
    });
  }

  /** Its `cluster.worker.id`. */
  get clusterId(): number {
    return this.#worker.id;
  }

  get pid(): number {
    return this.#worker.process.pid ?? 0;
  }

  get info(): { id: number; pid: number } {
    return { id: this.clusterId, pid: this.pid };
  }

  get isStuck(): boolean {
    return this.stall !== undefined || now() - this.heardAt > SILENT;
  }

  get isConnected(): boolean {
    return !this.hasExited && this.#worker.process.connected;
  }

  send(command: Command, handle?: Handle): void {
    sendCommand(this.#worker.process, command, handle);
  }

  /** Asks its sentinel for its idle connections. */
  rescue(): void {
    this.#pipe(SENTINEL_FD)?.write(encode({ type: 'rescue' }));
  }

  kill(): void {
    if (this.pid !== 0 && !this.hasExited) killGroup(this.pid);
  }

  #pipe(fd: number): Socket | undefined {
    return (this.#worker.process.stdio as unknown as Socket[] | undefined)?.[fd];
  }

  /** False for a message that a later one, on the other pipe, has overtaken. */
  #note(message: WorkerMessage): boolean {
    const time = now();
    this.heardAt = time;
    if ('counters' in message) this.counters = message.counters;
    if ('epoch' in message) this.epoch = Math.max(this.epoch, message.epoch);
    switch (message.type) {
      case 'receipt':
        acknowledgeHandle(this.#worker.process);
        break;
      case 'beat':
        this.aliveAt = message.time;
        this.rss = message.rss;
        break;
      case 'stalled':
        if (message.epoch <= this.#resumedEpoch) return false;
        this.snapshot = message.snapshot;
        this.stall ??= { since: time - message.elapsed, limitAt: Infinity, isRescued: false };
        this.stall.limitAt = time + (message.left ?? Infinity);
        break;
      case 'answered':
        if (this.snapshot) {
          const answered = new Set(message.tickets);
          this.snapshot.waiting = this.snapshot.waiting.filter(({ ticket }) => !answered.has(ticket));
        }
        break;
      case 'resumed':
        this.#resumedEpoch = message.epoch;
        if (message.epoch < this.epoch) return false;
        if (this.stall) this.lastStallEndedAt = time;
        this.stall = this.snapshot = undefined;
        break;
      case 'exiting':
        this.#resumedEpoch = Infinity;
        this.snapshot = message.snapshot;
        this.#error = message.crash;
        break;
      case 'killing':
        this.killEvent = message.event;
        break;
    }
    return true;
  }
}
