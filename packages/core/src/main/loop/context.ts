// Whose code is running, as the async context says.
import { AsyncLocalStorage, AsyncResource } from 'node:async_hooks';
import { contextFrames } from '../../node/context-frames.ts';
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
  /** The frame in which it last ran, and the one that this was copied from. */
  frame?: object;
  outerFrame?: object;
}

export const scopes: AsyncLocalStorage<Scope> = new AsyncLocalStorage();

/** The context of no request. */
export const root: AsyncResource = new AsyncResource('stallguard');

/** Runs `fn` outside every request's context, so that what it starts carries nobody's stores. */
export function detached<T>(fn: () => T): T {
  return root.runInAsyncScope(fn);
}

/** As `scopes.enterWith`, but a scope that is entered again from the same context needs no new frame. */
export function enterScope(scope: OwnedScope): void {
  const outer = contextFrames?.current();
  if (scope.frame && (outer === scope.outerFrame || outer === scope.frame)) return contextFrames?.set(scope.frame);
  scopes.enterWith(scope);
  scope.outerFrame = outer;
  scope.frame = contextFrames?.current();
}

/** As `scopes.run`, which makes one frame to enter and another to leave. */
export function runInScope<R>(scope: OwnedScope, fn: () => R): R {
  if (!contextFrames) return scopes.run(scope, fn);
  const outer = contextFrames.current();
  const outerScope = scopes.getStore();
  enterScope(scope);
  const { frame } = scope;
  try {
    return fn();
  } finally {
    // If `fn` has called `enterWith` on another storage, going back to the outer frame would undo that.
    if (contextFrames.current() === frame) contextFrames.set(outer);
    else scopes.enterWith(outerScope as Scope);
  }
}

// Taken now, before a test's fake timers can replace it.
export const { nextTick } = process;
