import { now } from '../shared/clock.ts';
import { type StallguardEvent, stamp } from '../shared/events.ts';
import type { Outcome } from '../shared/protocol.ts';
import type { ExitReason, Member } from './lifecycle.ts';
import type { Exit, WorkerProcess } from './worker-process.ts';

/** V8 aborts when its heap is full, and the collections that come before that are a stall. */
function isOutOfMemory({ code, signal }: Exit, wasStalled: boolean): boolean {
  return (signal === 'SIGABRT' || signal === 'SIGTRAP' || code === 134) && wasStalled;
}

export function exitReason({ phase }: Member, exit: Exit, wasStalled: boolean): ExitReason {
  if (phase.name === 'killed') return phase.reason;
  if (isOutOfMemory(exit, wasStalled)) return 'out-of-memory';
  if (phase.name === 'starting') return 'start-failure';
  // Libraries that clean up on a signal often raise it again to exit.
  const isOrderly =
    exit.error === undefined && (exit.signal === null || exit.signal === 'SIGTERM' || exit.signal === 'SIGINT');
  // A worker that has asked to go, as by `cluster.worker.disconnect()`, need not wait to be drained.
  const isLeaving = phase.name === 'draining' || (phase.name === 'outgoing' && phase.reason === 'signal' && !exit.code);
  return isLeaving && isOrderly ? phase.reason : 'crash';
}

function describeExit(reason: ExitReason, { code, signal, error }: Exit): string {
  const how = error ?? (signal ? `signal ${signal}` : `exit code ${code}`);
  switch (reason) {
    case 'out-of-memory':
      return `ran out of memory (${how})`;
    case 'start-failure':
      return `ended before it listened (${how})`;
    case 'start-timeout':
      return 'did not listen within startTimeout, and was killed';
    case 'drain-timeout':
      return 'did not exit within drainTimeout, and was killed';
    case 'crash':
      return signal === 'SIGKILL'
        ? 'was killed from outside, perhaps by the system for lack of memory'
        : `died (${how})`;
    default:
      return `was replaced (${reason})`;
  }
}

function describeOutcome({ answered, statuses, replayed, closed }: Outcome): string {
  return `${answered} answered ${statuses.join(' or ') || 503}, ${replayed > 0 ? `${replayed} replayed, ` : ''}${closed} closed`;
}

/** The log's line on a worker's end. */
export function reportExit(
  worker: WorkerProcess,
  reason: ExitReason,
  exit: Exit,
  hangTimeout: number,
): { cause: string; event: StallguardEvent } {
  const { clusterId, pid, killing, outcome } = worker;
  const cause = `worker ${clusterId} ${describeExit(reason, exit)}`;
  const action = `killed the worker (${outcome ? describeOutcome(outcome) : 'its connections were closed'})`;
  if (killing?.event.type === 'kill') return { cause, event: { ...killing.event, action } };
  if (reason === 'silent') {
    const elapsed = Math.round(now() - worker.heardAt);
    return { cause, event: stamp({ type: 'kill', elapsed, limit: hangTimeout, action }, clusterId, pid) };
  }
  const message = outcome && outcome.answered + outcome.closed > 0 ? `${cause}: ${describeOutcome(outcome)}` : cause;
  return { cause, event: stamp({ type: 'notice', message }, undefined) };
}
