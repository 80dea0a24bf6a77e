// Watches the live workers for what the life cycle must be told, and for connections that should move.
import { now } from '../shared/clock.ts';
import { BEAT_INTERVAL } from '../shared/protocol.ts';
import { type Input, type Member, takesWork } from './lifecycle.ts';
import type { Settings } from './options.ts';
import { excessLoads, shouldRescue, spareTime } from './stall-policy.ts';
import { SILENT, type WorkerProcess } from './worker-process.ts';

/** A tick this late means that the primary was suspended or starved, and could not have heard from anyone. */
const SUSPENDED = 500;
/** A worker that lives this long after it is ready has started properly. */
const PROVEN = 500;
/** After a needless spare, so that an app with long but healthy stalls does not keep forking. */
const SPARE_REST = 30_000;
/** Long enough for the heartbeats to show what the last round did. */
const BALANCE_INTERVAL = 350;
const RESCUE_BACKLOG = 128;

export interface MonitorHost {
  decide(input: Input): void;
  memberOf(worker: WorkerProcess): Member | undefined;
  isAvailable(worker: WorkerProcess): boolean;
  /** The connections that wait in the primary for any worker. */
  waiting(): number;
}

export class Monitor {
  /** How long the last worker took to be ready. */
  startUp = 0;
  readonly #settings: Settings;
  readonly #host: MonitorHost;
  readonly #allowances = new WeakMap<WorkerProcess, number>();
  /** Those that held too many connections in the last round. */
  readonly #uneven = new WeakSet<WorkerProcess>();
  #tickedAt = now();
  #asleep = 0;
  #noSpareUntil = 0;
  #balanceAt = 0;

  constructor(settings: Settings, host: MonitorHost) {
    this.#settings = settings;
    this.#host = host;
  }

  /** The life cycle's clock, which leaves out suspensions. After one, every worker gets a fresh window. */
  timeAwake(workers: Iterable<WorkerProcess>): number {
    const time = now();
    const gap = time - this.#tickedAt;
    this.#tickedAt = time;
    if (gap > SUSPENDED) {
      this.#asleep += gap;
      for (const worker of workers) worker.heardAt = time;
    }
    return time - this.#asleep;
  }

  check(workers: WorkerProcess[]): void {
    this.timeAwake(workers);
    const time = now();
    const available = workers.filter((worker) => this.#host.isAvailable(worker));
    for (const worker of workers) {
      const member = this.#host.memberOf(worker);
      if (!member || member.phase.name === 'starting' || worker.isEnding) continue;
      this.#checkHealth(worker, member, time);
      if (takesWork(member)) this.#checkWear(worker, member);
      this.#checkStall(worker, member, available, time);
    }
    // Under `sticky`, a connection that was moved would come straight back.
    if (this.#settings.moveConnections && !this.#settings.sticky && available.length > 1)
      this.#balance(available, time);
  }

  /** Idle connections leave no faster than others take them in, so one with a request never joins a long queue. */
  continueRescue(worker: WorkerProcess): void {
    const { stall } = worker;
    for (; stall?.batchesDue && this.#host.waiting() < RESCUE_BACKLOG; stall.batchesDue--) worker.rescue();
  }

  #checkHealth(worker: WorkerProcess, member: Member, time: number): void {
    const { id } = worker;
    if (!member.isProven && worker.aliveAt - worker.readyAt >= PROVEN) this.#host.decide({ type: 'proven', id });
    // A live sentinel enforces `hangTimeout` itself, and knows more. This is for when it does not speak at all.
    if (time - worker.heardAt > Math.max(this.#settings.hangTimeout + BEAT_INTERVAL, SILENT)) {
      this.#host.decide({ type: 'kill', id, reason: 'silent' });
    }
  }

  #checkWear(worker: WorkerProcess, { id, phase }: Member): void {
    if (phase.name === 'outgoing') return;
    const { maxRequests, maxRequestsJitter, maxMemory } = this.#settings;
    const allowance = this.#allowances.get(worker) ?? maxRequests + Math.round(Math.random() * maxRequestsJitter);
    this.#allowances.set(worker, allowance);
    if (worker.counters.requests >= allowance) this.#host.decide({ type: 'retire', id, reason: 'max-requests' });
    else if (worker.rss > maxMemory) this.#host.decide({ type: 'retire', id, reason: 'max-memory' });
  }

  #checkStall(worker: WorkerProcess, { id, phase }: Member, available: WorkerProcess[], time: number): void {
    const { stall } = worker;
    if (!stall) {
      if (phase.name !== 'at-risk') return;
      this.#noSpareUntil = time + SPARE_REST;
      this.#host.decide({ type: 'recovered', id });
      return;
    }
    // An exempt request's stall has no limit but `drainTimeout`.
    if (phase.name === 'draining' && phase.until === Infinity && stall.limitAt === Infinity)
      this.#host.decide({ type: 'settled', id });
    if (
      phase.name === 'serving' &&
      time >= Math.max(this.#noSpareUntil, spareTime(stall.since, stall.limitAt, this.startUp))
    ) {
      this.#host.decide({ type: 'at-risk', id });
    }
    const calmFor = available.map((other) => time - other.lastStallEndedAt);
    if (this.#settings.moveConnections && !stall.isRescued && shouldRescue(time - stall.since, calmFor)) {
      stall.isRescued = true;
      // Two batches at a time, so that the sentinel sends one while the primary passes on the other.
      stall.batchesDue = 2;
    }
    this.continueRescue(worker);
  }

  #balance(available: WorkerProcess[], time: number): void {
    if (time < this.#balanceAt || this.#host.waiting() > 0) return;
    const steady = available.filter((worker) => this.#host.memberOf(worker)?.phase.name === 'serving');
    // A worker that stalled a moment ago may be about to again.
    if (steady.length < available.length || steady.some((worker) => time - worker.lastStallEndedAt < SILENT)) return;
    this.#balanceAt = time + BALANCE_INTERVAL;
    const counts = excessLoads(steady.map((worker) => worker.connections));
    for (const [index, worker] of steady.entries()) {
      const excess = counts[index] as number;
      // Heartbeats differ in age, so an even burst looks uneven for one round. In that one nothing moves.
      if (excess > 0) worker.send({ type: 'release', count: this.#uneven.has(worker) ? excess : 0 });
      if (excess > 0) this.#uneven.add(worker);
      else this.#uneven.delete(worker);
    }
  }
}
