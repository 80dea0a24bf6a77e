import cluster from 'node:cluster';
import { isMainThread } from 'node:worker_threads';
import { Ledger } from '../shared/ledger.ts';
import { WORKER_ENV, type WorkerConfig } from '../shared/protocol.ts';

const configured = isMainThread && cluster.isWorker && process.env[WORKER_ENV];

/** Set only in a worker of our own primary. */
export const config: WorkerConfig | undefined = configured ? JSON.parse(configured) : undefined;

export const workerId: number | undefined = cluster.worker?.id;

export const ledger: Ledger = new Ledger();
