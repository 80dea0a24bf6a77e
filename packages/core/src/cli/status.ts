import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Address } from '../config/values.ts';
import type { ClusterStats } from '../primary/stats.ts';
import { describe, printable } from '../shared/log.ts';

/** Asks a running primary. */
export function fetchStatus(address: Address): Promise<ClusterStats> {
  return new Promise<ClusterStats>((resolve, reject) => {
    const request = { ...address, path: '/status', signal: AbortSignal.timeout(5000) };
    get(request, (res) => resolve(json(res) as Promise<ClusterStats>)).on('error', reject);
  })
    .then((stats) =>
      Array.isArray(stats?.workers) ? stats : Promise.reject(new Error('something else answers there')),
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

export function formatStatus(stats: ClusterStats): string {
  const { ready, requests, timedOut, shed, interrupts, kills, restarts, workers, stalls, breakers } = stats;
  const lines = [
    `${ready ? 'Ready' : 'Not ready'}: ${requests} requests, ${timedOut} timed out, ${shed} shed, ${interrupts} interrupts, ${kills} kills, ${restarts} restarts`,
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
    ...(breakers.length > 0
      ? ['Open breakers:', ...table(breakers.map(({ step, covers, reason }) => [step, printable(covers), reason])), '']
      : []),
    stalls.length > 0 ? 'Latest stalls:' : 'No stalls.',
    ...stalls.flatMap((event) => [
      `${new Date(event.time).toISOString()}  worker ${event.worker}  ${describe(event)}`,
      ...('stack' in event && event.stack?.[0] ? [`    at ${printable(event.stack[0])}`] : []),
    ]),
  ];
  return `${lines.join('\n')}\n`;
}
