// Which workers are forked, retired and killed, and when. A pure state machine: no process, socket or clock.
import type { ShedMode } from '../shared/protocol.ts';

export type RetireReason =
  'interrupt' | 'max-requests' | 'max-memory' | 'reload' | 'sentinel-lost' | 'signal' | 'surplus' | 'stop';
export type KillReason = 'deadline' | 'hang' | 'silent' | 'start-timeout' | 'drain-timeout' | 'stop';
/** Why a worker ended. `crash` and `out-of-memory` are ends that nobody asked for. */
export type ExitReason = RetireReason | KillReason | 'crash' | 'out-of-memory' | 'start-failure';

export type Phase =
  | { name: 'starting'; until: number }
  | { name: 'serving' }
  /** Stalled, and likely to be lost. A spare is started, and is surplus if the stall ends well. */
  | { name: 'at-risk' }
  /** Serves until its replacement is ready. That is not forked before `replaceAt`. */
  | { name: 'outgoing'; reason: RetireReason; replaceAt?: number }
  /** `until` is Infinity while it has requests that are within their deadlines, unless the supervisor is stopping. */
  | { name: 'draining'; reason: RetireReason; until: number }
  | { name: 'killed'; reason: KillReason };

export interface Member {
  readonly id: number;
  /** 0 to `workers - 1`. A replacement or a spare has that of the worker that it is for. */
  readonly slot: number;
  /** Which reload's code it runs. */
  readonly generation: number;
  readonly phase: Phase;
  /** It has served for a while, so its death says nothing about whether workers can start. */
  readonly isProven: boolean;
}

export interface Pool {
  readonly mode: 'running' | 'stopping' | 'stopped';
  readonly members: readonly Member[];
  readonly nextId: number;
  readonly generation: number;
  readonly isReloading: boolean;
  /** Start-up failures in a row. */
  readonly failures: number;
  /** No fork comes before this, after a failure. */
  readonly retryAt: number;
  /** When the forks made so far will have been paid for, at one for each `FORK_INTERVAL`. */
  readonly forkDebtUntil: number;
  /** The same for the replacements of interrupted workers, at one for each worker in `RENEWAL_INTERVAL`. */
  readonly renewalDebtUntil: number;
  readonly exitCode: number;
}

export interface PoolSettings {
  workers: number;
  startTimeout: number;
  drainTimeout: number;
  shed: ShedMode;
}

export type Input =
  | { type: 'tick' | 'reload' | 'stop' | 'abort' }
  | { type: 'ready' | 'proven' | 'at-risk' | 'recovered' | 'settled'; id: number }
  | { type: 'retire'; id: number; reason: RetireReason }
  | { type: 'kill'; id: number; reason: KillReason }
  /** `isOwnFault` is false for a kill from outside, which says nothing about the app. */
  | { type: 'exited'; id: number; isOwnFault: boolean };

export type Order =
  | { type: 'fork' | 'kill'; id: number }
  | { type: 'drain'; id: number; final: boolean }
  | { type: 'reloaded' | 'reload-failed' | 'gave-up' | 'stopped' };

const MOST_FAILURES = 5;
export const FORK_INTERVAL = 100;
export const RENEWAL_INTERVAL = 10_000;
const FIRST_BACK_OFF = 100;
const LONGEST_BACK_OFF = 10_000;

export const EMPTY_POOL: Pool = {
  mode: 'running',
  members: [],
  nextId: 1,
  generation: 0,
  isReloading: false,
  failures: 0,
  retryAt: -Infinity,
  forkDebtUntil: -Infinity,
  renewalDebtUntil: -Infinity,
  exitCode: 0,
};

/** The most worker processes that exist at once: each may have one replacement beside it. */
export function mostWorkers({ workers }: PoolSettings): number {
  return 2 * workers;
}

export function takesWork({ phase }: Member): boolean {
  return phase.name === 'serving' || phase.name === 'at-risk' || phase.name === 'outgoing';
}

function replaceAt({ phase }: Member): number {
  return (phase.name === 'outgoing' && phase.replaceAt) || 0;
}

/** Whether the pool has a full set of workers without this one, unless it is itself in good standing. */
export function isReplaced({ members }: Pool, { workers }: PoolSettings, id: number): boolean {
  return members.filter((each) => (each.id === id ? each.phase.name === 'serving' : takesWork(each))).length >= workers;
}

type Draft = { -readonly [K in keyof Pool]: Pool[K] };

class Turn {
  readonly pool: Draft;
  readonly orders: Order[] = [];
  readonly #settings: PoolSettings;
  readonly #time: number;

