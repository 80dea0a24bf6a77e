// The way in for every request: it gets a watch, passes the door, and runs in its scope.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { setImmediate } from 'node:timers';
import { now } from '../../shared/clock.ts';
import { nextTick, runInScope } from '../loop/context.ts';
import { awaitBody } from './body.ts';
import { follow } from './exchange.ts';
import type { Framework } from './framework.ts';
import type { Policy } from './policy.ts';
import { RequestWatch, watchOf } from './request.ts';
import { unadapted } from './servers.ts';
import type { Services } from './watch.ts';

function proceed(watch: RequestWatch, since: number, next: () => void): void {
  if (watch.late) watch.late.finish();
  else if (watch.isSpent) next();
  else watch.services.entries.enter(watch.scope, since, false, next);
}

function proceedInTick(watch: RequestWatch, next: () => void): void {
  if (watch.late) watch.late.finish();
  else runInScope(watch.scope, () => nextTick(() => proceed(watch, now(), next)));
}

/** Only the body can tell this request from one that a breaker refuses. */
function admitWithBody(watch: RequestWatch, next: () => void): void {
  awaitBody(watch, () => {
    if (!watch.late && watch.services.door.admit(watch) === 'refuse') watch.shed();
    proceedInTick(watch, next);
  });
}

/** A request that has a deadline gets this one in its place. If `--deadline` gave it that, the adapter takes over. */
function guardAgain(
  watch: RequestWatch,
  policy: Policy,
  framework: Framework<unknown>,
  subject: unknown,
  next: () => void,
): void {
  const time = now();
  const isLive = !watch.error && !watch.isSpent;
  const takesOver = isLive && watch.isUnadapted;
  const wasDeferred = !takesOver && watch.policy.interrupt;
  if (takesOver) watch.takeOver(framework, subject, next);
  if (isLive) watch.apply(policy.within(watch.policy), time);
  framework.attach(subject, watch.deadline);
  if (takesOver && framework.isRouted) watch.shedIfRouteRefused();
  watch.expireIfDue(time);
  if (framework.defers && watch.policy.interrupt && !wasDeferred) proceedInTick(watch, next);
  else proceed(watch, time, next);
}

/** Puts a request under `policy`, and calls `next` in the request's context, unless it has timed out or is shed. */
export function guard<S>(
  services: Services & { readonly aftermath: { readonly isRecovering: boolean } },
  policy: Policy,
  req: IncomingMessage,
  res: ServerResponse,
  framework: Framework<S>,
  subject: S,
  next: () => void,
): void {
  const outer = watchOf(res);
  if (outer) return guardAgain(outer, policy, framework as Framework<unknown>, subject, next);
  // Another hang right now would keep the last culprit from its error handler.
  if (services.aftermath.isRecovering)
    return void setImmediate(guard<S>, services, policy, req, res, framework, subject, next);

  const watch = new RequestWatch(services, policy, req, res, framework, subject, next) as RequestWatch;
  // If an adapter takes over, the middleware ahead of it may be the error handler, which needs a scope of its own.
  if (framework === unadapted) watch.scope = { owner: watch, frame: undefined, outerFrame: undefined };
  follow(watch);
  framework.attach(subject, watch.deadline);
  const admission = services.door.isAlert && !watch.isSpent ? services.door.admit(watch) : 'admit';
  if (admission === 'wait') return admitWithBody(watch, next);
  if (admission === 'refuse') watch.shed();
  else watch.expireIfDue(watch.startedAt);
  if (framework.defers && policy.interrupt) proceedInTick(watch, next);
  else proceed(watch, watch.startedAt, next);
}
