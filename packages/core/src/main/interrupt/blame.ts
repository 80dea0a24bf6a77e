import { isClosingResponse, isDelivery, isSharedDelivery } from '../../node/frames.ts';
import { type Internals, isInterval, runningResources } from '../../node/internals.ts';
import type { Frame } from '../../shared/probe.ts';
import { type Watch, watchIn } from '../deadline/watch.ts';
import type { Scope } from '../loop/context.ts';
import type { Entry } from '../loop/entry.ts';

/**
 * The request whose code is running. Pipes, ports and intervals keep the context of the request that happened to start
 * them, and may be working for anyone, so their context alone blames nobody. Outgoing sockets have nobody's.
 */
export function blame(
  internals: Internals,
  scope: Scope | undefined,
  entry: Entry | undefined,
  frames: Frame[],
): Watch | undefined {
  const watch = watchIn(scope);
  if (entry) return watch ?? watchIn(entry);
  if (!watch || isSharedDelivery(frames)) return undefined;
  if (watch.slot || isClosingResponse(frames)) return watch;
  // A stream that outlives its request is no longer that request's alone.
  const [root] = runningResources(internals);
  return watch.isFinished || isInterval(root) || isDelivery(frames) ? undefined : watch;
}
