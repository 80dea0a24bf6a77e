// What probes do for the sentinel as it answers requests and ends the process. Nothing here may use a regex.
import { types } from 'node:util';
import type { Internals } from '../../node/internals.ts';
import { terminate } from '../../node/terminate.ts';
import type { ProbeOrder } from '../../shared/probe.ts';
import type { RequestWatch } from '../deadline/request.ts';
import type { Watch } from '../deadline/watch.ts';

type Watches = readonly (Watch | undefined)[];

export function writeAnswers(watches: Watches, { answers = [] }: ProbeOrder): void {
  for (const [slot, answer] of answers) (watches[slot] as RequestWatch | undefined)?.writeForSentinel(answer);
}

/** Runs no getter or trap, which would be the app's code. */
function ownValue(object: unknown, key: string): unknown {
  if (typeof object !== 'object' || object === null || types.isProxy(object)) return undefined;
  try {
    return Object.getOwnPropertyDescriptor(object, key)?.value;
  } catch {
    // A variable that is not yet set, or was optimised away.
    return undefined;
  }
}

/** A callback that is to answer a request holds its `req`, `res`, `ctx` or `reply` in a variable. */
export function slotIn(watches: Watches, scopes: object[]): number {
  const deadlines = new Set(
    scopes
      .flatMap((scope) => Object.getOwnPropertyNames(scope).map((name) => ownValue(scope, name)))
      .flatMap((value) => [value, ownValue(value, 'req'), ownValue(value, 'request')])
      .map((holder) => ownValue(holder, 'deadline')),
  );
  const [only, another] = watches.filter((watch) => watch && deadlines.has(watch.deadline));
  return only?.slot && !another ? only.slot.index : -1;
}

/** Calls `report`, and keeps this thread from ever running the app's code again. */
export function reportAndHold(internals: Internals, report: (canMap: boolean) => void): void {
  const finish = (canMap: boolean): void => {
    report(canMap);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  };
  // Node finds a source map with a regex, so the stack has to be gone first.
  if (process.sourceMapsEnabled)
    terminate(
      internals,
      () => finish(true),
      () => finish(false),
    );
  else finish(false);
}
