// Metrics, health checks, status and the page. The primary serves them, so they answer while workers are stuck.
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Figures } from '../shared/figures.ts';
import { configText } from './reports/config-text.ts';
import type { Reports, Timeline } from './reports/reports.ts';
import type { Call } from './reports/stacks.ts';
import { type ClusterStats, clusterMetrics } from './stats.ts';

const TEXT = 'text/plain; charset=utf-8';
const JSON_TYPE = 'application/json';
/** The page's own policy is in a `meta` element, where this one has no effect. */
const HEADERS = {
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
  'content-security-policy': "frame-ancestors 'none'",
};
const LOOPBACK_ADDRESS = /^((::ffff:)?127\.|::1$)/;
const LOOPBACK_HOST = /^(([\w-]+\.)*localhost\.?|127(\.\d+){3}|\[::1\])(:\d+)?$/i;

export interface AdminSource {
  readonly isReady: boolean;
  readonly reports: Reports;
  stats(): ClusterStats;
  figures(): Figures[];
}

/** What the page reads. */
export interface PageData extends ClusterStats {
  time: number;
  timeline: Timeline;
  calls: Call;
  config: string;
}

type Answer = [status: number, type: string, body: string];

function page(): Answer {
  try {
    return [200, 'text/html; charset=utf-8', readFileSync(new URL('admin.html', import.meta.url), 'utf8')];
  } catch {
    return [404, TEXT, "In a bundled app, copy stallguard's dist/admin.html beside an ES module bundle\n"];
  }
}

function pageData(source: AdminSource): PageData {
  const stats = source.stats();
  const { timeline, calls } = source.reports;
  return { ...stats, time: Date.now(), timeline, calls, config: configText(stats.routes) };
}

function route(path: string, source: AdminSource, isForeign: boolean): Answer {
  if (path === '/live') return [200, TEXT, 'live\n'];
  if (path === '/ready') return source.isReady ? [200, TEXT, 'ready\n'] : [503, TEXT, 'not ready\n'];
  if (isForeign) return [403, TEXT, 'On loopback, the Host header must be localhost or a loopback address\n'];
  switch (path) {
    case '/':
      return page();
    case '/page.json':
      return [200, JSON_TYPE, JSON.stringify(pageData(source))];
    case '/metrics':
      return [200, 'text/plain; version=0.0.4; charset=utf-8', clusterMetrics(source.stats(), source.figures())];
    case '/status':
      return [200, JSON_TYPE, JSON.stringify(source.stats())];
    default:
      return [404, TEXT, 'Try /, /live, /ready, /metrics or /status\n'];
  }
}

export function createAdminServer(source: AdminSource): Server {
  const server = createServer((req, res) => {
    // A web site can point its own name at 127.0.0.1, and then read this port through its visitor's browser.
    const isLoopback = LOOPBACK_ADDRESS.test((server.address() as AddressInfo | null)?.address ?? '127.');
    const isForeign = isLoopback && !LOOPBACK_HOST.test(req.headers.host ?? 'localhost');
    const [status, type, body] = route(req.url?.split('?')[0] ?? '', source, isForeign);
    res.writeHead(status, { 'content-type': type, ...HEADERS }).end(body);
  });
  return server;
}
