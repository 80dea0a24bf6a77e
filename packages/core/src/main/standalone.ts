// Keeps the sentinel told of what it needs to end a standalone process, since it cannot ask a blocked thread.
import { subscribe } from 'node:diagnostics_channel';
import type { Server, Socket } from 'node:net';
import { resolve } from 'node:path';
import { hasFixedAddress, hasLoadedTestRunner, listeningServers } from '../node/process.ts';
import { now } from '../shared/clock.ts';
import { DEFAULT_HANG_TIMEOUT } from '../shared/limits.ts';
import { EARLY_HANG_ENV, type Standing } from '../shared/standing.ts';
import { SHARED } from './context.ts';
import { tellSentinel } from './sentinel-link.ts';
import { openerScope } from './shared-sockets.ts';
import { config } from './state.ts';

// Taken as we load, before the app can change them.
const { [EARLY_HANG_ENV]: earlyHang, ...env } = process.env;
const args = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
const hasEntryFile = process.argv.length > 1 && !process.execArgv.some((flag) => /^(-[ep]+|--eval|--print)/.test(flag));
const directory = process.cwd();
delete process.env[EARLY_HANG_ENV];

/** Each listening server, and since when. */
export const servers: Map<Server, number> = new Map();

let hangTimeout = DEFAULT_HANG_TIMEOUT;
let exits = false;
let isOwnClient = false;

function obstacle(): string | undefined {
  if (process.send) return 'a parent process manages it';
  if (hasLoadedTestRunner() || ['it', 'test'].some((name) => typeof Reflect.get(globalThis, name) === 'function'))
    return 'it runs tests';
  if (!hasEntryFile || isOwnClient) return 'it is a script';
  if (![...servers.keys()].some(hasFixedAddress)) return 'it listens on no fixed address';
}

export function tellStanding(): void {
  if (config) return;
  const paths = [...servers.keys()].filter(hasFixedAddress).map((server) => server.address());
  const standing: Standing = {
    hangTimeout,
    exits,
    listeningSince: Math.min(...servers.values()),
    socketFiles: paths.flatMap((path) => (typeof path === 'string' && path[0] !== '\0' ? resolve(path) : [])),
    obstacle: obstacle(),
    followsEarlyHang: earlyHang !== undefined,
    launch: { args, env },
  };
  tellSentinel({ type: 'standing', standing });
}

function onListening(server: Server): void {
  servers.set(server, now());
  server.once('close', () => servers.delete(server) && tellStanding());
  tellStanding();
}

/** A program that calls its own server from outside any request is driving it, and would do so again. */
function onOutgoing(socket: Socket): void {
  const opener = openerScope();
  if (isOwnClient || opener === SHARED || opener?.owner?.hasClient) return;
  socket.once('connect', () => {
    const { remotePort, remoteAddress, localAddress } = socket;
    isOwnClient ||= [...servers.keys()].some((server) => {
      const own = server.address();
      return typeof own === 'object' && own?.port === remotePort && remoteAddress === localAddress;
    });
    if (isOwnClient) tellStanding();
  });
}

/** Takes the options of a deadline that apply to the whole process. */
export function noteOptions(options: { hangTimeout: number | undefined; exit: boolean }): void {
  const before = [hangTimeout, exits].join();
  hangTimeout = options.hangTimeout ?? hangTimeout;
  exits ||= options.exit;
  if (before !== [hangTimeout, exits].join()) tellStanding();
}

/** From the moment that we load, since an app can listen and connect before its first deadline. */
export function trackStanding(): void {
  if (config) return;
  subscribe('tracing:net.server.listen:asyncEnd', (message) => {
    const { server } = message as { server: Server };
    // Node notes the address only after it has published this.
    server.prependOnceListener('listening', () => onListening(server));
  });
  subscribe('net.client.socket', (message) => onOutgoing((message as { socket: Socket }).socket));
  for (const server of listeningServers()) onListening(server);
}

/** For a restart, whose arguments may be relative to where the process began. */
export function returnToStart(): void {
  try {
    process.chdir(directory);
  } catch {
    // It has been removed.
  }
}
