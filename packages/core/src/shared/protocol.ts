// Every message between the primary, a worker's main thread and its sentinel.
import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import type { EventBody, StallguardEvent } from './events.ts';
import type { Figures } from './figures.ts';
import type { Counters, TABLES } from './ledger.ts';
import type { Frame, Sighting } from './probe.ts';
import type { Profile } from './profile.ts';
import type { Carried, EarlyStop, Rules, Stop, Tally } from './shedding.ts';
import type { StallRecord } from './stall-record.ts';
import type { StandaloneInfo } from './standalone.ts';

/** Holds a {@link WorkerConfig} in the environment of a worker that our primary forked. */
export const WORKER_ENV = 'STALLGUARD_WORKER';

/** 0 to `workers - 1`, for the app. A worker's replacement has the same. */
export const SLOT_ENV = 'STALLGUARD_SLOT';

/** Each thread has a pipe of its own to the primary, so neither waits for the other. */
export const MAIN_FD = 4;
export const SENTINEL_FD = 5;

export const BEAT_INTERVAL = 250;

export type ShedMode = 'repeats' | 'all' | 'none';

export interface WorkerConfig {
  version: string;
  /** Null for no limit, since JSON has no Infinity. */
  hangTimeout: number | null;
  drainTimeout: number;
  shed: ShedMode;
  moveConnections: boolean;
  replay: boolean;
  sticky: boolean;
  slot: number;
  workers: number;
  /** The command's options for every request, checked and as they were written. */
  guard: Record<string, unknown> | undefined;
}

/** Where a server asks to listen, as `node:net` puts it to `node:cluster`. */
export interface ListenAddress {
  address: string | null;
  /** -1 for a path. */
  port: number | null;
  addressType: number | string | null;
  /** The worker's, for a relative path. */
  cwd?: string;
  fd?: number;
  flags?: number;
  backlog?: number;
  readableAll?: boolean;
  writableAll?: boolean;
}

export interface ListenQuery {
  /** The same in every worker for the same `listen()` call. */
  key: string;
  where: ListenAddress;
  /** Plaintext HTTP/1, so the primary may write a 503. */
  isHttp: boolean;
  /** A TLS server's ticket keys. Every worker gets the first one's, so that any can resume a session. */
  shared: unknown;
}

/** The answer to `listen`. It comes over Node's own channel, which can carry the listening socket on any platform. */
export interface Bound {
  key: string;
  listener: number;
  errno: number;
  shared: unknown;
}

/** The worker that a connection is for: the one in a slot, or the one with a socket.io session. */
export type Destination = { slot: number } | { session: string };

/** What comes with a connection from one process to another. */
export interface Passage {
  listener: number;
  /** `new` has been with no worker. `replayed` has a request that has begun once. */
  origin: 'new' | 'moved' | 'replayed';
  /** What has already been read from it, as latin1 text. */
  bytes?: string;
  /** Without this, any worker may have it. */
  to?: Destination;
}

/** The tickets that a worker will not honour: those from `from` until `next`. */
export interface Recall {
  from: number;
  next: number;
}

/** What became of the connections of a process as it ended. */
export interface Outcome {
  answered: number;
  /** Those that the answers had. */
  statuses: number[];
  replayed: number;
  closed: number;
}

export type Command =
  | { type: 'ready' }
  | ({ type: 'connection'; ticket: number } & Passage)
  /** Asks for `listening` again, for the copy of the socket that comes with it. */
  | { type: 'copy'; listener: number }
  | { type: 'rules'; rules: Rules }
  /** An event of a worker that was killed. */
  | { type: 'publish'; event: StallguardEvent }
  | { type: 'release'; count: number }
  /** The worker that had the slot before has let go of the inspector's port. */
  | { type: 'inspect'; host: string; port: number }
  /** The answer to `drained`: no more connections will come. */
  | { type: 'finish' }
  | { type: 'drain'; final: boolean; signal: NodeJS.Signals };

export type SentinelCommand =
  /** Asks for some of the stuck worker's idle connections. */
  | { type: 'rescue' }
  /** Comes straight here, so that it also reaches a stall in progress. */
  | { type: 'early-stops'; earlyStops: EarlyStop[] }
  /** The answer to `stop`: every worker has been sent its new rules. */
  | { type: 'noted' };

