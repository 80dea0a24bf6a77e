import type { AddressInfo } from 'node:net';
import { now } from '../shared/clock.ts';
import type { StallguardEvent } from '../shared/events.ts';
import type { Figures } from '../shared/figures.ts';
import { type Counters, NO_COUNTS } from '../shared/ledger.ts';
import { routeMetrics } from '../shared/route-metrics.ts';
import type { BreakerStats } from '../shared/shedding.ts';
import { breakerMetrics, counterMetrics, renderMetrics } from '../shared/status.ts';
import type { ExitReason, Member } from './lifecycle.ts';
import type { RouteStats } from './reports/routes.ts';
import type { LineStats } from './reports/stacks.ts';
import type { WorkerProcess } from './worker-process.ts';

const WORKER_STATES = ['starting', 'serving', 'stalled', 'outgoing', 'draining', 'killed'] as const;

export interface WorkerStats extends Counters {
  /** Its `cluster.worker.id`. */
  id: number;
  pid: number;
  /** `outgoing` serves until its replacement is ready. `stalled` also covers a worker that has gone silent. */
  state: (typeof WORKER_STATES)[number];
  /** Milliseconds since it was forked. */
  uptime: number;
  /** Resident memory in bytes. */
  rss: number;
  connections: number;
}

/** The totals include workers that have ended. A live worker's counts can be a quarter of a second old. */
export interface ClusterStats extends Counters, BreakerStats {
  /** Whether a new request would be served now. */
  ready: boolean;
  kills: number;
  /** Workers that ended and had to be replaced. */
  restarts: number;
  /** Connections that wait for a worker. */
  waiting: number;
  exits: Partial<Record<ExitReason, number>>;
  addresses: (AddressInfo | string)[];
  workers: WorkerStats[];
  /** The latest interrupts, kills and slow stalls, oldest first. */
  stalls: StallguardEvent[];
  /** The costliest first. */
  routes: RouteStats[];
  /** The lines in which stalls spent most time, the costliest first. */
  lines: LineStats[];
}

export function workerStats(worker: WorkerProcess, member: Member | undefined): WorkerStats {
  const name = member?.phase.name ?? 'killed';
  const isStalled = name !== 'starting' && name !== 'killed' && worker.isStuck;
  return {
    ...worker.info,
    state: isStalled ? 'stalled' : name === 'at-risk' ? 'serving' : name,
    uptime: Math.round(now() - worker.forkedAt),
    rss: worker.rss,
    connections: worker.connections,
    ...worker.counters,
  };
}

function sum(all: Partial<Counters>[]): Counters {
  const total = { ...NO_COUNTS };
  for (const key of Object.keys(total) as (keyof Counters)[]) for (const counts of all) total[key] += counts[key] ?? 0;
  return total;
}

/** What is kept of the workers that have ended. */
export class Totals {
  readonly #exits: ClusterStats['exits'] = {};
  #counters = NO_COUNTS;

  add(reason: ExitReason, counters: Counters): void {
    this.#exits[reason] = (this.#exits[reason] ?? 0) + 1;
    this.#counters = sum([this.#counters, { ...counters, open: 0 }]);
  }

  with(live: Partial<Counters>[]): Counters & Pick<ClusterStats, 'kills' | 'restarts' | 'exits'> {
    const exits = { ...this.#exits };
    const { deadline = 0, hang = 0, silent = 0, stop = 0, surplus = 0 } = exits;
    const restarts = Object.values(exits).reduce((all, count) => all + count, 0) - stop - surplus;
    return { ...sum([this.#counters, ...live]), kills: deadline + hang + silent, restarts, exits };
  }
}

export function clusterMetrics(stats: ClusterStats, figures: Figures[]): string {
  const { workers } = stats;
  const states = Object.fromEntries(
    WORKER_STATES.map((name) => [name, workers.filter(({ state }) => state === name).length]),
  );
  const total = (key: 'connections' | 'rss'): number => workers.reduce((all, worker) => all + worker[key], 0);
  return renderMetrics([
    ...counterMetrics(stats),
    ...breakerMetrics(stats),
    { name: 'kills_total', help: 'Workers killed for a stall', value: stats.kills },
    { name: 'restarts_total', help: 'Workers that ended and had to be replaced', value: stats.restarts },
    { name: 'worker_exits_total', help: 'Workers that have ended', value: { label: 'reason', values: stats.exits } },
    { name: 'workers', help: 'Workers now', value: { label: 'state', values: states } },
    { name: 'connections', help: 'Connections held by workers', value: total('connections') },
    { name: 'waiting_connections', help: 'Connections that wait for a worker', value: stats.waiting },
    { name: 'resident_memory_bytes', help: 'Resident memory of all workers', value: total('rss') },
    { name: 'ready', help: '1 when a new request would be served', value: Number(stats.ready) },
    ...routeMetrics(figures),
  ]);
}
