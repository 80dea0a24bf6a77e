import { AsyncLocalStorage, AsyncResource } from 'node:async_hooks';
import type { RequestSlot } from '../../shared/slots.ts';

/** A request or a job. */
export interface Owner {
  readonly slot: RequestSlot | undefined;
  readonly hasClient: boolean;
}

/** Whose code is running. A handler's scope is its watch; its error handler gets a scope of its own. */
export interface Scope {
  readonly owner: Owner | undefined;
}

/** The scope of outgoing sockets, and of all that their callbacks start. They may be working for any request. */
export const SHARED: Scope = { owner: undefined };

/** The scope of a request or job. */
export interface OwnedScope extends Scope {
  readonly owner: Owner;
}

export const scopes: AsyncLocalStorage<Scope> = new AsyncLocalStorage();

const root = new AsyncResource('stallguard');

/** Runs `fn` outside every request's context, so that what it starts carries nobody's stores. */
export function detached<T>(fn: () => T): T {
  return root.runInAsyncScope(fn);
}

// Taken now, before a test's fake timers can replace it.
export const { nextTick } = process;
