// Keeps each middleware in its own request's context, and starts none after a timeout.
import { runStep } from '@stallguard/core/adapter';
import type { default as Koa, Middleware } from 'koa';

/** What @koa/router and koa-router have in common. */
interface Router {
  stack?: { stack?: Step[] }[];
}

type Step = Middleware & { router?: Router };

const ROUTER = Symbol('stallguard.router');

const adopted = new WeakSet<object>();

function isNew(target: object): boolean {
  if (adopted.has(target)) return false;
  adopted.add(target);
  return true;
}

/** In place: `koa-compose` reads its list as it goes, and has no other seam. */
function wrapSteps(steps: Step[]): void {
  for (const [index, step] of steps.entries()) {
    if (adopted.has(step)) continue;
    adoptRouter(step.router);
    const wrapper: Middleware = (ctx, next) => runStep(ctx.res, step, ctx, next);
    adopted.add(wrapper);
    steps[index] = Object.defineProperty(Object.assign(wrapper, step), 'name', { value: step.name });
  }
}

function adoptRouter(router: Router | undefined): void {
  if (!Array.isArray(router?.stack) || !isNew(router)) return;
  for (const route of router.stack) if (Array.isArray(route.stack)) wrapSteps(route.stack);
}

/** A router sets `ctx.router` before it runs a route, which shows it even inside `compose()` or a mounted app. */
const ROUTER_PROPERTY: PropertyDescriptor & ThisType<{ [ROUTER]?: Router }> = {
  configurable: true,
  get() {
    return this[ROUTER];
  },
  set(router: Router | undefined) {
    this[ROUTER] = router;
    adoptRouter(router);
  },
};

/** Returns false for an app that it has seen before. */
export function adoptApp(app: Koa): boolean {
  if (!isNew(app)) return false;
  wrapSteps(app.middleware);
  if (!('router' in app.context)) Object.defineProperty(app.context, 'router', ROUTER_PROPERTY);
  return true;
}
