import type { ExitReason, Member } from './lifecycle.ts';
import type { Exit } from './worker-process.ts';

/** V8 aborts when its heap is full. So does a failed check in Node, but that is rare, and comes with a small heap. */
function isOutOfMemory({ code, signal }: Exit, wasHeapFull: boolean): boolean {
  return (signal === 'SIGABRT' || signal === 'SIGTRAP' || code === 134) && wasHeapFull;
}

export function exitReason({ phase }: Member, exit: Exit, wasHeapFull: boolean): ExitReason {
  if (phase.name === 'killed') return phase.reason;
  if (isOutOfMemory(exit, wasHeapFull)) return 'out-of-memory';
  if (phase.name === 'starting') return 'start-failure';
  // Libraries that clean up on a signal often raise it again to exit.
  const isOrderly =
    exit.error === undefined && (exit.signal === null || exit.signal === 'SIGTERM' || exit.signal === 'SIGINT');
  return phase.name === 'draining' && isOrderly ? phase.reason : 'crash';
}

export function describeExit(reason: ExitReason, { code, signal, error }: Exit): string {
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
