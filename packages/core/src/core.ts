// One process has one runtime, however many copies of this package it loads. The first copy to load makes it, and the
// others call it through this object.
import { subscribe } from 'node:diagnostics_channel';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { setImmediate } from 'node:timers';
import { isMainThread } from 'node:worker_threads';
import type { GuardOptions } from './config/table.ts';
import { blameOn, gate, runStep } from './main/deadline/chain.ts';
import type { Deadline } from './main/deadline/facade.ts';
import type { Framework, Late } from './main/deadline/framework.ts';
import { guard } from './main/deadline/guard.ts';
import { type Job, runJob } from './main/deadline/job.ts';
import type { Policy } from './main/deadline/policy.ts';
import { watchOf } from './main/deadline/request.ts';
import { interceptRequests } from './main/deadline/servers.ts';
import { watchIn } from './main/deadline/watch.ts';
import { scopes } from './main/loop/context.ts';
import { type ProcessRole, Runtime } from './main/runtime.ts';
import { loadCluster } from './node/cluster.ts';
import { loadOutside, realGlobal } from './node/realm.ts';
import { DeadlineExceededError } from './shared/error.ts';
import type { Logger } from './shared/events.ts';
import type { Figures } from './shared/figures.ts';
import { refuse } from './shared/options.ts';
import { WORKER_ENV } from './shared/protocol.ts';
import type { ProcessStats } from './shared/status.ts';
import { VERSION, versionClash } from './shared/version.ts';

function readRole(): ProcessRole {
  // Each cluster's worker has a channel, and without one there is no need to load `node:cluster`.
  const workerId = process.send && loadCluster().worker?.id;
  const config = isMainThread && workerId !== undefined && process.env[WORKER_ENV];
  return { workerId, config: config ? JSON.parse(config) : undefined };
}

class Core {
  readonly version: string = VERSION;
  readonly blameOn: typeof blameOn = blameOn;
  readonly gate: typeof gate = gate;
  readonly runStep: typeof runStep = runStep;
  readonly lateOf = (res: ServerResponse): Late | undefined => watchOf(res)?.late;
  readonly routed = (res: ServerResponse, pattern: string): void => watchOf(res)?.routed(pattern);
  readonly unref = (res: ServerResponse): void => watchOf(res)?.releaseProcess();
  readonly #runtime = new Runtime(readRole());
  #isPrimary = false;
  #isStartDue = false;
  #guardsServers = false;

  constructor() {
    this.#runtime.standalone?.track(this.#runtime.sockets);
  }

  /** In a worker of our primary, takes over `listen()`. It must come before the app's first call of that. */
  join(): void {
    if (this.#runtime.isSupervised) this.#runtime.start();
  }

  policy(timeout: unknown, options: unknown): Policy {
    const policy = this.#runtime.policy(timeout, options);
    this.join();
    // Not yet: a script that calls `supervise()` next becomes the primary, which needs no sentinel.
    if (!this.#isStartDue) setImmediate(() => this.#isPrimary || this.#runtime.start()).unref();
    this.#isStartDue = true;
    return policy;
  }

  guard<S>(
    policy: Policy,
    req: IncomingMessage,
    res: ServerResponse,
    framework: Framework<S>,
    subject: S,
    next: () => void,
  ): void {
    this.#runtime.start();
    guard(this.#runtime, policy, req, res, framework, subject, next);
  }

  /** What the command that started this worker was given for every request. */
  get commandOptions(): GuardOptions | undefined {
    return this.#runtime.role.config?.guard;
  }

  /** `plan` makes the policies, and returns the way to choose a request's. Only the first call counts. */
  guardServers(plan: (policyOf: Core['policy']) => (req: IncomingMessage) => Policy | undefined): void {
    if (this.#guardsServers) return;
    this.#guardsServers = true;
    const choose = plan((timeout, options) => this.#runtime.policy(timeout, options));
    // A preload also runs in npm, in the primary and in the app's children, which need no sentinel.
    subscribe('tracing:net.server.listen:asyncStart', () => this.#isPrimary || this.#runtime.start());
    interceptRequests((req, res, framework, deliver) => {
      const policy = !this.#isPrimary && choose(req);
      if (policy) this.guard(policy, req, res, framework, req, deliver);
      else deliver();
    });
  }

  /** Frameworks test errors with `instanceof Error`, which holds only within one context. */
  useErrorClass(errorClass: typeof DeadlineExceededError): void {
    this.#runtime.errorClass = errorClass;
  }

  runJob<T>(policy: Policy, job: Job<T>): Promise<T> {
    this.#runtime.start();
    return runJob(this.#runtime, policy, job);
  }

  current(): Deadline | undefined {
    return watchIn(scopes.getStore())?.deadline;
  }

  stats(): ProcessStats {
    const { ledger, reporter, door } = this.#runtime;
    const counters = ledger.counters();
    return {
      ...counters,
      ...structuredClone(door.stats),
      degraded: counters.interrupts > 0,
      stalls: [...reporter.stalls],
    };
  }

  figures(): Figures[] {
    return this.#runtime.ledger.rows.used().flatMap((row) => (row.version > 0 ? row.figures : []));
  }

  /** False in a worker, ours or another manager's, which is to run the app itself. */
  becomePrimary(logger: Logger | undefined): boolean {
    const { role, isSupervised, reporter } = this.#runtime;
    this.join();
    if (role.workerId !== undefined) {
      if (!isSupervised)
        reporter.noticeOnce(
          "this process is another manager's worker, so it runs standalone and forks nothing",
          logger,
        );
      return false;
    }
    if (this.#isPrimary) refuse('supervise() can be called only once in a process');
    this.#isPrimary = true;
    return true;
  }
}

const KEY = Symbol.for('stallguard.core');

const isSandboxed = realGlobal !== globalThis;

// A test file's context is torn down after it, and the runtime serves the next file too.
if (isSandboxed && !(KEY in realGlobal)) loadOutside('./index.cjs');
if (!(KEY in realGlobal)) Object.defineProperty(realGlobal, KEY, { value: new Core() });

export const core: Core = Reflect.get(realGlobal, KEY);

if (core.version !== VERSION)
  throw new Error(
    `${versionClash('this copy', 'one that the process loaded first', core.version)}: install a single version`,
  );

if (isSandboxed) core.useErrorClass(DeadlineExceededError);
