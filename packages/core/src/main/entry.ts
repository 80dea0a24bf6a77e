// Marks the request whose code we have called into, so that even a native stall there has a known culprit.
import { Value, Word } from '../shared/ledger.ts';
import { checkpoint } from './checkpoint.ts';
import { type Scope, scopes } from './context.ts';
import type { Watch } from './deadline/watch.ts';
import { ledger } from './state.ts';

export class Entry {
  readonly watch: Watch;
  readonly since: number;
  /** The call delivers an event of the request, such as `data`. */
  readonly isEvent: boolean;
  /** Another request's code is beneath ours on the stack. */
  readonly isCrossed: boolean;

  constructor(watch: Watch, since: number, isEvent: boolean) {
    const beneath = scopes.getStore()?.owner;
    this.watch = watch;
    this.since = since;
    this.isEvent = isEvent;
    this.isCrossed = beneath !== watch && beneath?.slot !== undefined;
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

export function enter<T>(scope: Scope, since: number, isEvent: boolean, fn: () => T): T {
  const outer = entry;
  const watch = scope.owner;
  if (outer?.watch === watch) return scopes.run(scope, fn);
  setEntry(new Entry(watch, since, isEvent));
  try {
    return scopes.run(scope, fn);
  } finally {
    setEntry(outer);
    // The sentinel moves connections during the call because this runs before the next read.
    checkpoint();
  }
}
