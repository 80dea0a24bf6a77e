// Says which request or job an event is about.
import { JOB, type Subject, subjectOf } from './events.ts';
import { NO_ROUTE, OTHER_ROUTES } from './figures.ts';
import type { Ledger } from './ledger.ts';

/** What a watch, its slot and a probe's culprit all know of it. */
export interface Identity {
  readonly label: string;
  /** The index of the row in which it is counted. */
  readonly row: number;
  readonly requestId: string;
  /** As the W3C header, and not yet checked. */
  readonly traceparent: string;
}

const TRACEPARENT = /^[\da-f]{2}-(?!0{32})([\da-f]{32})-(?!0{16})([\da-f]{16})-/;

export function identityOf({ label, row, requestId, traceparent }: Identity): Identity {
  return { label, row, requestId, traceparent };
}

/** Not for a probe, since it runs a regex. */
export function subjectIn(ledger: Ledger, { label, row, requestId, traceparent }: Identity): Subject {
  const { method, route = NO_ROUTE } = ledger.rows.slots[row]?.name ?? {};
  const [, traceId, spanId] = TRACEPARENT.exec(traceparent) ?? [];
  return {
    ...subjectOf(label),
    ...(method !== JOB && route !== NO_ROUTE && route !== OTHER_ROUTES && { route }),
    ...(requestId && { requestId }),
    ...(traceId && { traceId, spanId }),
  };
}
