import { AsyncLocalStorage, AsyncResource } from 'node:async_hooks';
import type { Watch } from './deadline/watch.ts';

/** Whose code is running. A handler's scope is its watch; its error handler gets a scope of its own. */
export interface Scope {
  readonly owner: Watch | undefined;
}

/** The scope of outgoing sockets, and of all that their callbacks start. They may be working for any request. */
export const SHARED: Scope = { owner: undefined };

/** The scope of a request or job. */
export interface OwnedScope extends Scope {
  readonly owner: Watch;
}

export const scopes: AsyncLocalStorage<Scope> = new AsyncLocalStorage();

const root = new AsyncResource('stallguard');

/** Runs `fn` outside every request's context, so that what it starts carries nobody's stores. */
export function detached<T>(fn: () => T): T {
  return root.runInAsyncScope(fn);
}

// Taken now, before a test's fake timers can replace it.
export const { nextTick } = process;
