// Node keeps the state that an interrupt damages in private variables. The inspector can read them from the
// closures of public functions. Each is checked here, once; without them nothing is ever interrupted.
import { type AsyncLocalStorage, executionAsyncResource } from 'node:async_hooks';
import type { Session } from 'node:inspector';
import { clearImmediate, setImmediate } from 'node:timers';
import { types } from 'node:util';
import { loadInspector, scopeOf } from './scope.ts';

export interface Immediate {
  _destroyed: boolean;
  _onImmediate?: (() => void) | null;
  _idlePrev: Immediate | null;
  _idleNext: Immediate | null;
}

export interface TimerLink {
  _idleNext: TimerLink;
  hasRef(): boolean;
}

export interface Tick {
  callback: (...args: unknown[]) => void;
}

interface HookScope {
  async_wrap: { clearAsyncIdStack(): void };
  async_hook_fields: Uint32Array;
  async_id_fields: Float64Array;
  execution_async_resources: (object | undefined)[];
  executionAsyncResource_(index: number): object | undefined;
  active_hooks: { call_depth: number };
  kStackLength: number;
  kAsyncIdCounter: number;
  kDefaultTriggerAsyncId: number;
  require(id: string): { queueMicrotask: object };
}

interface TimerScope {
  binding: { toggleTimerRef(ref: boolean): void };
  immediateInfo: Uint32Array;
  timeoutInfo: Int32Array;
  kCount: number;
  immediateQueue: { head: Immediate | null; tail: Immediate | null };
  timerListMap: Record<string, TimerLink>;
  Timeout: new () => NodeJS.Timeout;
  /** From Node 22 on. */
  AsyncContextFrame?: { set(frame: undefined): void };
}

interface TickScope {
  queue: { shift(): Tick | null; push(tick: Tick): void; tail?: { list: (Tick | undefined)[]; bottom: number } };
}

export interface Internals {
  session: Session;
  /** The address of the inspector's port, when it is open. */
  inspectorUrl(): string | undefined;
  hooks: HookScope;
  timers: TimerScope;
  ticks: TickScope;
  Immediate: new () => Immediate;
}

/** Throws when the inspector is missing or denied, or when Node's insides have changed. */
export function openInternals(): Internals {
  const inspector = loadInspector();
  const session = new inspector.Session();
  session.connect();
  const immediate = setImmediate(() => {});
  clearImmediate(immediate);

  const hooks = scopeOf<HookScope>(session, executionAsyncResource, {
    async_wrap: 'object',
    async_hook_fields: 'object',
    async_id_fields: 'object',
    execution_async_resources: 'object',
    executionAsyncResource_: 'function',
    active_hooks: 'object',
    kStackLength: 'number',
    kAsyncIdCounter: 'number',
    kDefaultTriggerAsyncId: 'number',
    require: 'function',
  });
  const timers = scopeOf<TimerScope>(session, immediate.constructor, {
    binding: 'object',
    immediateInfo: 'object',
    timeoutInfo: 'object',
    kCount: 'number',
    immediateQueue: 'object',
    timerListMap: 'object',
    Timeout: 'function',
  });
  const { queueMicrotask } = hooks.require('internal/process/task_queues');
  const ticks = scopeOf<TickScope>(session, queueMicrotask, { queue: 'object' });
  const methods = [hooks.async_wrap.clearAsyncIdStack, timers.binding.toggleTimerRef, ticks.queue.shift];
  if (methods.includes(undefined as never)) throw new Error('this Node lacks a method that a repair needs');

  return { session, inspectorUrl: inspector.url, hooks, timers, ticks, Immediate: immediate.constructor as never };
}

/** The async resources whose callbacks are running, outermost first. */
export function runningResources({ hooks }: Internals): object[] {
  const resources: object[] = [];
  for (let i = 0; i < (hooks.async_hook_fields[hooks.kStackLength] as number); i++) {
    resources.push(hooks.execution_async_resources[i] ?? hooks.executionAsyncResource_(i) ?? {});
  }
  return resources;
}

/** Node keeps a resource's owner and context under symbols that it does not export. */
export function symbolValues(resource: object): unknown[] {
  return Object.getOwnPropertySymbols(resource).map((key) => Reflect.get(resource, key));
}

/** The store that an async resource took from `storage`: in a map from Node 24 on, and under a symbol before. */
export function storeOf<T>(
  resource: object,
  storage: AsyncLocalStorage<T> & { kResourceStore?: symbol },
): T | undefined {
  if (storage.kResourceStore) return Reflect.get(resource, storage.kResourceStore);
  return symbolValues(resource).find(types.isMap)?.get(storage) as T | undefined;
}

export function runningTick(internals: Internals): Tick | undefined {
  const [root] = runningResources(internals);
  return root && 'callback' in root && 'args' in root ? (root as Tick) : undefined;
}

/** The tick that is first in the queue. */
export function queuedTick({ ticks: { queue } }: Internals): Tick | undefined {
  return queue.tail?.list?.[queue.tail.bottom];
}

export function isInterval(resource: object | undefined): boolean {
  return resource !== undefined && '_repeat' in resource && resource._repeat !== null;
}

export function isOneShotTimer(resource: object): boolean {
  return '_onImmediate' in resource || ('_repeat' in resource && !isInterval(resource));
}

/** Goes up with every `nextTick`. */
export function lastAsyncId({ hooks }: Internals): number {
  return hooks.async_id_fields[hooks.kAsyncIdCounter] as number;
}
