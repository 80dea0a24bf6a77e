import { isMainThread } from 'node:worker_threads';
import { loadCluster } from '../node/cluster.ts';
import { Ledger } from '../shared/ledger.ts';
import { WORKER_ENV, type WorkerConfig } from '../shared/protocol.ts';

/** Set in any cluster's worker, and each of those has a channel. */
export const workerId: number | undefined = process.send && loadCluster().worker?.id;

const configured = isMainThread && workerId !== undefined && process.env[WORKER_ENV];

/** Set only in a worker of our own primary. */
export const config: WorkerConfig | undefined = configured ? JSON.parse(configured) : undefined;

export const ledger: Ledger = new Ledger();
