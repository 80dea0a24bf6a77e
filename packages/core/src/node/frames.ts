// What the names of Node's own stack frames say about the code that is running.
// The probe calls this inside interrupted regular expressions, where running another one crashes V8.
import { type Frame, formatFrame } from '../shared/probe.ts';

/** The frames beneath `above`, innermost first. */
export function captureFrames(above: (...args: never[]) => void, limit: number): Frame[] {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const holder: { stack?: NodeJS.CallSite[] } = {};
  let sites: NodeJS.CallSite[];
  try {
    Error.stackTraceLimit = limit;
    Error.prepareStackTrace = (_error, found) => found;
    Error.captureStackTrace(holder, above);
    sites = holder.stack ?? [];
  } finally {
    Error.prepareStackTrace = prepareStackTrace;
    Error.stackTraceLimit = stackTraceLimit;
  }
  // The first is the inspector's expression, and async frames are not on the stack.
  return sites
    .slice(1)
    .filter((site) => !(site as unknown as { isAsync(): boolean }).isAsync())
    .map((site) => ({
      name: site.getFunctionName() ?? '',
      file: site.getFileName() ?? '',
      line: site.getLineNumber() ?? 0,
      column: site.getColumnNumber() ?? 0,
      start: `${site.getEnclosingLineNumber()}:${site.getEnclosingColumnNumber()}`,
    }));
}

export const isNode = (frame: Frame): boolean => frame.file.startsWith('node:');

export const isApp = (frame: Frame): boolean => frame.file !== '' && !isNode(frame);

const INNERMOST_FRAMES = 12;
const APP_FRAMES = 4;

/** The frames worth logging: the innermost, and from a deep stack also the app's calls at both ends of the rest. */
export function abridge(frames: Frame[]): Frame[] {
  // A recursion repeats the same few places.
  const places = [...new Map(frames.map((frame) => [formatFrame(frame), frame])).values()];
  if (places.length <= INNERMOST_FRAMES + 2 * APP_FRAMES) return places;
  const own = places.slice(INNERMOST_FRAMES).filter((frame) => isApp(frame) && !frame.file.includes('node_modules'));
  own.splice(APP_FRAMES, Math.max(0, own.length - 2 * APP_FRAMES));
  return [...places.slice(0, INNERMOST_FRAMES), ...own];
}

export const TASK_QUEUES = 'node:internal/process/task_queues';
export const HOOKS = 'node:internal/async_hooks';

/** Modules with no state that outlives a call, or whose state is repaired. */
const HARMLESS_MODULES = [
  HOOKS,
  TASK_QUEUES,
  'node:async_hooks',
  'node:buffer',
  'node:crypto',
  'node:diagnostics_channel',
  'node:domain',
  'node:events',
  'node:internal/async_context_frame',
  'node:internal/async_local_storage/',
  'node:internal/bootstrap/node',
  'node:internal/buffer',
  'node:internal/crypto/',
  'node:internal/encoding',
  'node:internal/errors',
  'node:internal/fixed_queue',
  'node:internal/per_context/',
  'node:internal/perf/utils',
  'node:internal/perf/performance',
  'node:internal/process/per_thread',
  'node:internal/promise_hooks',
  'node:internal/querystring',
  'node:internal/url',
  'node:internal/util',
  'node:internal/validators',
  'node:internal/vm',
  'node:path',
  'node:querystring',
  'node:url',
  'node:util',
  'node:vm',
];

/** Code that calls one callback and has nothing left to deliver after it: by module, then by function. */
const ONE_SHOT_CALLERS: Record<string, string[] | 'any'> = {
  'node:child_process': 'any',
  'node:dns': 'any',
  'node:fs': 'any',
  'node:internal/child_process': ['maybeClose', 'ChildProcess._handle.onexit', ''],
  'node:internal/dns/callback_resolver': 'any',
  'node:internal/fs/read/context': 'any',
  'node:internal/streams/destroy': ['emitCloseNT', 'emitErrorNT', 'emitErrorCloseNT'],
  'node:internal/streams/end-of-stream': 'any',
  'node:internal/streams/readable': ['endReadableNT'],
  'node:internal/streams/writable': ['finish', 'callFinishedCallbacks', ''],
  'node:internal/timers': ['processTimers', 'listOnTimeout', 'processImmediate'],
  'node:zlib': ['zlibBufferOnEnd'],
};

export function isHarmless(frame: Frame): boolean {
  return !isNode(frame) || HARMLESS_MODULES.some((prefix) => frame.file.startsWith(prefix));
}

export function isOneShotCaller({ file, name }: Frame): boolean {
  const names = ONE_SHOT_CALLERS[file];
  return names === 'any' || (names?.includes(name) ?? false);
}

/** Whether nothing is running but Node's loop over the ticks. */
export function isBetweenTicks(frames: Frame[]): boolean {
  return frames[0]?.name === 'processTicksAndRejections' && frames.every(isNode);
}

/** Whether `process.nextTick` may be called on top of these frames. `isBusy`: a callback is running or a tick is queued. */
export function canQueueTick(frames: Frame[], isBusy: boolean): boolean {
  if (frames.some(({ file, name }) => file === 'node:internal/fixed_queue' || name === 'emitInitNative')) return false;
  const at = frames.findIndex(({ file }) => file === TASK_QUEUES);
  if (at < 0 || frames.slice(0, at).some(isApp)) return true;
  // Otherwise Node may have just found its queue empty. A tick queued then would stop all ticks for good.
  return isBusy && frames[at]?.name === 'processTicksAndRejections';
}

/** Whether the app's code was called by a socket, a stream or anything else that has more to deliver. */
export function isDelivery(frames: Frame[]): boolean {
  const outermost = frames.findLastIndex(isApp);
  return outermost >= 0 && frames.slice(outermost).some((frame) => !isHarmless(frame) && !isOneShotCaller(frame));
}

/** Streams that belong to whoever made them, and pass on that one's context. */
const PRIVATE_STREAMS = [
  'node:_http_incoming',
  'node:_http_outgoing',
  'node:_http_server',
  'node:internal/fs/',
  'node:internal/readline/',
  'node:internal/streams/',
  'node:internal/webstreams/',
  'node:readline',
  'node:stream',
  'node:zlib',
];

/** These run each HTTP message in a context of its own, though a socket is beneath them. */
function hasOwnContext({ file, name }: Frame): boolean {
  if (file === 'node:_http_common') return name.startsWith('parserOn');
  return file === 'node:internal/http2/compat' || (file === 'node:_http_outgoing' && name === 'onFinish');
}

/** Whether the app's code was called by a socket, a pipe, a port or anything else that may serve many requests. */
export function isSharedDelivery(frames: Frame[]): boolean {
  const callers = frames.slice(frames.findLastIndex(isApp) + 1 || frames.length);
  // A stream that many write to, such as a log, calls them all back in the context of the first.
  if (callers[0]?.name === 'afterWrite') return true;
  const isPrivate = (frame: Frame): boolean =>
    isHarmless(frame) || isOneShotCaller(frame) || PRIVATE_STREAMS.some((prefix) => frame.file.startsWith(prefix));
  return !callers.every(isPrivate) && !frames.some(hasOwnContext);
}

/** Whether a response's `close` listeners are running. */
export function isClosingResponse(frames: Frame[]): boolean {
  return frames.some(({ file, name }) => file === 'node:_http_server' && name === 'emitCloseNT');
}
