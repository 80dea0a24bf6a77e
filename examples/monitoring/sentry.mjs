// Sends each timeout and hang to Sentry. Load it with --import, and set SENTRY_DSN.
import cluster from 'node:cluster';
import { subscribe } from 'node:diagnostics_channel';
import * as Sentry from '@sentry/node';
import { CHANNEL, toError } from 'stallguard';

// The error that reaches the error handler is the same incident again.
Sentry.init({ ignoreErrors: ['Deadline Exceeded'] });

subscribe(CHANNEL, (event) => {
  const { type, method, route, job, requestId, traceId, spanId, elapsed, action } = event;
  if (!['timeout', 'interrupt', 'kill', 'stall'].includes(type) || event.observed) return;
  // A worker publishes its events too.
  if (cluster.isPrimary && event.worker) return;
  Sentry.captureException(toError(event), {
    fingerprint: ['stallguard', type, method ?? '', route ?? job ?? ''],
    tags: { type, route, requestId },
    extra: { elapsed, action },
    contexts: traceId ? { trace: { trace_id: traceId, span_id: spanId } } : {},
  });
});
