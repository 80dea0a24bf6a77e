// One process has one ledger, one sentinel and one context, however many copies of this package it loads.
// The first copy to load does the work, and the others call it through this object. Only add to its shape.
import type { ServerResponse } from 'node:http';
import { setImmediate } from 'node:timers';
import { scopes } from './main/context.ts';
import { claim, gate, runStep } from './main/deadline/chain.ts';
import type { Deadline } from './main/deadline/facade.ts';
import type { Late } from './main/deadline/framework.ts';
import { guard } from './main/deadline/guard.ts';
import { type Job, runJob } from './main/deadline/job.ts';
import { Policy } from './main/deadline/policy.ts';
import { watchOf } from './main/deadline/request.ts';
import { latestStalls, noticeOnce, setDefaultLogger } from './main/report.ts';
import { start } from './main/runtime.ts';
import { noteOptions, trackStanding } from './main/standalone.ts';
import { config, ledger, workerId } from './main/state.ts';
import type { Logger } from './shared/events.ts';
import { refuse } from './shared/options.ts';
import type { ProcessStats } from './shared/status.ts';

let isPrimary = false;
let isStartDue = false;

const own = {
  /** In a worker of our primary, takes over `listen()`. It must come before the app's first call of that. */
  join(): void {
    if (config) start();
  },

  policy(timeout: unknown, options: unknown): Policy {
    const policy = Policy.read(timeout, options);
    if (policy.logger) setDefaultLogger(policy.logger);
    noteOptions(policy);
    own.join();
    // Not yet: a script that calls `supervise()` next becomes the primary, which needs no sentinel.
    if (!isStartDue) setImmediate(() => isPrimary || start()).unref();
    isStartDue = true;
    return policy;
  },

  guard: ((policy, req, res, framework, subject, next) => {
    start();
    guard(policy, req, res, framework, subject, next);
  }) as typeof guard,

  runJob<T>(policy: Policy, job: Job<T>): Promise<T> {
    start();
    return runJob(policy, job);
  },

  current: (): Deadline | undefined => scopes.getStore()?.owner?.deadline,

  claim,
  gate,
  runStep,
  lateOf: (res: ServerResponse): Late | undefined => watchOf(res)?.late,
  unref: (res: ServerResponse): void => watchOf(res)?.releaseProcess(),

  stats(): ProcessStats {
    const counters = ledger.counters();
    return { ...counters, degraded: counters.interrupts > 0, stalls: [...latestStalls] };
  },

  /** False in a worker, ours or another manager's, which is to run the app itself. */
  becomePrimary(logger: Logger | undefined): boolean {
    own.join();
    if (workerId !== undefined) {
      if (!config)
        noticeOnce("this process is another manager's worker, so it runs standalone and forks nothing", logger);
      return false;
    }
    if (isPrimary) refuse('supervise() can be called only once in a process');
    isPrimary = true;
    return true;
  },
};

const KEY = Symbol.for('stallguard.core');

if (!(KEY in globalThis)) {
  Object.defineProperty(globalThis, KEY, { value: own });
  trackStanding();
}

export const core: typeof own = Reflect.get(globalThis, KEY);
