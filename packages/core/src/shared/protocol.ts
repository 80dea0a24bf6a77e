// Every message between the primary, a worker's main thread and its sentinel.
import type { AddressInfo, Socket } from 'node:net';
import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import type { EventBody, StallguardEvent } from './events.ts';
import type { Counters } from './ledger.ts';
import type { Frame, Sighting } from './probe.ts';
import type { Profile, Snapshot } from './snapshot.ts';
import type { Standing } from './standing.ts';

/** Holds a {@link WorkerConfig} in the environment of a worker that our primary forked. */
export const WORKER_ENV = 'STALLGUARD_WORKER';

/** Each thread has a pipe of its own to the primary, so neither waits for the other. */
export const MAIN_FD = 4;
export const SENTINEL_FD = 5;

/** The `NODE_` prefix keeps a message away from the app's `message` listeners. */
export const COMMAND = 'NODE_STALLGUARD';

export const BEAT_INTERVAL = 250;

export type ShedMode = 'repeats' | 'all' | 'none';

export interface WorkerConfig {
  /** Null for no limit, since JSON has no Infinity. */
  hangTimeout: number | null;
  drainTimeout: number;
  shed: ShedMode;
  moveConnections: boolean;
}

export interface ListenQuery {
  /** The same in every worker for the same `listen()` call. */
  key: string;
  options: {
    port?: number;
    host?: string;
    path?: string;
    fd?: number;
    backlog?: number;
    ipv6Only?: boolean;
    readableAll?: boolean;
    writableAll?: boolean;
  };
  /** Plaintext HTTP/1, so the primary may write a 503. */
  isHttp: boolean;
}

export type Command =
  | { type: 'listening'; key: string; errno: number; address?: AddressInfo }
  | { type: 'ready' }
  | { type: 'connection'; key: string; ticket: number; epoch: number; moved: boolean }
  | { type: 'shed'; all: boolean; keys: string[] }
  | { type: 'release'; count: number }
  /** The answer to `drained`: no more connections will come. */
  | { type: 'finish' }
  | { type: 'drain'; final: boolean; signal: NodeJS.Signals };

export type WorkerMessage =
  | ({ type: 'listen' } & ListenQuery)
  | { type: 'unlisten'; key: string }
  /** The answer to `connection`, sent before any byte is read. */
  | { type: 'receipt'; ticket: number; outcome: 'taken' | 'declined' | 'no-descriptor'; closed: number[] }
  | { type: 'closed'; tickets: number[] }
  /** Idle connections that the worker will never touch again. */
  | { type: 'released'; tickets: number[]; toBalance: boolean }
  /** The snapshot stands until a `resumed` of the same epoch. `left` is the time to the stall's limit, if any. */
  | { type: 'stalled'; epoch: number; snapshot: Snapshot; elapsed: number; left: number | null }
  | { type: 'resumed'; epoch: number }
  /** The sentinel has answered these, so they leave the snapshot. */
  | { type: 'answered'; tickets: number[] }
  | { type: 'guilty'; key: string; timeout: number }
  | { type: 'killing'; event: StallguardEvent; reason: 'deadline' | 'hang' }
  | { type: 'exiting'; snapshot: Snapshot; counters: Counters; crash: string | undefined }
  | { type: 'replace-me'; reason: 'interrupt' | 'sentinel-lost' | 'signal' }
  /** Repeated until the primary answers. */
  | { type: 'drained' }
  | { type: 'beat'; time: number; counters: Counters; rss: number }
  | { type: 'event'; event: StallguardEvent; logged: boolean };

/** Between processes, a repeat is known by its label and digest. */
export function shedKey(label: string, digest: number): string {
  return `${digest} ${label}`;
}

export function encode(message: WorkerMessage | { type: 'rescue' }): string {
  return `${JSON.stringify(message)}\n`;
}

export function onMessages<M>(socket: Socket, listener: (message: M) => void): void {
  let partial = '';
  socket.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = chunk.split('\n');
    lines[0] = partial + lines[0];
    // A line that a kill has cut short is never delivered.
    partial = lines.pop() as string;
    for (const line of lines) listener(JSON.parse(line));
  });
}

/** Delivers what the other thread has sent, without waiting for this one's loop. */
export function drainPort<M>(port: MessagePort, listener: (message: M) => void): void {
  for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) listener(next.message);
}

export type ToSentinel =
  | Sighting
  | { type: 'page'; table: 'requests' | 'connections'; buffer: SharedArrayBuffer }
  | { type: 'profile'; id: number; profile: Profile }
  | { type: 'standing'; standing: Standing }
  | { type: 'wake' };

export type FromSentinel =
  | { type: 'answered'; slots: number[] }
  | { type: 'moved'; slots: number[] }
  /** `shown` says that the event is already in the default log, or with the primary. */
  | { type: 'event'; event: EventBody; frames: Frame[]; slot: number; shown: boolean };

export interface SentinelData {
  buffer: SharedArrayBuffer;
  port: MessagePort;
  canProbe: boolean;
  /** False inside a worker thread: the process is somebody else's. */
  ownsProcess: boolean;
  workerId: number | undefined;
  config: WorkerConfig | undefined;
}
