// Keeps a route's hooks in their own request's context, and starts none of them after a timeout.
import { gate, lateOf, type Next } from '@stallguard/core/adapter';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** The last argument is `done`. Some phases have a payload before it. */
type Hook = (request: FastifyRequest, reply: FastifyReply, third: unknown, fourth?: unknown) => unknown;

/** Fastify itself ends these phases once the reply is `sent`, as a late one seems to be. */
const BEFORE_HANDLER = ['onRequest', 'preParsing', 'preValidation', 'preHandler'];
const AFTER_HANDLER = ['preSerialization', 'onSend', 'onError'];

const gatedRoutes = new WeakSet<object>();

const isAsync = (hook: Hook): boolean => hook.constructor.name === 'AsyncFunction';

function gated(hook: Hook): Hook {
  const callsBack = !isAsync(hook);
  return (request, reply, third, fourth) => {
    const late = lateOf(reply.raw);
    // Muted by now: it closes a payload that is a stream.
    if (late && !late.isErrorHandler()) return void reply.send(fourth ? third : undefined);
    if (fourth) return hook(request, reply, third, callsBack ? gate(reply.raw, fourth as Next) : fourth);
    return hook(request, reply, gate(reply.raw, third as Next));
  };
}

/** Wraps the hooks of the request's route. Fastify lists them only in the route's context, under a private symbol. */
export function gateHooks(request: FastifyRequest): void {
  const key = Object.getOwnPropertySymbols(request).find(({ description }) => description === 'fastify.context');
  const route: Record<string, Hook[] | null> | undefined = key && Reflect.get(request, key);
  if (!route || gatedRoutes.has(route)) return;
  gatedRoutes.add(route);
  for (const phase of [...BEFORE_HANDLER, ...AFTER_HANDLER]) {
    // In place, since this request is already going through one of the lists.
    const hooks = route[phase] ?? [];
    for (const [index, hook] of hooks.entries()) {
      // After a promise, Fastify goes on in the context that it had before.
      if (!isAsync(hook) || AFTER_HANDLER.includes(phase)) hooks[index] = gated(hook);
    }
  }
}
