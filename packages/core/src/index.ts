import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Http2ServerRequest, Http2ServerResponse } from 'node:http2';
import { createGuard } from './adapter.ts';
import type { Config, SuperviseOptions } from './config/table.ts';
import { core } from './core.ts';
import type { Deadline } from './main/deadline/facade.ts';
import type { Job } from './main/deadline/job.ts';
import type { DeadlineOptions } from './main/deadline/policy.ts';
import { plainHttp } from './main/deadline/servers.ts';
import type { Supervisor } from './primary/handle.ts';
import { readSettings } from './primary/options.ts';
import { runPrimary } from './primary/run.ts';
import { callable, type Duration } from './shared/options.ts';
import { routeMetrics } from './shared/route-metrics.ts';
import { breakerMetrics, counterMetrics, type ProcessStats, renderMetrics } from './shared/status.ts';

export type { SupervisorEvents, WorkerExit, WorkerInfo } from './primary/handle.ts';
export type { ExitReason } from './primary/lifecycle.ts';
export type { RouteStats } from './primary/reports/routes.ts';
export type { LineStats } from './primary/reports/stacks.ts';
export type { ClusterStats, WorkerStats } from './primary/stats.ts';
export { DeadlineExceededError } from './shared/error.ts';
export { CHANNEL, type Logger, type StallguardEvent } from './shared/events.ts';
export { toError } from './shared/log.ts';
export type { BreakerInfo } from './shared/shedding.ts';
export type { Config, Deadline, DeadlineOptions, Duration, ProcessStats, SuperviseOptions, Supervisor };

/**
 * Puts each request of a `node:http`, `node:https` or `node:http2` listener under a deadline.
 *
 * @example
 * http.createServer(withDeadline(3000, (req, res) => res.end('ok')));
 */
export function withDeadline<
  // These bounds keep a listener with overloads, such as GraphQL Yoga, from giving the types of its last.
  Req extends IncomingMessage | Http2ServerRequest = IncomingMessage,
  Res extends ServerResponse | Http2ServerResponse = ServerResponse,
>(
  timeout: Duration | false,
  listener: (req: Req & { deadline: Deadline }, res: Res) => unknown,
  options?: DeadlineOptions,
): (req: Req, res: Res) => void {
  const guard = createGuard<object>(plainHttp, timeout, options);
  callable(listener, 'listener');
  return function (this: unknown, req, res) {
    guard(req as IncomingMessage, res as ServerResponse, req, () =>
      listener.call(this, req as Req & { deadline: Deadline }, res),
    );
  };
}

/**
 * Runs `job` under a deadline. Resolves with its result, or rejects with `DeadlineExceededError` if it waits too long.
 * A job that blocks ends the process, or under `interrupt: true` rejects too.
 *
 * @example
 * await runWithDeadline('5s', ({ signal }) => handle(message, signal));
 */
export async function runWithDeadline<T>(
  timeout: Duration | false,
  job: Job<T>,
  options?: DeadlineOptions,
): Promise<T> {
  const policy = core.policy(timeout, options);
  callable(job, 'job');
  return core.runJob(policy, job);
}

/** The deadline of the request or job whose code is running. */
export function currentDeadline(): Deadline | undefined {
  return core.current();
}

/**
 * Runs this script again in each of several workers, and calls `main` in them. Returns the supervisor in the primary,
 * and nothing in a worker.
 *
 * @example
 * supervise({ workers: 4 }, () => { app.listen(3000); });
 */
export function supervise(options: SuperviseOptions, main: () => unknown): Supervisor | undefined {
  const settings = readSettings(options);
  callable(main, 'the second argument of supervise()');
  if (core.becomePrimary(settings.logger)) return runPrimary(settings);
  main();
  return undefined;
}

/** This process's counts and latest stalls. For a whole cluster, use the supervisor's `stats()`. */
export function stats(): ProcessStats {
  return core.stats();
}

/** This process's counts in the Prometheus text format. */
export function metrics(): string {
  const current = core.stats();
  const degraded = {
    name: 'degraded',
    help: '1 once JavaScript has been interrupted',
    value: Number(current.degraded),
  };
  return renderMetrics([
    ...counterMetrics(current),
    ...breakerMetrics(current),
    degraded,
    ...routeMetrics(core.figures()),
  ]);
}
