// How Koa is told of a deadline.
import { claim, type Framework, type Late } from '@stallguard/core/adapter';
import type { Middleware } from 'koa';
import { adoptApp, routeAhead } from './chain.ts';

/** A class, since V8 can decide to put a literal's objects in the old generation, and every request with them. */
export class Call {
  readonly ctx: Parameters<Middleware>[0];
  /** Gives an error to upstream middleware, until the chain has returned. */
  fail: ((error: Error) => void) | undefined;
  /** Set at the timeout, after which the downstream chain's outcome is no longer the answer. */
  late: Late | undefined;

  constructor(ctx: Call['ctx'], reject: (error: Error) => void) {
    this.ctx = ctx;
    this.fail = reject;
  }
}

/** Koa serializes the body after the whole chain, outside the request's context. It reads `respond` just before. */
const RESPOND: PropertyDescriptor & ThisType<Call['ctx']> = {
  configurable: true,
  get(): undefined {
    if (typeof this.response.body === 'object') claim(this.res);
  },
  set(value: unknown): void {
    Object.defineProperty(this, 'respond', { value, writable: true, enumerable: true, configurable: true });
  },
};

export const koa: Framework<Call> = {
  // Upstream middleware must hold our promise before downstream code can hang.
  defers: true,
  attach({ ctx }, deadline) {
    ctx.deadline = deadline;
    if (adoptApp(ctx.app) && !('respond' in ctx.app.context))
      Object.defineProperty(ctx.app.context, 'respond', RESPOND);
  },
  route: ({ ctx }) => routeAhead(ctx),
  requestId: ({ ctx }) => ctx.state.id,
  silence(call, late) {
    call.late = late;
    const { response } = call.ctx;
    late.mute(response, { setters: ['status'], decoys: { body: response.body } });
  },
  fail({ fail, ctx }, error) {
    // To Koa, an error that is exposed is the client's fault and not worth a log line.
    error.expose = false;
    if (ctx.response.body != null && !ctx.headerSent) {
      // Error middleware that sets only a status would send what the handler had so far.
      ctx.body = undefined;
      ctx.status = error.status;
    }
    if (fail) fail(error);
    else ctx.onerror(error);
    return true;
  },
};
