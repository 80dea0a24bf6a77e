// Metrics, health checks and status. The primary serves them, so they answer while workers are stuck.
import { createServer, type Server } from 'node:http';
import { type ClusterStats, clusterMetrics } from './stats.ts';

const TEXT = 'text/plain; charset=utf-8';

function route(path: string, stats: () => ClusterStats): [status: number, type: string, body: string] {
  switch (path) {
    case '/live':
      return [200, TEXT, 'live\n'];
    case '/ready':
      return stats().ready ? [200, TEXT, 'ready\n'] : [503, TEXT, 'not ready\n'];
    case '/metrics':
      return [200, 'text/plain; version=0.0.4; charset=utf-8', clusterMetrics(stats())];
    case '/status':
      return [200, 'application/json', JSON.stringify(stats())];
    default:
      return [404, TEXT, 'Try /live, /ready, /metrics or /status\n'];
  }
}

export function createAdminServer(stats: () => ClusterStats): Server {
  return createServer((req, res) => {
    const [status, type, body] = route(req.url?.split('?')[0] ?? '', stats);
    res.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
  });
}
