import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import { type Ledger, TABLES } from '../../shared/ledger.ts';
import { drainPort, type FromSentinel, type SentinelData, type ToSentinel } from '../../shared/protocol.ts';

/** The sentinel's code, which the build puts here. */
declare const SENTINEL_SOURCE: string;

export class SentinelLink {
  readonly #ledger: Ledger;
  readonly #receive: (message: FromSentinel) => void;
  #port: MessagePort | undefined;

  constructor(ledger: Ledger, receive: (message: FromSentinel) => void) {
    this.#ledger = ledger;
    this.#receive = receive;
  }

  tell(message: ToSentinel): void {
    this.#port?.postMessage(message);
  }

  /** Acts on what the sentinel has sent, without waiting for the loop. */
  drain(): void {
    if (this.#port) drainPort(this.#port, this.#receive);
  }

  /** Throws when threads are denied. */
  start(data: Omit<SentinelData, 'buffer' | 'port'>, onLost: (cause: string) => void): void {
    const { port1, port2 } = new MessageChannel();
    const thread = new Worker(SENTINEL_SOURCE, {
      eval: true,
      name: 'stallguard sentinel',
      workerData: { ...data, buffer: this.#ledger.buffer, port: port2 } satisfies SentinelData,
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
      // With the place, since this is a fault of ours that someone will have to find.
      cause = [error.message, /^ +(at .+)/m.exec(error.stack ?? '')?.[1]].join(' ').trim();
    });
    thread.on('exit', () => onLost(cause));
    thread.unref();

    this.#port = port1;
    port1.on('message', this.#receive).unref();
    for (const table of TABLES) this.#ledger[table].share((buffer) => this.tell({ type: 'page', table, buffer }));
  }
}
