// Adds a span for each timeout and hang to the request's trace. Load it with --import, after your SDK's set-up.
import cluster from 'node:cluster';
import { subscribe } from 'node:diagnostics_channel';
import { ROOT_CONTEXT, SpanStatusCode, TraceFlags, trace } from '@opentelemetry/api';
import { CHANNEL, toError } from 'stallguard';

subscribe(CHANNEL, (event) => {
  const { type, method, route, traceId, spanId, time, elapsed, action } = event;
  if (!['timeout', 'interrupt', 'kill', 'stall'].includes(type) || event.observed) return;
  // A worker publishes its events too.
  if (cluster.isPrimary && event.worker) return;
  const parent = { traceId, spanId, traceFlags: TraceFlags.SAMPLED, isRemote: true };
  const context = traceId ? trace.setSpanContext(ROOT_CONTEXT, parent) : ROOT_CONTEXT;
  const attributes = { 'http.request.method': method, 'http.route': route };
  const span = trace
    .getTracer('stallguard')
    .startSpan(`stallguard ${type}`, { startTime: new Date(time - elapsed), attributes }, context);
  span.recordException(toError(event), new Date(time));
  span.setStatus({ code: SpanStatusCode.ERROR, message: action }).end(new Date(time));
});
