import type { Server, ServerResponse } from 'node:http';
import { clearInterval, setInterval } from 'node:timers';
import { beforeHead } from '../../node/http.ts';
import { now } from '../../shared/clock.ts';
import { Value } from '../../shared/ledger.ts';
import type { WorkerConfig } from '../../shared/protocol.ts';
import { tellPrimary } from '../primary-link.ts';
import { ledger } from '../state.ts';
import { closeIdle, countConnections, setReleasing } from './connections.ts';
import { servers, sessions } from './listeners.ts';

const STEP = 20;
/** Closing an idle connection races with the client's next request. One that is in use gets `Connection: close` first. */
const IDLE_GRACE = 1000;

let isDraining = false;
let movesIdle = false;
let mayFinish = false;

/** A connection that cannot move to another worker ends with its next response. */
function closeAfter(res: ServerResponse): void {
  if (!movesIdle || 'encrypted' in res.req.socket) res.shouldKeepAlive = false;
}

export function allowFinish(): void {
  mayFinish = true;
}

export function askToRetire(): void {
  tellPrimary({ type: 'replace-me', reason: 'signal' });
}

/** Runs the app's own shutdown handlers. False when it has none. */
function signalApp(signal: NodeJS.Signals): boolean {
  process.off('SIGTERM', askToRetire);
  const handled = [signal, 'SIGTERM', 'SIGINT'].find((name) => process.listenerCount(name) > 0) as NodeJS.Signals;
  if (!handled) return false;
  // From here the app decides when to exit, as it would without us.
  process.channel?.unref();
  return process.emit(handled, handled);
}

/** Finishes the worker's requests, and only then signals the app, whose handlers may close what the requests need. */
export function drain(config: WorkerConfig, isFinal: boolean, signal: NodeJS.Signals): void {
  movesIdle = !isFinal && config.moveConnections;
  setReleasing(movesIdle);
  if (isDraining) return;
  isDraining = true;
  beforeHead(closeAfter);
  const startedAt = now();
  let isHandled: boolean | undefined;

  const timer = setInterval(() => {
    const elapsed = now() - startedAt;
    for (const session of sessions) session.close();
    if (elapsed > Math.min(IDLE_GRACE, config.drainTimeout / 4)) {
      closeIdle();
      for (const server of servers) (server as Server).closeIdleConnections?.();
    }
    const { all, upgraded } = countConnections();
    const isEmpty = all === 0 && ledger.get(Value.open) === 0;
    // WebSockets and endless streams are for the app's handlers to close.
    if (!isEmpty && !(all > 0 && all === upgraded) && elapsed < config.drainTimeout / 2) return;
    if (!mayFinish) return tellPrimary({ type: 'drained' });
    isHandled ??= signalApp(signal);
    if (isHandled) timer.unref();
    if (!isEmpty) return;
    clearInterval(timer);
    if (!isHandled) process.exit();
  }, STEP);
}
