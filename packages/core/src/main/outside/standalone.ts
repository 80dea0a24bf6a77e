// Keeps the sentinel told of what it needs to end a standalone process, since it cannot ask a blocked thread.
import { subscribe } from 'node:diagnostics_channel';
import type { Server, Socket } from 'node:net';
import { resolve } from 'node:path';
import { setImmediate } from 'node:timers';
import { hasFixedAddress, hasLoadedTestRunner, listeningServers } from '../../node/process.ts';
import { now } from '../../shared/clock.ts';
import type { StallguardEvent } from '../../shared/events.ts';
import { DEFAULT_HANG_TIMEOUT } from '../../shared/limits.ts';
import { BREAKERS_ENV } from '../../shared/shedding.ts';
import { EARLY_HANG_ENV, KILL_ENV, type StandaloneInfo } from '../../shared/standalone.ts';
import { SHARED } from '../loop/context.ts';
import type { SharedSockets } from '../loop/shared-sockets.ts';
import type { SentinelLink } from './sentinel-link.ts';

const runsTests = (): boolean =>
  hasLoadedTestRunner() ||
  'JEST_WORKER_ID' in process.env ||
  ['it', 'test'].some((name) => typeof Reflect.get(globalThis, name) === 'function');

export class Standalone {
  /** Each listening server, and since when. */
  readonly servers: Map<Server, number> = new Map();
  /** What the process before this one had learnt of hangs, as JSON. */
  readonly breakers: string | undefined = process.env[BREAKERS_ENV];
  readonly #sentinel: SentinelLink;
  // Taken as we load, before the app can change them.
  readonly #launch = {
    args: [process.execPath, ...process.execArgv, ...process.argv.slice(1)],
    env: { ...process.env },
  };
  readonly #directory = process.cwd();
  readonly #followsEarlyHang = EARLY_HANG_ENV in process.env;
  #isScript = process.argv.length < 2 || process.execArgv.some((flag) => /^(-[ep]+|--eval|--print)/.test(flag));
  #hangTimeout = DEFAULT_HANG_TIMEOUT;
  #exits = false;
  #sheds = true;
  /** The event of the hang that ended the process before this one, as JSON. */
  #kill = process.env[KILL_ENV];
  readonly #inherit: (event: StallguardEvent) => void;

  constructor(sentinel: SentinelLink, inherit: (event: StallguardEvent) => void) {
    this.#inherit = inherit;
    this.#sentinel = sentinel;
    for (const name of [EARLY_HANG_ENV, BREAKERS_ENV, KILL_ENV]) {
      delete process.env[name];
      delete this.#launch.env[name];
    }
  }

  /** From the moment that we load, since an app can listen and connect before its first deadline. */
  track(sockets: SharedSockets): void {
    subscribe('tracing:net.server.listen:asyncEnd', (message) => {
      const { server } = message as { server: Server };
      // Node notes the address only after it has published this.
      server.prependOnceListener('listening', () => this.#onListening(server));
    });
    subscribe('net.client.socket', (message) => {
      const { socket } = message as { socket: Socket };
      const { opener } = sockets;
      if (!this.#isScript && opener !== SHARED && !opener?.owner?.hasClient)
        socket.once('connect', () => this.#onConnect(socket));
    });
    for (const server of listeningServers()) this.#onListening(server);
  }

  /** Takes the options of a deadline that apply to the whole process. */
  noteOptions({
    hangTimeout = this.#hangTimeout,
    exit,
    shed,
  }: {
    hangTimeout?: number;
    exit: boolean;
    shed?: string;
  }): void {
    const sheds = shed === undefined ? this.#sheds : shed !== 'none';
    if (hangTimeout === this.#hangTimeout && (this.#exits || !exit) && sheds === this.#sheds) return;
    this.#hangTimeout = hangTimeout;
    this.#exits ||= exit;
    this.#sheds = sheds;
    this.tell();
  }

  tell(): void {
    const addresses = [...this.servers.keys()].filter(hasFixedAddress).map((server) => server.address());
    const info: StandaloneInfo = {
      hangTimeout: this.#hangTimeout,
      exits: this.#exits,
      sheds: this.#sheds,
      breakers: this.breakers,
      listeningSince: Math.min(...this.servers.values()),
      socketFiles: addresses.flatMap((path) => (typeof path === 'string' && path[0] !== '\0' ? resolve(path) : [])),
      obstacle: this.#obstacle(addresses.length > 0),
      followsEarlyHang: this.#followsEarlyHang,
      launch: this.#launch,
    };
    this.#sentinel.tell({ type: 'standalone', info });
  }

  /** For a restart, whose arguments may be relative to where the process began. */
  returnToStart(): void {
    try {
      process.chdir(this.#directory);
    } catch {
      // It has been removed.
    }
  }

  #obstacle(hasAddress: boolean): string | undefined {
    if (process.send) return 'a parent process manages it';
    if (runsTests()) return 'it runs tests';
    if (this.#isScript) return 'it is a script';
    if (!hasAddress) return 'it listens on no fixed address';
  }

  #onListening(server: Server): void {
    this.servers.set(server, now());
    const kill = this.#kill;
    this.#kill = undefined;
    // By now the app has set up its logger and its subscribers.
    if (kill) setImmediate(() => this.#inherit(JSON.parse(kill)));
    server.once('close', () => this.servers.delete(server) && this.tell());
    this.tell();
  }

  /** A program that calls its own server from outside any request is driving it, and would do so again. */
  #onConnect({ remotePort, remoteAddress, localAddress }: Socket): void {
    const addresses = [...this.servers.keys()].map((server) => server.address());
    if (remoteAddress !== localAddress || !addresses.some((own) => typeof own === 'object' && own?.port === remotePort))
      return;
    this.#isScript = true;
    this.tell();
  }
}
