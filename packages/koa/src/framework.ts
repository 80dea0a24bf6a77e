// How Koa is told of a deadline.
import { blameOn, type Call, type Framework } from '@stallguard/core/adapter';
import type { Middleware } from 'koa';
import { adoptApp, routeAhead } from './chain.ts';

type Context = Parameters<Middleware>[0];

/** Koa serializes the body after the whole chain, outside the request's context. It reads `respond` just before. */
const RESPOND: PropertyDescriptor & ThisType<Context> = {
  configurable: true,
  get(): undefined {
    if (typeof this.response.body === 'object') blameOn(this.res);
  },
  set(value: unknown): void {
    Object.defineProperty(this, 'respond', { value, writable: true, enumerable: true, configurable: true });
  },
};

export const koa: Framework<Call<Context>> = {
  defers: true,
  attach({ context: ctx }, deadline) {
    ctx.deadline = deadline;
    if (adoptApp(ctx.app) && !('respond' in ctx.app.context))
      Object.defineProperty(ctx.app.context, 'respond', RESPOND);
  },
  route: ({ context: ctx }) => routeAhead(ctx),
  requestId: ({ context: ctx }) => ctx.state.id,
  silence(call, late) {
    call.late = late;
    const { response } = call.context;
    late.mute(response, { setters: ['status'], decoys: { body: response.body } });
  },
  fail({ fail, context: ctx }, error) {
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
