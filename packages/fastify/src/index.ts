import type { Deadline, DeadlineOptions, Duration, Guard } from '@stallguard/core/adapter';
import { createGuard } from '@stallguard/core/adapter';
import type { FastifyInstance, FastifyPluginAsync, FastifyReply } from 'fastify';
import plugin from 'fastify-plugin';
import { fastify } from './framework.ts';

export type { Deadline, DeadlineOptions, Duration };

export interface PluginOptions extends DeadlineOptions {
  /** Milliseconds, a string such as `'3s'`, or `false` for no deadline. */
  timeout: Duration | false;
}

type RouteDeadline = PluginOptions | PluginOptions['timeout'];

declare module 'fastify' {
  interface FastifyRequest {
    deadline: Deadline;
  }
  interface FastifyContextConfig {
    /** This route's deadline, in place of the plugin's. */
    deadline?: RouteDeadline;
  }
}

/**
 * A plugin that answers 503, through the app's error handler, when a request outlasts `timeout`.
 *
 * @example
 * await app.register(deadline, { timeout: '3s' });
 * app.post('/report', { config: { deadline: '2m' } }, report);
 */
export const deadline: FastifyPluginAsync<PluginOptions> = plugin(
  async (app: FastifyInstance, { timeout, ...options }: PluginOptions) => {
    const guards = new Map<RouteDeadline | undefined, Guard<FastifyReply>>([
      [undefined, createGuard(fastify, timeout, options)],
    ]);
    const guardOf = (route: RouteDeadline | undefined): Guard<FastifyReply> => {
      let guard = guards.get(route);
      if (guard) return guard;
      const { timeout: own, ...more } = typeof route === 'object' && route ? route : { timeout: route as Duration };
      guard = createGuard(fastify, own, more, { timeout, options });
      guards.set(route, guard);
      return guard;
    };
    if (!app.hasRequestDecorator('deadline')) app.decorateRequest('deadline', null as never);
    // So that a bad route option throws at start-up.
    app.addHook('onRoute', ({ config }) => void guardOf(config?.deadline));
    app.addHook('onRequest', (request, reply, done) =>
      guardOf(request.routeOptions.config.deadline)(request.raw, reply.raw, reply, done),
    );
  },
  { fastify: '5.x', name: 'stallguard' },
);

export default deadline;
