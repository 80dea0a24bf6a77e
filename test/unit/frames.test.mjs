// Stacks that probes land on too rarely for a test with a real process to meet them.
import { expect, test } from 'vitest';
import { abridge, canQueueTick } from '../../packages/core/src/node/frames.ts';
import { canUnwind } from '../../packages/core/src/node/unwinding.ts';
import { SiteFinder } from '../../packages/core/src/sentinel/site.ts';
import { loadWithSwitches } from './removal.mjs';

const stack = (...frames) => frames.map((frame) => ({ name: frame.split('@')[0], file: frame.split('@')[1] }));
const TICKS = 'processTicksAndRejections@node:internal/process/task_queues';
const NEXT_TICK = 'nextTick@node:internal/process/task_queues';
const MICROTASK = 'runMicrotask@node:internal/process/task_queues';
const APP = 'handler@/app.js';
const EMIT = 'emit@node:events';
const TIMER = 'listOnTimeout@node:internal/timers';
const FLOW = 'flow@node:internal/streams/readable';
const PARSER = 'parserOnHeadersComplete@node:_http_common';
const INCOMING = 'parserOnIncoming@node:_http_server';
const RUN = 'run@node:async_hooks';
const SWITCH = 'runInAsyncScope@node:async_hooks';
const TRAMPOLINE = 'callbackTrampoline@node:internal/async_hooks';

const TICK_CASES = [
  [[APP, TICKS], false, true],
  [[TIMER], false, true],
  [[TICKS], true, true],
  [[TICKS], false, false],
  [['processPromiseRejections@node:internal/process/promises', TICKS], false, false],
  [[NEXT_TICK, APP], true, false],
  [['push@node:internal/fixed_queue', APP], true, false],
  [['init@/tracer.js', 'emitInitNative@node:internal/async_hooks', NEXT_TICK, APP], true, false],
];

test.each(TICK_CASES)(
  'queueing a tick on %j, with a callback running or queued: %s, is safe: %s',
  (frames, isBusy, expected) => {
    expect(canQueueTick(stack(...frames), isBusy)).toBe(expected);
  },
);

const CALL = { entry: { isOwn: true } };
const EVENT = { entry: { isOwn: true, isEvent: true } };
const OWN = { isOwnConnection: true };

const UNWINDING_CASES = [
  ['a timer', true, [APP, TIMER]],
  ['a timer under async hooks', true, [APP, TIMER, TRAMPOLINE]],
  ["Node's loop over the ticks", true, [TICKS]],
  ['a promise between two callbacks', true, []],
  ['the timer list at its own work', false, [TIMER]],
  ['a timer being set', false, ['insert@node:internal/timers', 'setTimeout@node:timers', APP, TICKS]],
  ['a write to a stream', false, ['writeOrBuffer@node:internal/streams/writable', APP, TICKS]],
  ["a stream's delivery", false, [APP, EMIT, FLOW, TICKS]],
  ['a module being loaded', false, [APP, 'Module._compile@node:internal/modules/cjs/loader', APP, TICKS]],
  ['an unknown part of Node', false, [APP, 'future@node:something_new']],
  ["an addon's callback", false, [APP]],
  ["an addon's callback under async hooks", false, [APP, TRAMPOLINE]],
  ["a promise's callback", true, [APP], { isPromise: true }],

  ['our call into the culprit', true, [APP, RUN, TICKS], CALL],
  ['our call into another request', false, [APP, RUN, TICKS], { entry: { isOwn: false } }],
  ["our call from another request's code", false, [APP, RUN, APP, TICKS], { entry: { isOwn: true, isCrossed: true } }],
  ['work that outlives its request', false, [APP, TIMER], { isFinished: true }],
  ['the rest of our call, after the answer', true, [APP, RUN, TICKS], { ...CALL, isFinished: true }],

  ["the culprit's own parser", true, [APP, EMIT, INCOMING, PARSER], OWN],
  ['its own parser, under our `emit` on servers', true, [APP, INCOMING, 'stallguardEmit@/core.js', PARSER], OWN],
  ["another connection's parser", false, [APP, PARSER]],
  ["a stream's delivery above its own parser", false, [APP, FLOW, APP, INCOMING, PARSER], OWN],
  ['its own body, in a tick', true, [APP, RUN, APP, FLOW, TICKS], EVENT],
  ['its own body, from its own parser', true, [APP, RUN, APP, FLOW, APP, PARSER], { ...EVENT, ...OWN }],
  ["its own body, from another's socket", false, [APP, RUN, APP, FLOW, 'onStreamRead@node:internal/stream'], EVENT],
  ['a call that is no event, from a stream', false, [APP, RUN, APP, FLOW, TICKS], CALL],
  ['an event whose call is not on the stack', false, [APP, FLOW, TICKS], EVENT],
  ['an event of its own parser whose call is not on the stack', true, [APP, INCOMING, PARSER], { ...EVENT, ...OWN }],
  ['a stream above its own event', false, [APP, FLOW, APP, RUN, FLOW, TICKS], EVENT],
  ["its own event, above a `run` of the app's", true, [APP, RUN, FLOW, 'run@/app.js', TICKS], EVENT],

  ['a switch from an unknown context', false, [APP, SWITCH, APP, TIMER]],
  ['a switch within its own context', true, [APP, SWITCH, APP, TIMER], { ownCallbacks: 2 }],
  ['a switch inside our call', true, [APP, SWITCH, APP, RUN, TICKS], CALL],
  ['a queued microtask', true, [APP, SWITCH, MICROTASK]],
  ['no switch and no known callback', true, [APP, TICKS], { ownCallbacks: 0 }],
].map(([name, expected, frames, origin]) => [name, expected, stack(...frames), { ownCallbacks: 1, ...origin }]);

