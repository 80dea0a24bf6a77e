// The watchdog thread's entry.
import { workerData } from 'node:worker_threads';
import { Sentinel } from './sentinel.ts';

new Sentinel(workerData).start();
