import { types } from 'node:util';
import { deliversRequest } from '../../node/http.ts';
import { type Internals, runningResources, storeOf } from '../../node/internals.ts';
import { canUnwind } from '../../node/unwinding.ts';
import type { Frame } from '../../shared/probe.ts';
import { RequestWatch } from '../deadline/request.ts';
import type { Watch } from '../deadline/watch.ts';
import { scopes } from '../loop/context.ts';
import type { Entry } from '../loop/entry.ts';

/** Whether everything that a termination would unwind belongs to `watch`. */
export function isSafeToStop(internals: Internals, watch: Watch, entry: Entry | undefined, frames: Frame[]): boolean {
  const resources = runningResources(internals);
  const [root] = resources;
  return canUnwind(frames, {
    entry: entry && { isOwn: entry.owner === watch, isCrossed: entry.isCrossed, isEvent: entry.isEvent },
    isFinished: watch.isFinished,
    isOwnConnection:
      watch instanceof RequestWatch && !watch.isSpent && root !== undefined && deliversRequest(root, watch.req),
    // From Node 24 on, a promise has no resource, and what is left on the stack has no id.
    isPromise: !root || root === process || types.isPromise(root),
    ownCallbacks: resources.length - 1 - resources.findLastIndex((each) => storeOf(each, scopes)?.owner !== watch),
  });
}
