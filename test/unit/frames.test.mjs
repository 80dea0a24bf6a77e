// Stacks that probes land on too rarely for a test with a real process to meet them.
import { expect, test } from 'vitest';
import { canQueueTick } from '../../packages/core/src/node/frames.ts';
import { canUnwind } from '../../packages/core/src/node/unwinding.ts';

const stack = (...frames) => frames.map((frame) => ({ name: frame.split('@')[0], file: frame.split('@')[1] }));
const TICKS = 'processTicksAndRejections@node:internal/process/task_queues';
const APP = 'handler@/app.js';

test.each([
  [[APP, TICKS], false, true],
  [[TICKS], true, true],
  [[TICKS], false, false],
  [['processPromiseRejections@node:internal/process/promises', TICKS], false, false],
  [['push@node:internal/fixed_queue', 'nextTick@node:internal/process/task_queues', APP], true, false],
])('queueing a tick on %j, with a callback running or queued: %s, is safe: %s', (frames, isBusy, expected) => {
  expect(canQueueTick(stack(...frames), isBusy)).toBe(expected);
});

test.each([
  [[APP, 'listOnTimeout@node:internal/timers'], true],
  [['insert@node:internal/timers', 'setTimeout@node:timers', APP, TICKS], false],
  [['writeOrBuffer@node:internal/streams/writable', APP, TICKS], false],
  [[APP, 'emit@node:events', 'flow@node:internal/streams/readable', TICKS], false],
  [[APP, 'Module._compile@node:internal/modules/cjs/loader', APP, TICKS], false],
  [[APP, 'parserOnHeadersComplete@node:_http_common'], false],
  [[APP, 'future@node:something_new'], false],
  [[APP], false],
])('unwinding %j is safe: %s', (frames, expected) => {
  expect(canUnwind(stack(...frames), { ownCallbacks: 1 })).toBe(expected);
});
