// Marks the request whose code we have called into, so that even a native stall there has a known culprit.
import type { Keeper } from '../../ownership/keeper.ts';
import { now } from '../../shared/clock.ts';
import { type OwnedScope, type Owner, runInScope, SHARED, scopes } from './context.ts';

export class Entry {
  readonly owner: Owner;
  readonly since: number;
  /** The call delivers an event of the request, such as `data`. */
  readonly isEvent: boolean;
  /** Code that may be another request's is beneath ours on the stack. */
  readonly isCrossed: boolean;

  constructor(owner: Owner, since: number, isEvent: boolean, isCrossed: boolean) {
    this.owner = owner;
    this.since = since;
    this.isEvent = isEvent;
    this.isCrossed = isCrossed;
  }
}

export class Entries {
  current: Entry | undefined = undefined;
  readonly #keeper: Keeper;

  constructor(keeper: Keeper) {
    this.#keeper = keeper;
  }

  enter<T>(scope: OwnedScope, since: number, isEvent: boolean, fn: () => T): T {
    const { owner } = scope;
    if (this.current?.owner === owner) return runInScope(scope, fn);
    const beneath = scopes.getStore();
    const isCrossed = beneath === SHARED || (beneath?.owner !== owner && beneath?.owner?.slot !== undefined);
    return this.#run(new Entry(owner, since, isEvent, isCrossed), scope, fn);
  }

  /** Goes back into a request from a callback that may have others to serve after it, and so is never interrupted. */
  reenter<A, B, R>(scope: OwnedScope, fn: (a: A, b: B) => R, a: A, b: B): R {
    if (scopes.getStore() === scope) return fn(a, b);
    return this.#run(new Entry(scope.owner, now(), false, true), scope, () => fn(a, b));
  }

  /** After an interrupt, which skips the `finally` below. */
  reset(): void {
    this.#set(undefined);
  }

  #set(entry: Entry | undefined): void {
    this.current = entry;
    this.#keeper.setRunning(entry?.owner.slot, entry?.since ?? Infinity);
  }

  #run<R>(entry: Entry, scope: OwnedScope, fn: () => R): R {
    const outer = this.current;
    this.#set(entry);
    try {
      // `canUnwind` looks for the stack frame of `run`, to tell the app's listener from Node's delivery beneath it.
      return entry.isEvent ? scopes.run(scope, fn) : runInScope(scope, fn);
    } finally {
      this.#set(outer);
    }
  }
}
