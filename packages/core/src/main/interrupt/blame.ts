import { isDelivery } from '../../node/frames.ts';
import { type Internals, isInterval, runningResources } from '../../node/internals.ts';
import type { Frame } from '../../shared/probe.ts';
import type { Scope } from '../context.ts';
import type { Watch } from '../deadline/watch.ts';
import { currentEntry } from '../entry.ts';

/**
 * The request whose code is running. Sockets, pools and intervals keep the context of the request that happened to
 * start them, and may be working for anyone, so their context alone blames nobody.
 */
export function blame(internals: Internals, scope: Scope | undefined, frames: Frame[]): Watch | undefined {
  const watch = scope?.owner;
  const entry = currentEntry();
  if (entry) return watch ?? entry.watch;
  if (!watch || isDelivery(frames)) return undefined;
  if (watch.slot) return watch;
  const [root] = runningResources(internals);
  return watch.isFinished || isInterval(root) ? undefined : watch;
}
