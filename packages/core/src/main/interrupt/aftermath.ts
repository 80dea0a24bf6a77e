// What an interrupt means for the process: its `finally` blocks were skipped, so it can no longer be fully trusted.
import { setImmediate, setInterval } from 'node:timers';
import { now } from '../../shared/clock.ts';
import type { Ledger } from '../../shared/ledger.ts';
import { detached, nextTick } from '../loop/context.ts';
import type { Standalone } from '../outside/standalone.ts';

const DRAIN_TIMEOUT = 10_000;
/** Long enough for the requests that arrived during the stall to be read. */
const DRAIN_STEP = 100;

export class Aftermath {
  readonly #ledger: Ledger;
  readonly #standalone: Standalone | undefined;
  #recovering = 0;
  #isExiting = false;

  constructor(ledger: Ledger, standalone: Standalone | undefined) {
    this.#ledger = ledger;
    this.#standalone = standalone;
  }

  /** True from an interrupt until the culprit's error handler has had its turn. */
  get isRecovering(): boolean {
    return this.#recovering > 0;
  }

  beginRecovery(): void {
    this.#recovering++;
    // After a stop, Node leaves queued ticks for the end of the next callback, which may be an immediate.
    detached(() => nextTick(setImmediate, () => this.#recovering--));
  }

  interrupted(exits: boolean): void {
    const standalone = this.#standalone;
    this.#ledger.countInterrupt();
    if (!exits || !standalone || this.#isExiting) return;
    this.#isExiting = true;
    detached(() => this.#drainAndExit(standalone));
  }

  #drainAndExit({ servers }: Standalone): void {
    const until = now() + DRAIN_TIMEOUT;
    let isClosed = false;
    process.exitCode = 1;
    setInterval(() => {
      if ((isClosed && this.#ledger.open === 0) || now() > until) process.exit(1);
      for (const server of servers.keys()) if (server.listening) server.close();
      isClosed = true;
    }, DRAIN_STEP);
  }
}
