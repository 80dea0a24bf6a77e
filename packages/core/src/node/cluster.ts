// The private parts of `node:cluster` and `node:net` that let the primary own listeners and connections.
import type { ChildProcess } from 'node:child_process';
import type { Cluster, Worker } from 'node:cluster';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { type AddressInfo, Server, Socket } from 'node:net';
import { resolve } from 'node:path';
import { COMMAND, type Command, type ListenQuery } from '../shared/protocol.ts';
import type { Handle } from './http.ts';

/** On demand, since a standalone process has no use for it and it is slow to load. */
export const loadCluster = (): Cluster => process.getBuiltinModule('node:cluster') as unknown as Cluster;

/** What `net.Server` needs of a listening handle. It sets `onconnection` itself. */
export interface StandIn {
  listen(): number;
  close(): void;
  ref(): void;
  unref(): void;
  getsockname?(out: Partial<AddressInfo>): number;
  onconnection?(status: number, handle: Handle): void;
}

interface Query {
  address: string | null;
  port: number | null;
  fd?: number;
  flags?: number;
  backlog?: number;
  readableAll?: boolean;
  writableAll?: boolean;
}

export type Listened = (errno: number, standIn: StandIn | null) => void;

const UV_TCP_IPV6ONLY = 1;

function listenOptions({ address, port, fd, flags, backlog, readableAll, writableAll }: Query): ListenQuery['options'] {
  if (typeof fd === 'number') return { fd, backlog };
  if (address && port === -1) {
    // The worker may have changed directory. Abstract sockets and Windows pipes are not files.
    const isFile = !address.startsWith('\0') && process.platform !== 'win32';
    return { path: isFile && cwd !== process.cwd() ? resolve(address) : address, backlog, readableAll, writableAll };
  }
  return { port: port ?? 0, host: address ?? undefined, backlog, ipv6Only: ((flags ?? 0) & UV_TCP_IPV6ONLY) !== 0 };
}

let cwd: string;

/** In a worker: takes over the request that `listen()` sends to the primary. UDP stays with `node:cluster`. */
export function interceptListen(
  listener: (server: Server, options: ListenQuery['options'], done: Listened) => void,
): void {
  const seam = loadCluster() as unknown as { _getServer(server: unknown, query: Query, done: Listened): void };
  const getServer = seam._getServer;
  cwd = process.cwd();
  seam._getServer = (server, query, done) =>
    server instanceof Server ? listener(server, listenOptions(query), done) : getServer(server, query, done);
}

/** In a worker. A `connection` comes without its handle when the worker is out of descriptors. */
export function onCommand(listener: (command: Command, handle: Handle | undefined) => void): void {
  type Internal = { cmd: string; msg?: Internal };
  (process as NodeJS.EventEmitter).prependListener('internalMessage', (message: Internal, handle?: Handle | null) => {
    const command = message.cmd === 'NODE_HANDLE' ? message.msg : message;
    if (command?.cmd !== COMMAND) return;
    // Hides a handle from Node's listener, which would acknowledge it. The receipt does that, with one message less.
    message.cmd = COMMAND;
    listener(command as never, handle ?? undefined);
  });
}

/** In the primary, for each receipt. Node sends nothing more to a worker until its last handle is acknowledged. */
export function acknowledgeHandle(child: ChildProcess): void {
  if (child.channel && Reflect.get(child, '_handleQueue')) child.emit('internalMessage', { cmd: 'NODE_HANDLE_ACK' });
}

/** Node closes a `net.Socket` that it sends, but not a bare handle, so the sender keeps its copy. */
export function sendCommand(child: ChildProcess, command: Command, handle?: Handle): void {
  // A failure means that the worker has died, which its `exit` event reports.
  if (child.connected) child.send({ cmd: COMMAND, ...command }, handle as never, () => {});
}

/** Takes a listening server's connections as bare handles, which are never read. */
export function acceptHandles(server: Server, listener: (handle: Handle) => void): void {
  (server as unknown as { _handle: StandIn })._handle.onconnection = (status, handle) => {
    if (status === 0) listener(handle);
  };
}

export function toSocket(handle: Handle): Socket {
  return new Socket({ handle, readable: true, writable: true, allowHalfOpen: true } as never);
}

/** `cluster.fork`, with the worker as the leader of a process group. `node:cluster` has no option for that. */
export function forkLeader(env: NodeJS.ProcessEnv): Worker {
  const detach = (message: unknown): void => {
    const child = (message as { process: { spawn(options: object): unknown } }).process;
    const { spawn } = child;
    child.spawn = (options) => spawn.call(child, { ...options, detached: process.platform !== 'win32' });
  };
  subscribe('child_process', detach);
  try {
    return loadCluster().fork(env);
  } finally {
    unsubscribe('child_process', detach);
  }
}
