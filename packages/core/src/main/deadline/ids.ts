// The ids by which logs and traces know a request. They are read early, since nothing can read them in a native stall.
import type { IncomingMessage } from 'node:http';
import { LONGEST_ID } from '../../shared/slots.ts';

/** Where every copy of OpenTelemetry's API, Sentry's too, keeps its state. So we need not depend on it. */
const OPENTELEMETRY = Symbol.for('opentelemetry.js.api.1');
const SPAN = Symbol.for('OpenTelemetry Context Key SPAN');

interface Tracing {
  context?: { active(): { getValue(key: symbol): { spanContext(): { traceId: string; spanId: string } } | undefined } };
}

/** The active span, in the form of the `traceparent` header. */
export function activeTrace(): string | undefined {
  const tracing = (globalThis as { [OPENTELEMETRY]?: Tracing })[OPENTELEMETRY];
  const span = tracing?.context?.active().getValue(SPAN)?.spanContext();
  return span && `00-${span.traceId}-${span.spanId}-`;
}

/** `own` is the framework's. */
export function requestIdOf(req: IncomingMessage & { id?: unknown }, own: unknown): string {
  const id = req.headers['x-request-id'] ?? own ?? req.id;
  return typeof id === 'string' ? id.slice(0, LONGEST_ID) : typeof id === 'number' ? String(id) : '';
}
