import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import { drainPort, type FromSentinel, type SentinelData, type ToSentinel } from '../shared/protocol.ts';
import type { Profile } from '../shared/snapshot.ts';
import { config, ledger, workerId } from './state.ts';

/** The sentinel's code, which the build puts here. */
declare const SENTINEL_SOURCE: string;

export const profiles: Profile[] = [];

let port: MessagePort | undefined;
let receive: (message: FromSentinel) => void;

export function tellSentinel(message: ToSentinel): void {
  port?.postMessage(message);
}

export function drainSentinel(): void {
  if (port) drainPort(port, receive);
}

/** Throws when threads are denied. */
export function startSentinel(
  abilities: Pick<SentinelData, 'canProbe' | 'ownsProcess'>,
  onMessage: (message: FromSentinel) => void,
  onLost: (cause: string) => void,
): void {
  const { port1, port2 } = new MessageChannel();
  const thread = new Worker(SENTINEL_SOURCE, {
    eval: true,
    name: 'stallguard sentinel',
    workerData: { ...abilities, buffer: ledger.buffer, port: port2, config, workerId } satisfies SentinelData,
    transferList: [port2],
    // Without flags or NODE_OPTIONS, the app's preloads do not run in the sentinel.
    execArgv: [],
    env: {},
    stdout: true,
    stderr: true,
    trackUnmanagedFds: false,
  });
  let cause = 'it was terminated';
  thread.on('error', (error) => {
    cause = error.message;
  });
  thread.on('exit', () => onLost(cause));
  thread.unref();

  port = port1;
  receive = onMessage;
  port.on('message', onMessage).unref();
  for (const [id, profile] of profiles.entries()) tellSentinel({ type: 'profile', id, profile });
  for (const table of ['requests', 'connections'] as const) {
    ledger[table].onGrow = (buffer) => tellSentinel({ type: 'page', table, buffer });
  }
}
