// How Fastify is told of a deadline.
import type { Framework, Late } from '@stallguard/core/adapter';
import type { FastifyBaseLogger, FastifyReply } from 'fastify';

/** Fastify drops the outcome of a handler whose reply is `sent`, and logs a rejection with these words. */
const LATE_REJECTION = 'Promise errored, but reply.sent = true was set';

function lateLog(log: FastifyBaseLogger, late: Late): FastifyBaseLogger {
  const error = (...args: unknown[]): void =>
    args[1] === LATE_REJECTION ? late.fail((args[0] as { err: unknown }).err) : Reflect.apply(log.error, log, args);
  return Object.create(log, { error: { value: error } });
}

export const fastify: Framework<FastifyReply> = {
  attach({ request }, deadline) {
    request.deadline = deadline;
  },
  silence(reply, late) {
    const log = lateLog(reply.log, late);
    const methods = ['code', 'status', 'header', 'headers', 'removeHeader', 'type', 'serializer', 'hijack'];
    late.mute(reply, { methods, enders: ['send', 'redirect', 'callNotFound'], decoys: { sent: true, log } });
  },
  fail(reply, error) {
    // Fastify does nothing for a reply that was hijacked.
    if (reply.sent && !reply.raw.writableEnded) return false;
    reply.send(error);
    return true;
  },
  isRouted: true,
  route: ({ request }) => request.routeOptions.url,
  requestId: ({ request }) => request.id,
  headers: (reply) => reply.getHeaders(),
  removeHeader(reply, name) {
    reply.removeHeader(name);
    // Older releases of Fastify leave this one.
    reply.raw.removeHeader(name);
  },
  // With logging off, Fastify's logger has no level and would swallow the report.
  logger: ({ request }) => (request.log.level ? request.log : undefined),
};
