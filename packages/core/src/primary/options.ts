import { availableParallelism } from 'node:os';
import type { Logger } from '../shared/events.ts';
import { DEFAULT_HANG_TIMEOUT } from '../shared/limits.ts';
import * as read from '../shared/options.ts';
import type { ShedMode } from '../shared/protocol.ts';
import { usableCpus } from './machine.ts';

export interface SuperviseOptions {
  /** Default: the CPUs that the process may use, within a container's quota. */
  workers?: number | string;
  /** Replace a worker after this many requests. Default: never. */
  maxRequests?: number | string;
  /** Each worker's `maxRequests` is raised by a random number up to this. Default: a tenth of it. */
  maxRequestsJitter?: number | string;
  /** Replace a worker whose resident memory passes this: bytes, or a size such as `'512MB'`. Default: never. */
  maxMemory?: number | string;
  /** Kill a worker after a stall this long outside any request. Default: 30 s. */
  hangTimeout?: read.Duration | false;
  /** How long a worker has to listen. Default: 60 s. */
  startTimeout?: read.Duration;
  /** How long a worker has to exit: at shutdown, or once its requests under a deadline are over. Default: 10 s. */
  drainTimeout?: read.Duration;
  /** What the other workers refuse while a hung one is replaced. Default: `'repeats'`. */
  shed?: ShedMode;
  /** Whether idle connections move between live workers. Turn it off if the app keeps state on sockets. Default: `true`. */
  moveConnections?: boolean;
  /** When a worker is killed for a request, run its other begun GET and HEAD requests again, once. Default: `false`. */
  replay?: boolean;
  /** How many new connections may wait for a worker. Default: 10,000. */
  queueSize?: number | string;
  /** How long a connection may wait for a worker. Default: 30 s. */
  queueTimeout?: read.Duration;
  /** Serve metrics, health checks and status on this port of loopback, or on `'host:port'`. Default: off. */
  admin?: number | string;
  /** Default: stderr. */
  logger?: Logger;
}

export interface Address {
  host: string;
  port: number;
}

const MEGABYTE = 2 ** 20;

/** PM2's `512M`, Kubernetes's `512Mi` and `512 MB` all mean the same. */
function size(value: unknown, name: string): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)\s*(?:([kmg])i?)?b?$/.exec(String(read.tidy(value))) ?? [];
  const bytes = Number(amount) * 1024 ** ['', 'k', 'm', 'g'].indexOf(unit);
  // A bare 512 is surely not meant as bytes, and would recycle workers without end.
  return bytes >= MEGABYTE ? bytes : read.invalid(name, value, "a size of 1 MB or more, such as '512MB'");
}

export function address(value: unknown, name: string): Address {
  const [, bracketed, host, port] = /^(?:(?:\[(.+)\]|([\w.-]*)):)?(\d{1,5})$/.exec(String(read.tidy(value))) ?? [];
  if (Number(port) <= 65_535) return { host: bracketed ?? (host || '127.0.0.1'), port: Number(port) };
  return read.invalid(name, value, "a port or 'host:port'");
}

export const READERS = {
  workers: read.integer(1, 1024),
  maxRequests: read.integer(1),
  maxRequestsJitter: read.integer(0),
  maxMemory: size,
  hangTimeout: read.limit,
  startTimeout: read.duration,
  drainTimeout: read.duration,
  shed: read.choice<ShedMode>('repeats', 'all', 'none'),
  moveConnections: read.flag,
  replay: read.flag,
  queueSize: read.integer(1),
  queueTimeout: read.duration,
  admin: address,
  logger: read.logger,
};

type Given = read.Read<typeof READERS>;

export type Settings = Required<Omit<Given, 'admin' | 'logger'>> & Pick<Given, 'admin' | 'logger'>;

export function withDefaults(given: Given): Settings {
  return {
    workers: given.workers ?? usableCpus(availableParallelism()),
    maxRequests: Infinity,
    maxRequestsJitter: Math.floor((given.maxRequests ?? 0) / 10),
    maxMemory: Infinity,
    hangTimeout: DEFAULT_HANG_TIMEOUT,
    startTimeout: 60_000,
    drainTimeout: 10_000,
    shed: 'repeats',
    moveConnections: true,
    replay: false,
    queueSize: 10_000,
    queueTimeout: 30_000,
    ...given,
  };
}