  constructor(pool: Pool, settings: PoolSettings, time: number) {
    this.pool = { ...pool };
    this.#settings = settings;
    this.#time = time;
  }

  apply(input: Input): void {
    const { pool } = this;
    if (input.type === 'stop') this.#stop();
    if (input.type === 'abort') {
      this.#stop();
      for (const member of pool.members) this.#kill(member, 'stop');
    }
    if (input.type === 'reload' && pool.mode === 'running') {
      Object.assign(pool, { generation: pool.generation + 1, isReloading: true, failures: 0, retryAt: -Infinity });
    }
    const member = 'id' in input && pool.members.find(({ id }) => id === input.id);
    if (!member) return;
    const { name } = member.phase;
    if (input.type === 'ready' && name === 'starting') this.#set(member, { name: 'serving' });
    if (input.type === 'at-risk' && name === 'serving') this.#set(member, { name: 'at-risk' });
    if (input.type === 'recovered' && name === 'at-risk') this.#set(member, { name: 'serving' });
    if (input.type === 'settled' && member.phase.name === 'draining') this.#set(member, this.#bounded(member.phase));
    if (input.type === 'retire' && takesWork(member)) this.#retire(member, input.reason);
    if (input.type === 'kill') this.#kill(member, input.reason);
    if (input.type === 'exited') this.#exited(member, input.isOwnFault);
    if (input.type === 'proven' && !member.isProven && name !== 'starting') {
      pool.members = pool.members.map((each) => (each === member ? { ...member, isProven: true } : each));
      pool.failures = 0;
    }
  }

  reconcile(): void {
    const { pool } = this;
    for (const member of pool.members) {
      const { phase } = member;
      if ('until' in phase && this.#time >= phase.until)
        this.#kill(member, phase.name === 'starting' ? 'start-timeout' : 'drain-timeout');
    }
    if (pool.mode === 'running') {
      this.#retireReplaced();
      this.#advanceReload();
      this.#fork();
    } else if (pool.mode === 'stopping' && pool.members.length === 0) {
      pool.mode = 'stopped';
      this.orders.push({ type: 'stopped' });
    }
  }

  #in(...names: Phase['name'][]): Member[] {
    return this.pool.members.filter(({ phase }) => names.includes(phase.name));
  }

