// The safety checks before an interrupt. The probe calls this, so no regex.
import type { Frame } from '../shared/probe.ts';
import { HOOKS, isApp, isHarmless, isNode, isOneShotCaller, TASK_QUEUES } from './frames.ts';

/** The name of our `emit` on servers. It only passes an event on, so it counts as Node's. */
export const PASSING_EMIT = 'stallguardEmit';

/** How the running code was reached. */
export interface Origin {
  /** Our own call into a request's code, if one is on the stack. */
  entry?: {
    /** That request is the culprit. */
    isOwn: boolean;
    /** Code that may be another request's is beneath the call. */
    isCrossed: boolean;
    /** The call delivers an event of the request, such as `data`. */
    isEvent: boolean;
  };
  /** The culprit has given its result, so what runs in its context may be serving anyone. */
  isFinished: boolean;
  /** The outermost callback is an event of the culprit's own connection. */
  isOwnConnection: boolean;
  /** The outermost callback is a promise's. */
  isPromise: boolean;
  /** How many of the running callbacks, from the innermost outward, are in the culprit's context. */
  ownCallbacks: number;
}

/** Where the frames that deliver the culprit's own request begin. They are its own to lose. */
function ownDeliveryAt(frames: Frame[], origin: Origin, root: Frame | undefined): number {
  // We emit a request's events inside `AsyncLocalStorage.run`.
  const run = frames.findLastIndex((frame) => frame.name === 'run' && isNode(frame));
  if (origin.entry?.isEvent && run >= 0 && (origin.isOwnConnection || root?.file === TASK_QUEUES)) return run;
  return origin.isOwnConnection
    ? frames.findLastIndex((frame) => !isNode(frame) && frame.name !== PASSING_EMIT) + 1
    : frames.length;
}

/**
 * Whether unwinding these frames loses only the culprit's work. Every frame of Node's must be known to be harmless,
 * so a socket's or stream's delivery of data, a module being loaded and anything new all count as unsafe.
 */
export function canUnwind(frames: Frame[], origin: Origin): boolean {
  const { entry } = origin;
  if (entry && !entry.isOwn) return false;
  if (entry?.isCrossed) return false;
  if (!entry && origin.isFinished) return false;

  const root = frames.findLast((frame) => frame.file !== HOOKS);
  // A native callback with no frame of Node's beneath it is an addon's, and may be shared.
  if (root && !isNode(root) && !origin.isPromise) return false;

  // The code beneath a switch of context may be another request's. `queueMicrotask` has none beneath its own.
  const switches = frames.filter(
    ({ name }, depth) => name === 'runInAsyncScope' && frames[depth + 1]?.file !== TASK_QUEUES,
  );
  if (switches.length > 0 && !entry && origin.ownCallbacks <= switches.length) return false;

  for (const [depth, frame] of frames.slice(0, ownDeliveryAt(frames, origin, root)).entries()) {
    if (isHarmless(frame)) continue;
    if (!isOneShotCaller(frame)) return false;
    // With no app code above it, the frame is in the middle of its own work.
    if (!frames.slice(0, depth).some(isApp)) return false;
  }
  return true;
}
