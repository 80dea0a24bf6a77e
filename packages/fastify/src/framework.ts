// How Fastify is told of a deadline.
import type { Framework } from '@stallguard/core/adapter';
import type { FastifyReply } from 'fastify';

export const fastify: Framework<FastifyReply> = {
  attach({ request }, deadline) {
    request.deadline = deadline;
  },
  silence(reply, late) {
    // Fastify drops the outcome of a handler whose reply is `sent`, and logs a rejection.
    const log = Object.create(reply.log, { error: { value: ({ err }: { err: unknown }) => late.fail(err) } });
    const methods = ['code', 'status', 'header', 'headers', 'removeHeader', 'type', 'serializer', 'hijack'];
    late.mute(reply, { methods, enders: ['send', 'redirect', 'callNotFound'], decoys: { sent: true, log } });
  },
  fail: (reply, error) => reply.send(error),
  headers: (reply) => reply.getHeaders(),
  // With logging off, Fastify's logger has no level and would swallow the report.
  logger: ({ request }) => (request.log.level ? request.log : undefined),
};
