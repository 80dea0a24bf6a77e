// Finishes a worker's requests, and only then signals the app, whose handlers may close what the requests need.
import type { Server, ServerResponse } from 'node:http';
import { clearInterval, setInterval } from 'node:timers';
import { beforeHead } from '../../node/http.ts';
import { now } from '../../shared/clock.ts';
import type { Command, WorkerConfig } from '../../shared/protocol.ts';
import type { Services } from '../deadline/watch.ts';
import type { PrimaryLink } from '../outside/primary-link.ts';
import type { Connections } from './connections.ts';
import type { Listeners } from './listeners.ts';

const STEP = 20;
/** Closing an idle connection races with the client's next request. One that is in use gets `Connection: close` first. */
const IDLE_GRACE = 1000;

interface Parts extends Pick<Services, 'ledger' | 'watches'> {
  readonly config: WorkerConfig;
  readonly primary: PrimaryLink;
  readonly connections: Connections;
  readonly listeners: Listeners;
}

export class Drain {
  /** The primary will send no more connections. */
  mayFinish = false;
  readonly #parts: Parts;
  #timer: NodeJS.Timeout | undefined;
  #startedAt = 0;
  /** When `drainTimeout` began to count. */
  #settledAt = Infinity;
  #movesIdle = false;
  #signal: NodeJS.Signals = 'SIGTERM';
  #isHandled: boolean | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  readonly askToRetire = (): void => this.#parts.primary.tell({ type: 'replace-me', reason: 'signal' });

  begin({ final, signal }: Command & { type: 'drain' }): void {
    const { config, primary, connections, listeners } = this.#parts;
    this.#movesIdle = !final && config.moveConnections && primary.channel?.carriesHandles === true;
    this.#signal = signal;
    if (final) this.#settledAt = Math.min(this.#settledAt, now());
    listeners.stopAccepting();
    connections.releaseAll(this.#movesIdle);
    if (this.#timer) return;
    // A connection that cannot move to another worker ends with its next response.
    beforeHead((res: ServerResponse) => {
      if (!this.#movesIdle || 'encrypted' in res.req.socket) res.shouldKeepAlive = false;
    });
    this.#startedAt = now();
    this.#timer = setInterval(() => this.#step(), STEP);
  }

  #step(): void {
    const { config, ledger, watches, primary, connections, listeners } = this.#parts;
    const time = now();
    for (const session of listeners.sessions) session.close();
    if (time - this.#startedAt > Math.min(IDLE_GRACE, config.drainTimeout / 4)) {
      connections.closeIdle();
      for (const server of listeners.servers) (server as Server).closeIdleConnections?.();
      if (this.#settledAt === Infinity && !watches.bySlot.some((watch) => watch?.isAwaited)) {
        this.#settledAt = time;
        primary.tell({ type: 'settled' });
      }
    }
    const { all, upgraded } = connections.counts;
    const isEmpty = all === 0 && ledger.open === 0;
    // WebSockets and endless streams are for the app's handlers to close.
    if (!isEmpty && !(all > 0 && all === upgraded) && time - this.#settledAt < config.drainTimeout / 2) return;
    if (!this.mayFinish) return primary.tell({ type: 'drained' });
    this.#isHandled ??= this.#signalApp();
    if (this.#isHandled) this.#timer?.unref();
    if (!isEmpty) return;
    clearInterval(this.#timer);
    if (!this.#isHandled) process.exit();
  }

  /** Runs the app's own shutdown handlers. False when it has none. */
  #signalApp(): boolean {
    process.off('SIGTERM', this.askToRetire);
    const handled = [this.#signal, 'SIGTERM', 'SIGINT'].find(
      (name) => process.listenerCount(name) > 0,
    ) as NodeJS.Signals;
    if (!handled) return false;
    // From here the app decides when to exit, as it would without us.
    process.channel?.unref();
    return process.emit(handled, handled);
  }
}
