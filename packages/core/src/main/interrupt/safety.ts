import { types } from 'node:util';
import { canUnwind } from '../../node/frames.ts';
import { deliversRequest } from '../../node/http.ts';
import { type Internals, runningResources, storeOf } from '../../node/internals.ts';
import type { Frame } from '../../shared/probe.ts';
import { scopes } from '../context.ts';
import { RequestWatch } from '../deadline/request.ts';
import type { Watch } from '../deadline/watch.ts';
import { currentEntry } from '../entry.ts';

/** Whether everything that a termination would unwind belongs to `watch`. */
export function isSafeToStop(internals: Internals, watch: Watch, frames: Frame[]): boolean {
  const entry = currentEntry();
  if (entry && (entry.watch !== watch || entry.isCrossed)) return false;
  const resources = runningResources(internals);
  const [root] = resources;
  if (!entry && watch.isFinished) return false;
  // From Node 24 on, a promise has no resource, and what is left on the stack has no id.
  const isPromise = !root || root === process || types.isPromise(root);
  return canUnwind(frames, {
    isOwnConnection: watch instanceof RequestWatch && root !== undefined && deliversRequest(root, watch.req),
    isPromise,
    ownCallbacks: resources.length - 1 - resources.findLastIndex((each) => storeOf(each, scopes)?.owner !== watch),
    isEntered: entry !== undefined,
    isOwnEvent: entry?.isEvent ?? false,
  });
}
