import type { EventEmitter } from 'node:events';
import type { ExitReason } from './lifecycle.ts';
import type { ClusterStats } from './stats.ts';

export interface WorkerInfo {
  /** Its `cluster.worker.id`. */
  id: number;
  pid: number;
}

export interface WorkerExit extends WorkerInfo {
  reason: ExitReason;
  code: number | null;
  signal: NodeJS.Signals | null;
  /** The message of the uncaught error, if there was one. */
  error?: string;
}

export interface SupervisorEvents {
  /** The first full set of workers is listening. */
  ready: [];
  'worker-fork': [WorkerInfo];
  'worker-ready': [WorkerInfo];
  'worker-exit': [WorkerExit];
  /** Every worker has ended. */
  stopped: [{ exitCode: number }];
}

export interface Supervisor extends EventEmitter<SupervisorEvents> {
  stats(): ClusterStats;
  /** Replaces the workers one at a time. Rejects, and the old ones serve on, if the new code does not start. */
  reload(): Promise<void>;
  /** Stops listening and drains the workers. It does not end the primary. */
  stop(): Promise<void>;
}
