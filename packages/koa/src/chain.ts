// Keeps each middleware in its own request's context, and starts none after a timeout.
import { routed, runStep } from '@stallguard/core/adapter';
import type { default as Koa, Middleware } from 'koa';

/** Middleware that a router has been given with `use` is one of these too, with no methods. */
interface Route {
  stack?: Step[];
  path: unknown;
  methods?: string[];
}

const patternOf = (route: Route | undefined): string | undefined =>
  route?.methods?.length ? String(route.path) : undefined;

/** What @koa/router and koa-router have in common. */
interface Router {
  stack?: Route[];
  match?(path: string, method: string): { pathAndMethod: Route[] };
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
function wrapSteps(steps: Step[], route?: Route): void {
  for (const [index, step] of steps.entries()) {
    if (adopted.has(step)) continue;
    adoptRouter(step.router);
    const wrapper: Middleware = (ctx, next) => {
      // Read each time, since a router's prefix can change.
      const pattern = index === 0 ? patternOf(route) : undefined;
      if (pattern !== undefined) routed(ctx.res, pattern);
      return runStep(ctx.res, step, ctx, next);
    };
    adopted.add(wrapper);
    steps[index] = Object.defineProperty(Object.assign(wrapper, step), 'name', { value: step.name });
  }
}

function adoptRouter(router: Router | undefined): void {
  if (!Array.isArray(router?.stack) || !isNew(router)) return;
  for (const route of router.stack) if (Array.isArray(route.stack)) wrapSteps(route.stack, route);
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

/** The pattern of the route that a request is going to reach, if its router is one of the app's own middleware. */
export function routeAhead({ app, path, method }: Parameters<Middleware>[0]): string | undefined {
  const routes = (app.middleware as Step[]).flatMap(({ router }) => router?.match?.(path, method).pathAndMethod ?? []);
  return patternOf(routes.find(patternOf));
}
