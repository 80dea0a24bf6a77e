// Node keeps the state that an interrupt damages in private variables. The inspector can read them from the
// closures of public functions. Each is checked here, once; without them nothing is ever interrupted.
import { type AsyncLocalStorage, executionAsyncResource } from 'node:async_hooks';
import type { Session } from 'node:inspector';
import { clearImmediate, setImmediate } from 'node:timers';
import { types } from 'node:util';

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

/** A session on its own thread answers before `post` returns. */
function call<T>(session: Session, method: string, params: object): T {
  let answer: unknown;
  session.post(method, params, (error, result) => {
    answer = error ?? result;
  });
  if (answer instanceof Error) throw answer;
  return answer as T;
}

function scopeOf<T>(session: Session, fn: object, shape: Record<Exclude<keyof T, 'AsyncContextFrame'>, string>): T {
  const key = Symbol.for('stallguard.scope');
  const expression = `globalThis[Symbol.for('${key.description}')]`;
  const objectGroup = 'stallguard';
  const box: { fn: object; scope?: Record<string, unknown> } = { fn };
  Object.defineProperty(globalThis, key, { value: box, configurable: true });
  try {
    type Remote = { objectId: string };
    const { result } = call<{ result: Remote }>(session, 'Runtime.evaluate', {
      expression: `${expression}.fn`,
      objectGroup,
    });
    const { internalProperties } = call<{ internalProperties: { name: string; value: Remote }[] }>(
      session,
      'Runtime.getProperties',
      { objectId: result.objectId, ownProperties: true },
    );
    call(session, 'Runtime.callFunctionOn', {
      objectId: internalProperties.find(({ name }) => name === '[[Scopes]]')?.value.objectId,
      functionDeclaration: `function () { ${expression}.scope = this[0].object }`,
    });
  } finally {
    Reflect.deleteProperty(globalThis, key);
    call(session, 'Runtime.releaseObjectGroup', { objectGroup });
  }
  for (const [name, type] of Object.entries(shape)) {
    if (typeof box.scope?.[name] !== type) throw new Error(`this Node has no ${name}`);
  }
  return box.scope as T;
}

/** Throws when the inspector is missing or denied, or when Node's insides have changed. */
export function openInternals(): Internals {
  // Not an import, which throws at load time on a Node built without the inspector.
  const inspector = process.getBuiltinModule('node:inspector');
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
