import type { IncomingHttpHeaders } from 'node:http';

const GRPC_UNITS: Record<string, number> = { H: 3_600_000, M: 60_000, S: 1000, m: 1, u: 1e-3, n: 1e-6 };

/** More time in a proxy's queue than this is a wrong clock, not a wait. */
const LONGEST_QUEUE = 3_600_000;

function envoy(text: string): number {
  // To Envoy, zero means no timeout.
  return (/^\d{1,10}$/.test(text) && Number(text)) || Infinity;
}

function grpc(text: string): number {
  const [, amount, unit = ''] = /^(\d{1,8})([HMSmun])$/.exec(text) ?? [];
  return Number(amount) * (GRPC_UNITS[unit] ?? 0) || Infinity;
}

function queued(text: string, wallClock: number): number {
  const stamp = Number(/^(?:t=)?(\d{10,16}(?:\.\d+)?)$/i.exec(text)?.[1]);
  // nginx sends seconds, Heroku milliseconds and Apache microseconds. Only one reading can be near now.
  const waits = [stamp * 1000, stamp, stamp / 1000].map((start) => wallClock - start);
  return waits.find((wait) => wait >= 0 && wait <= LONGEST_QUEUE) ?? -Infinity;
}

/** How long, from the request's arrival, its caller will wait. Infinity when no header says. */
export function upstreamBudget(headers: IncomingHttpHeaders, timeout: number, wallClock: number): number {
  const header = (name: string): string => String(headers[name] ?? '').trim();
  return Math.min(
    envoy(header('x-envoy-expected-rq-timeout-ms')),
    grpc(header('grpc-timeout')),
    timeout - queued(header('x-request-start'), wallClock),
  );
}
