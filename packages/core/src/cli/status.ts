import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Address } from '../config/values.ts';
import { configText } from '../primary/reports/config-text.ts';
import type { ClusterStats } from '../primary/stats.ts';
import { titleOf } from '../shared/figures.ts';
import { describe, printable } from '../shared/log.ts';
import { formatTime } from '../shared/units.ts';

const MOST_ROUTES = 20;
const MOST_LINES = 10;

/** Asks a running primary. */
export function fetchStatus(address: Address): Promise<ClusterStats> {
  return new Promise<ClusterStats>((resolve, reject) => {
    const request = { ...address, path: '/status', signal: AbortSignal.timeout(5000) };
    get(request, (res) => resolve(json(res) as Promise<ClusterStats>)).on('error', reject);
  })
    .then((stats) =>
      Array.isArray(stats?.workers) && Array.isArray(stats.routes)
        ? stats
        : Promise.reject(new Error('something else answers there')),
    )
    .catch((error: Error) => {
      const where = `${address.host}:${address.port}`;
      throw new Error(
        `stallguard: no status from ${where} (${error.message}). Was the supervisor started with --admin ${address.port}?`,
      );
    });
}

function table(rows: (string | number)[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => String(row[column]).length));
  return rows.map((row) =>
    row
      .map((cell, column) => String(cell).padEnd(width(column)))
      .join('  ')
      .trimEnd(),
  );
}

function routeLines({ routes }: ClusterStats): string[] {
  if (routes.length === 0) return ['No requests yet.', ''];
  const rows = routes
    .slice(0, MOST_ROUTES)
    .map((each) => [
      printable(titleOf(each)),
      each.requests,
      each.timedOut,
      each.shed,
      each.observed,
      each.stalls,
      ...[each.stallTime, each.longestStall, each.responseTime, each.p50, each.p99].map((ms) =>
        ms ? formatTime(ms) : '-',
      ),
    ]);
  return [
    ...table([
      ['ROUTE', 'REQUESTS', 'TIMEOUTS', 'SHED', 'OBSERVED', 'STALLS', 'BLOCKED', 'LONGEST', 'WAITED', 'P50', 'P99'],
      ...rows,
    ]),
    ...(routes.length > MOST_ROUTES ? [`and ${routes.length - MOST_ROUTES} more: see --json`] : []),
    '',
  ];
}

function stallingLines({ lines }: ClusterStats): string[] {
  const rows = lines
    .slice(0, MOST_LINES)
    .map((each) => [formatTime(each.stallTime), each.line, each.name || '-', titleOf(each)].map(printable));
  return rows.length > 0 ? [...table([['BLOCKED', 'LINE', 'FUNCTION', 'ROUTE'], ...rows]), ''] : [];
}

export function formatStatus(stats: ClusterStats): string {
  const { ready, requests, timedOut, shed, interrupts, kills, restarts, workers, stalls, breakers } = stats;
  const config = configText(stats.routes);
  const lines = [
    `${ready ? 'Ready' : 'Not ready'}: ${requests} requests, ${timedOut} timed out, ${shed} shed, ${stats.observed > 0 ? `${stats.observed} observed, ` : ''}${interrupts} interrupts, ${kills} kills, ${restarts} restarts`,
    '',
    ...table([
      ['WORKER', 'PID', 'STATE', 'UPTIME', 'MEMORY', 'CONNECTIONS', 'OPEN', 'REQUESTS'],
      ...workers.map(({ id, pid, state, uptime, rss, connections, open, requests: served }) => [
        id,
        pid,
        state,
        `${Math.round(uptime / 1000)} s`,
        `${Math.round(rss / 2 ** 20)} MB`,
        connections,
        open,
        served,
      ]),
    ]),
    '',
    ...routeLines(stats),
    ...stallingLines(stats),
    ...(breakers.length > 0
      ? ['Open breakers:', ...table(breakers.map(({ step, covers, reason }) => [step, printable(covers), reason])), '']
      : []),
    stalls.length > 0 ? 'Latest stalls past a limit:' : 'No stall has passed a limit.',
    ...stalls.flatMap((event) => [
      `${new Date(event.time).toISOString()}  worker ${event.worker}  ${describe(event)}`,
      ...('stack' in event && event.stack?.[0] ? [`    at ${printable(event.stack[0])}`] : []),
    ]),
    ...(config ? ['', 'Suggested limits, for stallguard.config.mjs:', config] : []),
  ];
  return `${lines.join('\n')}\n`;
}
