// Starts `fixtures/shop`, whose slow lines are known.
import { readFileSync } from 'node:fs';
import { CLI, fixture, run, until } from './harness.mjs';

export const TRACE_ID = '4bf92f3577b34da6a3ce929d0e0e4736';
export const IDS = { headers: { 'x-request-id': 'order-7', traceparent: `00-${TRACE_ID}-00f067aa0ba902b7-01` } };

const WORK = readFileSync(fixture('shop/work.cjs'), 'utf8').split('\n');

export const slowLine = (name) => `work.cjs:${WORK.findIndex((line) => line.endsWith(`// slow: ${name}`)) + 1}`;

/** The slow routes, the costliest first. */
export const PLANTED = [
  { method: 'GET', route: '/search', path: '/search?ms=700', line: slowLine('search') },
  { method: 'GET', route: '/orders/:id/invoice', path: '/orders/7/invoice?ms=450', line: slowLine('invoice') },
  { method: 'POST', route: '/login', path: '/login?ms=200', line: slowLine('login') },
];

export async function startShop({ workers = 1, flags = [], nodeFlags = [], env, entry = 'server.cjs', ...shop } = {}) {
  const supervisor = workers ? [CLI, '--workers', workers, '--admin', 0, ...flags] : [];
  const app = run([...supervisor, ...nodeFlags, entry, JSON.stringify(shop)], { cwd: fixture('shop'), env });
  await app.listening(workers || 1);
  if (!workers) return app;
  app.adminPort = (await app.logs.seen({ message: /^admin endpoints/ })).message.split(':').at(-1);
  app.adminUrl = `http://127.0.0.1:${app.adminPort}/`;
  app.admin = async (path) => (await fetch(app.adminUrl + path)).text();
  /** Resolves with the stats once they pass `check`. */
  app.stats = (check) =>
    until(async () => {
      const stats = JSON.parse(await app.admin('status'));
      return check(stats) && stats;
    }, check);
  app.status = async () => {
    const status = run([CLI, 'status', '--admin', app.adminPort]);
    await status.exited;
    return status.notes.all.map(({ text }) => text).join('\n');
  };
  await app.stats(({ ready }) => ready);
  return app;
}