test.each(UNWINDING_CASES)('unwinding %s is safe: %s', (_name, expected, frames, origin) => {
  expect(canUnwind(frames, origin)).toBe(expected);
});

test('no check before queueing a tick can be removed unnoticed', async () => {
  const { source, switches } = await loadWithSwitches('node/frames.ts', { only: ['canQueueTick'] });
  const trials = TICK_CASES.map(
    ([frames, isBusy, expected]) =>
      () =>
        expect(source.canQueueTick(stack(...frames), isBusy)).toBe(expected),
  );
  expect(switches.names.length).toBeGreaterThan(10);
  expect(switches.unnoticed(trials)).toEqual([]);
});

test('no check before an interrupt can be removed unnoticed', async () => {
  const { source, switches } = await loadWithSwitches('node/unwinding.ts');
  const trials = UNWINDING_CASES.map(
    ([, expected, frames, origin]) =>
      () =>
        expect(source.canUnwind(frames, origin)).toBe(expected),
  );
  expect(switches.names.length).toBeGreaterThan(40);
  expect(switches.unnoticed(trials)).toEqual([]);
});

const calls = (file, count) => Array.from({ length: count }, (_, line) => ({ name: 'f', file, line, column: 1 }));

test('a stack of up to twenty places is logged whole', () => {
  const frames = calls('node:events', 20);
  expect(abridge(frames)).toEqual(frames);
});

test('a recursion is logged once, with its caller', () => {
  const [cycle, caller] = [calls('/walk.js', 2), calls('/app.js', 1)];
  expect(abridge([...Array(500).fill(cycle).flat(), ...caller])).toEqual([...cycle, ...caller]);
});

test("a deep stack keeps its innermost frames, and the app's calls at both ends of the rest", () => {
  const [library, app] = [calls('/node_modules/parser/index.js', 30), calls('/app.js', 11)];
  const frames = [...library, ...calls('', 2), ...app, ...calls('node:events', 3)];
  expect(abridge(frames)).toEqual([...library.slice(0, 12), ...app.slice(0, 4), ...app.slice(-4)]);
});

test("a deep stack with few of the app's calls keeps them all", () => {
  const [library, app] = [calls('/node_modules/parser/index.js', 30), calls('/app.js', 6)];
  expect(abridge([...library, ...app])).toEqual([...library.slice(0, 12), ...app]);
});

test.each([
  ['the way there was seen first', ['router', 'loop route router', 'loop route router'], 'loop'],
  ['it calls others', ['a loop route', 'b loop route', 'a loop route', 'a loop route'], 'loop'],
  ['it has just moved on', ['loop route', 'loop route', 'other route'], 'route'],
])('the site of a stall, where %s', (_name, stacks, expected) => {
  const finder = new SiteFinder();
  for (const each of stacks) finder.add(each.split(' ').map((name) => ({ name, file: '/app.js', start: name })));
  expect(finder.site.key).toBe(`/app.js:${expected}`);
});
