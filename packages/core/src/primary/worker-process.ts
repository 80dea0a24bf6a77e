import type { Worker } from 'node:cluster';
import type { Socket } from 'node:net';
import { Channel } from '../node/channel.ts';
import { forkLeader, type ServerHandle, sendBound } from '../node/cluster.ts';
import type { Handle } from '../node/http.ts';
import { now } from '../shared/clock.ts';
import type { StallguardEvent } from '../shared/events.ts';
import { killGroup } from '../shared/kill.ts';
import { type Counters, NO_COUNTS } from '../shared/ledger.ts';
import {
  BEAT_INTERVAL,
  type Bound,
  type Command,
  MAIN_FD,
  type Outcome,
  SENTINEL_FD,
  type SentinelCommand,
  SLOT_ENV,
  WORKER_ENV,
  type WorkerConfig,
  type WorkerMessage,
} from '../shared/protocol.ts';
import { versionClash } from '../shared/version.ts';

/** A worker that has missed this many heartbeats is suspended, or has lost its sentinel and is stalled. */
export const SILENT = 4 * BEAT_INTERVAL;

/** How long a worker that could not take a connection is sent no other. */
const REST = 250;

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  /** The uncaught error, or why the process could not be started. */
  error?: string;
}

export interface WorkerEvents {
  message(worker: WorkerProcess, message: WorkerMessage, handle: Handle | undefined): void;
  /** The app has called `process.send('ready')`. */
  ready(worker: WorkerProcess): void;
  /** Comes after every message that the worker sent. */
  exit(worker: WorkerProcess, exit: Exit): void;
}

export interface KnownStall {
  readonly since: number;
  /** When it will reach its limit. */
  limitAt: number;
  isRescued: boolean;
  /** How many batches of its idle connections are still to be asked for. */
  batchesDue: number;
}

/** One worker process, and what it has told the primary of itself. */
export class WorkerProcess {
  /** Its id in the life cycle. */
  readonly id: number;
  readonly slot: number;
  readonly forkedAt: number = now();
  readyAt = Infinity;
  heardAt: number = now();
  /** By its own last heartbeat. A primary that runs late may not yet know that it has since died. */
  aliveAt = 0;
  counters: Counters = NO_COUNTS;
  rss = 0;
  connections = 0;
  restsUntil = 0;
  stall: KnownStall | undefined;
  lastStallEndedAt = -Infinity;
  /** Known only if it could say so as it ended. */
  outcome: Outcome | undefined;
  /** The report of a kill by its own sentinel. */
  killing: { event: StallguardEvent; reason: 'deadline' | 'hang' } | undefined;
  /** It has finished its requests and takes no more connections. */
  isDrained = false;
  hasExited = false;
  readonly #worker: Worker;
  readonly #channels = new Map<number, Channel<Command | SentinelCommand, WorkerMessage>>();
  #isEnding = false;
  #error: string | undefined;

  constructor(id: number, config: WorkerConfig, events: WorkerEvents) {
    this.id = id;
    this.slot = config.slot;
    this.#worker = forkLeader({ [WORKER_ENV]: JSON.stringify(config), [SLOT_ENV]: String(config.slot) });
    const child = this.#worker.process;
    const drained = Promise.all([MAIN_FD, SENTINEL_FD].map((fd) => this.#open(fd, events)));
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
      for (const { socket } of this.#channels.values()) socket.destroy();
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

  get isEnding(): boolean {
    return this.hasExited || this.#isEnding;
  }

  send(command: Command, handle?: Handle): void {
    this.#channels.get(MAIN_FD)?.send(command, handle);
  }

  sendBound(bound: Bound, socket?: ServerHandle): void {
    sendBound(this.#worker.process, bound, socket);
  }

  /** False while its pipe is full. */
  get isReading(): boolean {
    return this.#channels.get(MAIN_FD)?.isClear ?? false;
  }

  tellSentinel(command: SentinelCommand): void {
    this.#channels.get(SENTINEL_FD)?.send(command);
  }

  /** Asks its sentinel for some of its idle connections. */
  rescue(): void {
    this.tellSentinel({ type: 'rescue' });
  }

  kill(): void {
    if (this.pid !== 0 && !this.hasExited) killGroup(this.pid);
  }

  /** Resolves when the channel has closed. */
  #open(fd: number, events: WorkerEvents): Promise<void> {
    const socket = (this.#worker.process.stdio as unknown as Socket[] | undefined)?.[fd];
    return new Promise((close) => {
      if (!socket) return close();
      const message = (received: WorkerMessage, handle: Handle | undefined): void => {
        this.#note(received);
        events.message(this, received, handle);
      };
      const clash = (version: unknown): void => {
        this.#error = `${versionClash('the primary', 'the worker', version)}: restart the supervisor`;
        this.kill();
      };
      this.#channels.set(fd, new Channel(socket, { message, clash, close: () => close() }));
    });
  }

  #note(message: WorkerMessage): void {
    const time = now();
    this.heardAt = time;
    switch (message.type) {
      case 'receipt':
        if (message.isTaken) this.connections++;
        else this.restsUntil = time + REST;
        break;
      case 'connection':
        this.connections = Math.max(0, this.connections - 1);
        break;
      case 'beat':
        this.aliveAt = message.time;
        this.rss = message.rss;
        this.connections = message.connections;
        if (!this.outcome) this.counters = message.counters;
        break;
      case 'stalled':
        this.stall = {
          since: time - message.elapsed,
          limitAt: time + (message.left ?? Infinity),
          isRescued: false,
          batchesDue: 0,
        };
        break;
      case 'rescued':
        if (this.stall) this.stall.batchesDue++;
        break;
      case 'resumed':
        this.lastStallEndedAt = time;
        this.stall = undefined;
        break;
      case 'exiting':
        this.#isEnding = true;
        this.#error = message.crash;
        break;
      case 'killing':
        this.#isEnding = true;
        this.killing = message;
        break;
      case 'outcome':
        this.outcome = message.outcome;
        this.counters = message.counters;
        break;
    }
  }
}
