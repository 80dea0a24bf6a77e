import type { ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { Deadline, DeadlineOptions, Duration, Guard } from '@stallguard/core/adapter';
import { createGuard, unref } from '@stallguard/core/adapter';
import type { FastifyInstance, FastifyPluginAsync, FastifyReply } from 'fastify';
import plugin from 'fastify-plugin';
import { fastify } from './framework.ts';
import { gateHooks } from './hooks.ts';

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
    const usual = createGuard(fastify, timeout, options);
    const guardOf = (route: RouteDeadline | undefined): Guard<FastifyReply> => {
      if (route === undefined) return usual;
      const { timeout: own, ...more } = typeof route === 'object' && route ? route : { timeout: route as Duration };
      return createGuard(fastify, own, more, { timeout, options });
    };
    /** By each route's `config`. */
    const guards = new WeakMap<object, Guard<FastifyReply>>();
    /** The open requests of `inject()`, which no server waits for or closes. */
    const injected = new Set<ServerResponse>();
    if (!app.hasRequestDecorator('deadline')) app.decorateRequest('deadline', null as never);
    // So that a bad route option throws at start-up.
    app.addHook('onRoute', ({ config }) => void guardOf(config?.deadline));
    app.addHook('onRequest', (request, reply, done) => {
      const { config } = request.routeOptions;
      let guard = guards.get(config);
      if (!guard) {
        guard = guardOf(config.deadline);
        guards.set(config, guard);
        gateHooks(request);
      }
      const { raw } = reply;
      if (!(request.raw.socket instanceof Socket)) injected.add(raw.once('close', () => injected.delete(raw)));
      guard(request.raw, raw, reply, done);
    });
    app.addHook('onClose', async () => {
      for (const res of injected) unref(res);
    });
  },
  { fastify: '5.x', name: 'stallguard' },
);

export default deadline;