/** The messages that change who owns a connection. Those marked come with its descriptor. */
export type Transfer =
  /** Marked. An idle connection that the worker will never touch again. */
  | ({ type: 'connection' } & Passage)
  /** Marked. The same from a worker that is ending, and may yet read from it. */
  | ({ type: 'last-connection'; slot: number } & Passage)
  /** What a worker did read from its `last-connection`. */
  | { type: 'read'; slot: number; bytes: string }
  /** Marked. Its client has its answer, and needs time to read that before the close. */
  | { type: 'answered' }
  /** The answer to the primary's `connection`, sent before any byte is read. */
  | { type: 'receipt'; ticket: number; isTaken: boolean }
  | ({ type: 'recall' } & Recall);

export type WorkerMessage =
  | Transfer
  | ({ type: 'listen' } & ListenQuery)
  /** The worker accepts from now on. It comes with a copy of the socket. */
  | { type: 'listening'; key: string }
  /** `isResting` says that the server is still open, but the worker is out of descriptors. */
  | { type: 'unlisten'; key: string; isResting: boolean }
  /** `left` is the time to the stall's limit, if it has one. */
  | { type: 'stalled'; elapsed: number; left: number | null }
  | { type: 'resumed' }
  | { type: 'session'; id: string; isOpen: boolean }
  /** The answer to `rescue`, if there may be more to ask for. */
  | { type: 'rescued' }
  | { type: 'stop'; stop: Stop }
  | { type: 'tally'; tally: Tally }
  | { type: 'killing'; event: StallguardEvent; reason: 'deadline' | 'hang' }
  | { type: 'exiting'; crash: string | undefined }
  | { type: 'outcome'; outcome: Outcome; counters: Counters; routes: Figures[] }
  | { type: 'stall-record'; record: StallRecord }
  /** The answer to `publish`. */
  | { type: 'published' }
  | { type: 'replace-me'; reason: 'interrupt' | 'sentinel-lost' | 'signal' }
  /** A draining worker has no request left that is within its deadline. */
  | { type: 'settled' }
  /** Repeated until the primary answers. */
  | { type: 'drained' }
  /** What every worker would say of its environment. The primary logs it once. */
  | { type: 'lacks'; message: string }
  | { type: 'beat'; time: number; counters: Counters; connections: number; rss: number; routes: Figures[] }
  /** `isHeld` says that it comes from the sentinel, and that the worker has yet to publish it. */
  | { type: 'event'; event: StallguardEvent; logged: boolean; isHeld?: true };

/** Delivers what the other thread has sent, without waiting for this one's loop. */
export function drainPort<M>(port: MessagePort, listener: (message: M) => void): void {
  for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) listener(next.message);
}

/** The main thread maps it to the source, and sends it back. */
export type RecordToMap = { type: 'stall-record'; id: number; record: StallRecord };

export type ToSentinel =
  | Sighting
  | RecordToMap
  | { type: 'page'; table: (typeof TABLES)[number]; buffer: SharedArrayBuffer }
  | { type: 'profile'; id: number; profile: Profile }
  | { type: 'standalone'; info: StandaloneInfo }
  | { type: 'pattern'; id: number; pattern: string }
  | { type: 'interrupted' }
  /** Only when standalone, where the sentinel keeps the breakers. */
  | { type: 'tally'; tally: Tally }
  | { type: 'wake' };

/** What was taken from the main thread: requests, and connections. */
export type Taken = { type: 'answered' | 'moved'; slots: number[] };

/** The request that an event is about. Its slot may be another's by the time that the main thread looks. */
export interface About {
  slot: number;
  startedAt: number;
}

export type FromSentinel =
  | Taken
  | ({ type: 'rules' } & Carried)
  | RecordToMap
  /** `shown` says that the event is already in the default log, or with the primary. */
  | { type: 'event'; event: EventBody; frames: Frame[]; about: About | undefined; shown: boolean };

export interface SentinelData {
  buffer: SharedArrayBuffer;
  port: MessagePort;
  canProbe: boolean;
  /** False inside a worker thread: the process is somebody else's. */
  ownsProcess: boolean;
  workerId: number | undefined;
  config: WorkerConfig | undefined;
}
