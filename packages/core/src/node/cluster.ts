// The private parts of `node:cluster` and `node:net` by which the primary holds a port and its workers accept from it.
import type { ChildProcess } from 'node:child_process';
import type { Cluster, Worker } from 'node:cluster';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { type AddressInfo, Server, Socket } from 'node:net';
import { resolve } from 'node:path';
import { type Bound, type ListenAddress, MAIN_FD, SENTINEL_FD } from '../shared/protocol.ts';
import { createCarrier } from './channel.ts';
import type { Handle } from './http.ts';

/** On demand, since a standalone process has no use for it and it is slow to load. */
export const loadCluster = (): Cluster => process.getBuiltinModule('node:cluster') as unknown as Cluster;

/** What `net.Server` needs of a listening socket. It sets `onconnection` itself. */
export interface ServerHandle extends Handle {
  listen(backlog: number): number;
  ref(): void;
  unref(): void;
  /** A pipe has none. */
  getsockname?(out: Partial<AddressInfo>): number;
  onconnection?(status: number, handle: Handle): void;
}

export const DEFAULT_BACKLOG = 511;
const UV_TCP_REUSEPORT = 2;

/** The `NODE_` prefix keeps a message away from the app's `message` listeners. */
const BOUND = 'NODE_STALLGUARD';

/** Binds a socket and does not listen, so that this process accepts nothing from it. A number is an error's. */
export function bind(where: ListenAddress): ServerHandle | number {
  const { address, port, addressType, cwd, fd, flags, readableAll, writableAll } = where;
  // A path is kept short where it can be, since a socket's may not be long.
  const place = address && cwd && cwd !== process.cwd() ? resolve(cwd, address) : address;
  const handle = Reflect.get(process.getBuiltinModule('node:net'), '_createServerHandle')(
    place,
    port,
    addressType,
    fd,
    flags,
  );
  if (typeof handle === 'number') return handle;
  const mode = (readableAll ? 1 : 0) | (writableAll ? 2 : 0);
  // libuv keeps EADDRINUSE back until the socket is first used.
  const errno = handle.getsockname?.({}) ?? (mode && handle.fchmod(mode));
  if (errno === 0) return handle;
  handle.close();
  return errno;
}

export function sendBound(child: ChildProcess, bound: Bound, handle: ServerHandle | undefined): void {
  // A failure means that the worker has died, which its `exit` event reports.
  if (child.connected) child.send({ cmd: BOUND, ...bound }, handle as never, () => {});
}

export function onBound(listener: (bound: Bound, handle: ServerHandle | undefined) => void): void {
  (process as NodeJS.EventEmitter).on('internalMessage', (message, handle) => {
    if (message.cmd === BOUND) listener(message, handle ?? undefined);
  });
}

export type Listened = (errno: number, handle: ServerHandle | null) => void;

/** A TLS server's ticket keys, as JSON can hold them. Nothing for any other server. */
export function ticketKeysOf(server: Server & { _getServerData?(): unknown }): unknown {
  return server._getServerData?.();
}

export function setTicketKeys(server: Server & { _setServerData?(keys: unknown): void }, keys: unknown): void {
  server._setServerData?.(keys);
}

export interface ListenHooks {
  listen(server: Server, where: ListenAddress, done: Listened): void;
  /** Whether a `listen()` that asks for a socket of its own is to share one after all. */
  shares(options: { port?: unknown; path?: unknown; reusePort?: unknown }): boolean;
  /** A UDP socket stays with `node:cluster`. */
  bindsUdp(): void;
}

