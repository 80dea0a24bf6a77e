// Keeps each middleware in its own request's context, and starts none after a timeout. The seam is the router's
// `Layer`, through which Express calls them all. Tracing libraries wrap each layer's `handle`, inside our wrappers.
import type { ServerResponse } from 'node:http';
import { gate, type Late, lateOf, type Next, routed } from '@stallguard/core/adapter';
import { patternAt } from './routes.ts';
import { hideStack, showStack } from './stack.ts';
import { type Layer as ExpressLayer, type ParamCallback, type Request, type Routable, routerOf } from './types.ts';

/** A layer, marked once it has run. */
type Layer = ExpressLayer & { [SEEN]?: true };

type HandleRequest = (this: Layer, req: Request, res: ServerResponse, next: Next) => void;
type HandleError = (this: Layer, error: unknown, req: Request, res: ServerResponse, next: Next) => void;

const SEEN = Symbol('stallguard.seen');

const ADOPTED = Symbol.for('stallguard.express');

// One for the process, since the ESM and CJS builds must not both wrap the same thing.
if (!(ADOPTED in globalThis)) Object.defineProperty(globalThis, ADOPTED, { value: new WeakSet() });
const adopted: WeakSet<object> = Reflect.get(globalThis, ADOPTED);

function gateOf(req: Request, res: ServerResponse, next: Next): Next {
  const gated = gate(res, next);
  // `res.render` and `res.sendFile` call this one.
  if (req.next === next) req.next = gated;
  return gated;
}

/** After a timeout, only the error moves along the chain. */
function refuse(late: Late, next: Next): void {
  if (late.isErrorHandler()) next(late.error);
  else late.finish();
}

function wrapRequests(handleRequest: HandleRequest): HandleRequest {
  return function (req, res, next) {
    if (!this[SEEN]) {
      this[SEEN] = true;
      adopt(this.handle);
    }
    if (this.route) routed(res, patternAt(this, req));
    const late = lateOf(res);
    if (late) return refuse(late, next);
    handleRequest.call(this, req, res, gateOf(req, res, next));
    // A mounted app shows itself only once it has the request. It may have its own copy of Express.
    if (this.name === 'mounted_app') adopt(req.app);
  };
}

function wrapErrors(handleError: HandleError): HandleError {
  return function (error, req, res, next) {
    const late = lateOf(res);
    if (!late) return handleError.call(this, error, req, res, gateOf(req, res, next));
    if (!late.isErrorHandler()) return late.fail(error);
    // An error handler that calls `next()` with no error would resume the chain.
    const onward: Next = (passed) => {
      hideStack(late.error);
      next(!passed || passed === 'route' || passed === 'router' ? error : passed);
    };
    showStack(late.error);
    handleError.call(this, error, req, res, gate(res, onward));
  };
}

/** The callbacks of `app.param()` are the only steps that are not layers. */
function wrapParam(callback: ParamCallback): ParamCallback {
  return (req, res, next, ...rest) => {
    const late = lateOf(res);
    return late ? refuse(late, next) : callback(req, res, gate(res, next), ...rest);
  };
}

function patch(layer: Layer): void {
  const prototype = Object.getPrototypeOf(layer) ?? {};
  const [request, error] = prototype.handleRequest
    ? ['handleRequest', 'handleError']
    : ['handle_request', 'handle_error'];
  if (adopted.has(prototype) || typeof prototype[request] !== 'function') return;
  adopted.add(prototype);
  prototype[request] = wrapRequests(prototype[request]);
  prototype[error] = wrapErrors(prototype[error]);
}

/** Takes in an app or a router, with the copy of Express that it comes from. Anything else is left alone. */
export function adopt(candidate: Routable | undefined): void {
  if (typeof candidate !== 'function' || adopted.has(candidate)) return;
  const target: Routable = candidate;
  adopted.add(target);
  const router = routerOf(target);
  if (router !== target) return adopt(router);
  if (router.stack?.[0]) patch(router.stack[0]);
  for (const callbacks of Object.values(router.params ?? {})) {
    // In place, since a request may be going through them.
    if (Array.isArray(callbacks)) callbacks.splice(0, callbacks.length, ...callbacks.map(wrapParam));
  }
}
