import { availableParallelism } from 'node:os';
import { type GuardOptions, readersOf, SUPERVISOR } from '../config/table.ts';
import type { Address } from '../config/values.ts';
import { DEFAULT_HANG_TIMEOUT } from '../shared/limits.ts';
import { type Read, readOptions } from '../shared/options.ts';
import { usableCpus } from './machine.ts';

type Given = Read<ReturnType<typeof readersOf<typeof SUPERVISOR>>>;
type Optional = 'admin' | 'logger' | 'watchPath';

export interface Settings extends Required<Omit<Given, Optional>>, Pick<Given, Optional> {
  /** From the command: the deadline of every request, and where the first slot's inspector listens. */
  guard?: GuardOptions;
  inspect?: Address;
}

function usualWorkers(): number {
  const { WEB_CONCURRENCY } = process.env;
  if (WEB_CONCURRENCY?.trim()) return SUPERVISOR.workers.read(WEB_CONCURRENCY, 'WEB_CONCURRENCY');
  return usableCpus(availableParallelism());
}

/** Checks the options, and throws on a bad one. */
export function readSettings(options: unknown): Settings {
  const given: Given = readOptions(options, readersOf(SUPERVISOR));
  return {
    workers: given.workers ?? usualWorkers(),
    maxRequests: Infinity,
    maxRequestsJitter: Math.floor((given.maxRequests ?? 0) / 10),
    maxMemory: Infinity,
    hangTimeout: DEFAULT_HANG_TIMEOUT,
    startTimeout: 60_000,
    drainTimeout: 10_000,
    shed: 'repeats',
    moveConnections: true,
    replay: false,
    sticky: false,
    watch: false,
    queueSize: 10_000,
    queueTimeout: 30_000,
    ...given,
  };
}