  #set(member: Member, phase: Phase): void {
    this.pool.members = this.pool.members.map((each) => (each.id === member.id ? { ...each, phase } : each));
  }

  /** In a stream of hangs each new worker is soon interrupted too, and starting them would take most of the CPU. */
  #retire(member: Member, reason: RetireReason): void {
    const { pool } = this;
    // With `all`, nobody is served until the replacement is ready.
    if (reason !== 'interrupt' || this.#settings.shed === 'all') {
      this.#set(member, { name: 'outgoing', reason });
    } else if (member.phase.name !== 'outgoing') {
      const debt = Math.max(pool.renewalDebtUntil, this.#time) + RENEWAL_INTERVAL / this.#settings.workers;
      pool.renewalDebtUntil = Math.min(debt, this.#time + 2 * RENEWAL_INTERVAL);
      this.#set(member, { name: 'outgoing', reason, replaceAt: pool.renewalDebtUntil - RENEWAL_INTERVAL });
    }
  }

  #kill(member: Member, reason: KillReason): void {
    if (member.phase.name === 'killed') return;
    this.#set(member, { name: 'killed', reason });
    this.orders.push({ type: 'kill', id: member.id });
    if (reason === 'drain-timeout' && this.pool.mode === 'stopping') this.pool.exitCode = 1;
  }

  #bounded(phase: Phase & { name: 'draining' }): Phase {
    return { ...phase, until: Math.min(phase.until, this.#time + this.#settings.drainTimeout) };
  }

  #drain(member: Member, reason: RetireReason): void {
    const until = member.phase.name === 'draining' ? member.phase.until : Infinity;
    const phase = { name: 'draining', reason, until } as const;
    this.#set(member, reason === 'stop' ? this.#bounded(phase) : phase);
    this.orders.push({ type: 'drain', id: member.id, final: reason === 'stop' });
  }

  #stop(): void {
    if (this.pool.mode !== 'running') return;
    this.pool.mode = 'stopping';
    this.#failReload();
    for (const member of this.#in('starting')) this.#kill(member, 'stop');
    for (const member of this.#in('serving', 'at-risk', 'outgoing', 'draining')) this.#drain(member, 'stop');
  }

  #exited(member: Member, isOwnFault: boolean): void {
    const { pool } = this;
    pool.members = pool.members.filter((each) => each !== member);
    const { phase } = member;
    const hasFailed =
      phase.name === 'killed' ? phase.reason === 'start-timeout' : phase.name !== 'draining' && !member.isProven;
    if (!hasFailed || pool.mode !== 'running') return;
    if (isOwnFault) pool.failures++;
    pool.retryAt = this.#time + Math.min(LONGEST_BACK_OFF, FIRST_BACK_OFF * 2 ** Math.max(0, pool.failures - 1));
    if (isOwnFault && member.generation === pool.generation) this.#failReload();
    if (pool.failures < MOST_FAILURES || pool.members.some((each) => takesWork(each) && each.isProven)) return;
    this.orders.push({ type: 'gave-up' });
    pool.exitCode = 1;
    this.#stop();
  }

  #failReload(): void {
    if (!this.pool.isReloading) return;
    this.pool.isReloading = false;
    for (const member of this.pool.members) {
      if (member.phase.name === 'outgoing' && member.phase.reason === 'reload') this.#set(member, { name: 'serving' });
    }
    this.orders.push({ type: 'reload-failed' });
  }

  /** Retires workers only while a full set is left to take their work, and another is in their slot. */
  #retireReplaced(): void {
    const { generation } = this.pool;
    const serving = this.#in('serving');
    // Old code goes first, and then the newest, whose code is least warmed up.
    const surplus = serving.toSorted((a, b) => a.generation - b.generation || b.id - a.id);
    const leaving = [...this.#in('outgoing').sort((a, b) => replaceAt(a) - replaceAt(b)), ...surplus];
    const keepers = new Map(leaving.map((member) => [member.slot, member]));
    const replaced = leaving.filter((each) => keepers.get(each.slot) !== each);
    for (const member of replaced.slice(0, Math.max(0, leaving.length - this.#settings.workers))) {
      const { phase } = member;
      // New code that dies just after it listens must not have cost an old worker.
      if (
        phase.name === 'outgoing' &&
        phase.reason === 'reload' &&
        serving.some((each) => each.generation === generation && !each.isProven)
      )
        continue;
      this.#drain(member, phase.name === 'outgoing' ? phase.reason : 'surplus');
    }
  }

  #advanceReload(): void {
    const { pool } = this;
    if (!pool.isReloading) return;
    const old = this.#in('starting', 'serving', 'at-risk', 'outgoing').filter(
      ({ generation }) => generation !== pool.generation,
    );
    const next = old.find(({ phase }) => phase.name === 'serving');
    // New workers may be wearing out so quickly that one is always being replaced.
    if (old.length === 0 && pool.members.filter(takesWork).length >= this.#settings.workers) {
      pool.isReloading = false;
      this.orders.push({ type: 'reloaded' });
    } else if (next && this.#in('starting', 'outgoing').length === 0) {
      this.#set(next, { name: 'outgoing', reason: 'reload' });
    }
  }

  #fork(): void {
    const { pool } = this;
    const most = mostWorkers(this.#settings);
    // Its failure counts, and sets the back-off, when it has exited.
    if (pool.members.some(({ phase }) => phase.name === 'killed' && phase.reason === 'start-timeout')) return;
    const staying = pool.isReloading ? [] : pool.members.filter((member) => this.#time < replaceAt(member));
    const filled = new Set([...this.#in('starting', 'serving'), ...staying].map(({ slot }) => slot));
    for (let slot = 0; slot < this.#settings.workers && pool.members.length < most; slot++) {
      if (filled.has(slot)) continue;
      if (this.#time < pool.retryAt || pool.forkDebtUntil - this.#time > (most - 1) * FORK_INTERVAL) return;
      const id = pool.nextId++;
      const phase: Phase = { name: 'starting', until: this.#time + this.#settings.startTimeout };
      pool.members = [...pool.members, { id, slot, generation: pool.generation, phase, isProven: false }];
      pool.forkDebtUntil = Math.max(pool.forkDebtUntil, this.#time) + FORK_INTERVAL;
      this.orders.push({ type: 'fork', id });
    }
  }
}

/** Decides what one input means for the workers. Time passes through `tick` inputs. */
export function step(pool: Pool, settings: PoolSettings, input: Input, time: number): { pool: Pool; orders: Order[] } {
  const turn = new Turn(pool, settings, time);
  turn.apply(input);
  turn.reconcile();
  return { pool: turn.pool, orders: turn.orders };
}
