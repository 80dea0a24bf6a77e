// Feeds the breakers what the workers report, and sends each worker its rules when they change.
import { Breakers } from '../breakers/breakers.ts';
import type { Cluster } from '../breakers/history.ts';
import { now } from '../shared/clock.ts';
import type { BreakerEvent } from '../shared/events.ts';
import type { ShedMode } from '../shared/protocol.ts';
import type { BreakerStats } from '../shared/shedding.ts';
import { NO_RULES, type Stop, type Tally } from '../shared/shedding.ts';
import type { WorkerProcess } from './worker-process.ts';

export interface SheddingHost {
  workers(): Iterable<WorkerProcess>;
  cluster(): Cluster;
  /** Whether there is a full set of workers without this one. */
  isReplaced(id: number): boolean;
  report(event: BreakerEvent): void;
}

const NOTHING = JSON.stringify(NO_RULES);

export class Shedding {
  readonly #mode: ShedMode;
  readonly #host: SheddingHost;
  readonly #breakers: Breakers;
  readonly #sent = new WeakMap<WorkerProcess, string>();
  /** Under `all`: the workers that have hung and are not yet replaced. */
  #hung: number[] = [];

  constructor(mode: ShedMode, host: SheddingHost) {
    this.#mode = mode;
    this.#host = host;
    this.#breakers = new Breakers(host.report);
  }

  get stats(): BreakerStats {
    return this.#breakers.stats;
  }

  stopped(worker: WorkerProcess, stop: Stop): void {
    if (this.#mode === 'all') this.#hung.push(worker.id);
    this.#breakers.stopped(worker.id, stop, this.#host.cluster(), now());
    this.send();
    worker.tellSentinel({ type: 'noted' });
  }

  tallied({ id }: WorkerProcess, tally: Tally): void {
    this.#breakers.tallied(id, tally, now());
  }

  /** Call it now and then, and when the set of workers has changed. */
  update(): void {
    this.#hung = this.#hung.filter((id) => !this.#host.isReplaced(id));
    if (this.#breakers.isAlert) this.#breakers.tick(this.#host.cluster(), now());
    this.send();
  }

  send(): void {
    for (const worker of this.#host.workers()) {
      const rules = { ...NO_RULES, ...this.#breakers.rulesFor(worker.id), refusesAll: this.#hung.length > 0 };
      const text = JSON.stringify(rules);
      // One that is not reading gets the latest rules when it reads again.
      if (text === (this.#sent.get(worker) ?? NOTHING) || !worker.isReading) continue;
      this.#sent.set(worker, text);
      worker.send({ type: 'rules', rules });
      worker.tellSentinel({ type: 'early-stops', earlyStops: rules.earlyStops });
    }
  }
}
