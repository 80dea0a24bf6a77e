// Marks the request whose code we have called into, so that even a native stall there has a known culprit.
import { now } from '../shared/clock.ts';
import { Value, Word } from '../shared/ledger.ts';
import { checkpoint } from './checkpoint.ts';
import { type OwnedScope, SHARED, scopes } from './context.ts';
import type { Watch } from './deadline/watch.ts';
import { ledger } from './state.ts';

export class Entry {
  readonly watch: Watch;
  readonly since: number;
  /** The call delivers an event of the request, such as `data`. */
  readonly isEvent: boolean;
  /** Code that may be another request's is beneath ours on the stack. */
  readonly isCrossed: boolean;

  constructor(watch: Watch, since: number, isEvent: boolean, isCrossed: boolean) {
    this.watch = watch;
    this.since = since;
    this.isEvent = isEvent;
    this.isCrossed = isCrossed;
  }
}

let entry: Entry | undefined;

export function currentEntry(): Entry | undefined {
  return entry;
}

export function setEntry(next: Entry | undefined): void {
  entry = next;
  if (next) ledger.set(Value.runningSince, next.since);
  ledger.store(Word.running, next?.watch.slot ? next.watch.slot.index + 1 : 0);
}

function run<R>(next: Entry, scope: OwnedScope, fn: () => R): R {
  const outer = entry;
  setEntry(next);
  try {
    return scopes.run(scope, fn);
  } finally {
    setEntry(outer);
    // The sentinel moves connections during the call because this runs before the next read.
    checkpoint();
  }
}

export function enter<T>(scope: OwnedScope, since: number, isEvent: boolean, fn: () => T): T {
  const watch = scope.owner;
  if (entry?.watch === watch) return scopes.run(scope, fn);
  const beneath = scopes.getStore();
  const isCrossed = beneath === SHARED || (beneath?.owner !== watch && beneath?.owner?.slot !== undefined);
  return run(new Entry(watch, since, isEvent, isCrossed), scope, fn);
}

/** Goes back into a request from a callback that may have others to serve after it, and so is never interrupted. */
export function reenter<A, B, R>(scope: OwnedScope, fn: (a: A, b: B) => R, a: A, b: B): R {
  if (scopes.getStore() === scope) return fn(a, b);
  return run(new Entry(scope.owner, now(), false, true), scope, () => fn(a, b));
}