/** In a worker: takes over what `listen()` asks of the primary. */
export function interceptListen(hooks: ListenHooks): void {
  const seam = loadCluster() as unknown as { _getServer(server: unknown, where: ListenAddress, done: Listened): void };
  const { _getServer } = seam;
  const reusesPort = new WeakSet<Server>();
  seam._getServer = (server, where, done) => {
    if (!(server instanceof Server)) {
      hooks.bindsUdp();
      return _getServer(server, where, done);
    }
    // Abstract sockets and Windows pipes are not files.
    const isFile = where.port === -1 && where.address?.[0] !== '\0' && process.platform !== 'win32';
    const flags = (where.flags ?? 0) | (reusesPort.delete(server) ? UV_TCP_REUSEPORT : 0);
    hooks.listen(server, { ...where, flags, ...(isFile && { cwd: process.cwd() }) }, done);
  };

  // With either option, Node would bind in the worker and never ask.
  const { listen } = Server.prototype;
  Server.prototype.listen = function (this: Server, ...args: unknown[]) {
    const options = args[0] as { exclusive?: unknown; reusePort?: unknown } | undefined;
    if ((options?.exclusive || options?.reusePort) && hooks.shares(options)) {
      // Node 20 ignores the option.
      if (options.reusePort && process.versions.node >= '22') reusesPort.add(this);
      args[0] = { ...options, exclusive: false, reusePort: false };
    }
    return Reflect.apply(listen, this, args);
  };
}

/** Has `node:cluster` emit its `listening` events, in the worker and in the primary. */
export function announceListening(server: Server, { address, port, addressType, fd }: ListenAddress): void {
  const { worker } = loadCluster();
  if (!worker || !process.connected) return;
  Reflect.set(worker, 'state', 'listening');
  const bound = (server.address() as AddressInfo | null)?.port;
  process.send?.({ cmd: 'NODE_CLUSTER', act: 'listening', address, port: bound || port, addressType, fd });
}

/** `worker.disconnect()`, called on either side, closes the worker's servers first. Node knows only those that it bound. */
export function beforeDisconnect(closeServers: () => Promise<unknown>): void {
  const { worker } = loadCluster();
  const { disconnect } = process;
  process.disconnect = () => {
    // `worker.destroy()` comes this way too, and waits for nothing.
    if (!worker?.exitedAfterDisconnect || Reflect.get(worker, 'state') === 'destroying') disconnect.call(process);
    else void closeServers().then(() => process.connected && disconnect.call(process));
  };
}

export function toSocket(handle: Handle): Socket {
  return new Socket({ handle, readable: true, writable: true, allowHalfOpen: true } as never);
}

type Spawn = (...args: unknown[]) => unknown;
type Stdio = { handle?: Handle }[];

/** Node makes a plain pipe for each extra descriptor. Ours must be able to carry sockets. */
function useCarriers(stdio: Stdio): void {
  for (const entry of [stdio[MAIN_FD], stdio[SENTINEL_FD]]) {
    const carrier = createCarrier();
    if (!entry?.handle || !carrier) continue;
    entry.handle.close();
    entry.handle = carrier;
  }
}

/** `cluster.fork`, with our pipes, and with the worker as the leader of a process group. It has options for neither. */
export function forkLeader(env: NodeJS.ProcessEnv): Worker {
  const prepare = (message: unknown): void => {
    const child = (message as { process: { spawn: Spawn; _handle: { spawn: Spawn } } }).process;
    const { spawn, _handle: native } = child;
    const nativeSpawn = native.spawn;
    child.spawn = (given) => {
      // A worker is not in the terminal's foreground group, so it gets no stdin. On Windows, a pipe that is both read
      // and written blocks unless it is `overlapped`.
      const stdio = ['ignore', 'inherit', 'inherit', 'ipc', 'overlapped', 'overlapped'];
      const options = { ...(given as object), stdio, detached: process.platform !== 'win32' };
      native.spawn = (...args) => {
        // By now Node has put its own description of each descriptor there.
        useCarriers(options.stdio as unknown as Stdio);
        return nativeSpawn.apply(native, args);
      };
      return spawn.call(child, options);
    };
  };
  subscribe('child_process', prepare);
  try {
    return loadCluster().fork(env);
  } finally {
    unsubscribe('child_process', prepare);
  }
}
