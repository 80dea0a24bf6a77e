// One scenario for every library in fixtures/libraries: a request hangs inside it, with other users before, beside and
// after it. Every right answer is `<user>: 100`.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll } from 'vitest';
import { request } from './client.mjs';
import { CLI, fixture, run, scratch } from './harness.mjs';
import { sharedPostgres } from './postgres.mjs';

/** Where each keeps its writes, and the kinds of damage that an interrupt does to it. */
export const LIBRARIES = [
  { library: 'sqlite-transaction', store: 'sqlite', damage: ['lost write', 'wrong result'] },
  { library: 'sqlite-iterate', store: 'sqlite', damage: ['error'] },
  { library: 'pg-transaction', store: 'postgres', damage: ['stuck'] },
  { library: 'knex-transaction', store: 'postgres', damage: ['stuck'] },
  { library: 'async-mutex', damage: ['stuck'] },
  { library: 'p-limit', damage: ['stuck'] },
  { library: 'single-flight', damage: ['stuck'] },
  { library: 'global-regex', damage: ['wrong result'] },
  { library: 'react', damage: ["another user's page"] },
  { library: 'vue', damage: ["another user's page"] },
];

/** With one worker, the bystanders are sure to share the culprit's process. */
const WORKERS = { standalone: 0, supervised: 1 };

export const MODES = Object.keys(WORKERS);

const SCHEMA = `
  DROP TABLE IF EXISTS accounts;
  DROP TABLE IF EXISTS orders;
  CREATE TABLE accounts (id integer PRIMARY KEY, balance integer);
  CREATE TABLE orders (name text);
  INSERT INTO accounts VALUES (1, 50), (2, 50);`;

const postgres = sharedPostgres(afterAll);

/** Each gives the app's environment, and a way to read what was really stored. */
const STORES = {
  sqlite(context, { folder, busyTimeout }) {
    const { DatabaseSync, StatementSync } = process.getBuiltinModule('node:sqlite') ?? {};
    if (!StatementSync?.prototype.iterate) context.skip('node:sqlite needs Node 22.13 or later');
    const file = join(folder, 'app.db');
    const db = new DatabaseSync(file);
    context.onTestFinished(() => db.close());
    db.exec(`PRAGMA busy_timeout = 10000; PRAGMA synchronous = OFF; ${SCHEMA}`);
    return { env: { SQLITE_FILE: file, SQLITE_BUSY_TIMEOUT: busyTimeout }, read: (sql) => db.prepare(sql).all() };
  },

  async postgres(context) {
    const { config, env } = await postgres(context);
    const client = new pg.Client(config);
    await client.connect();
    context.onTestFinished(() => client.end());
    await client.query(SCHEMA);
    return { env, read: async (sql) => (await client.query(sql)).rows };
  },
};

/** Resolves with the program that serves after a standalone hang. Like a process manager, it starts one if need be. */
async function restarted(app, path, launch) {
  const exit = await app.notes.seen({ event: 'listening' }, 2).then(
    () => undefined,
    (error) => (app.child.stdout.readableEnded ? app.exited : Promise.reject(error)),
  );
  if (!exit) return { next: app };
  rmSync(path, { force: true });
  return { next: await launch(), exit };
}

function harm({ user, status, body, mustBeServed }) {
  if (status === 200 && body === `${user}: 100`) return undefined;
  if (status === 200) return body.startsWith(`${user}:`) ? 'wrong result' : "another user's page";
  if (body?.startsWith('handled:')) return status === 503 ? 'stuck' : 'error';
  return mustBeServed || ![503, 'closed'].includes(status) ? 'turned away' : undefined;
}

/**
 * Resolves with `culprit`, its answer; `damage`, what happened to everyone else; `ran`, the app's code that ran in the
 * process after its hang; `app`, the first program; and `exit`, if that ended by itself.
 */
export async function hangInside(context, { library, store, mode, interrupt, block, isStoppedGently }) {
  const workers = WORKERS[mode];
  const folder = scratch();
  const path = join(folder, 'app.sock');
  // Where users are meant to get stuck, there is no need to wait as long for them.
  const [timeout, busyTimeout] = interrupt ? [2500, 50] : [15_000, 10_000];
  const db = await STORES[store]?.(context, { folder, busyTimeout });
  const args = [
    fixture('libraries/app.mjs'),
    JSON.stringify({ library, path, timeout, options: { interrupt, block } }),
  ];
  const launch = () =>
    run([...(workers ? [CLI, '--workers', workers] : []), ...args], {
      env: { NODE_ENV: 'production', ...db?.env },
    }).listening(workers || 1);

  const ask = async (user, query, mustBeServed) => ({
    user,
    mustBeServed,
    ...(await request(path, `/?user=${user}&${query}`)),
  });
  const several = (group, query, mustBeServed) => [1, 2].map((n) => ask(`${group}${n}`, query, mustBeServed));

  const app = await launch();
  const earlier = await Promise.all(several('earlier', 'text=plain', true));
  // These go on to use the library as soon as their process lets them, once the hang has begun.
  const begun = several('begun', 'linger=1', false);
  await app.notes.seen({ event: 'begun' }, begun.length);
  const hanging = request(path, `/strict?user=culprit&text=${'a'.repeat(60)}!`);
  await app.notes.seen({ event: 'hanging' });
  // Standalone, nobody can answer these until there is a new process.
  const during = several('during', '', workers > 0);
  const culprit = await hanging;
  const after = several('after', '', workers > 0);
  const { next, exit } = workers || interrupt ? { next: app } : await restarted(app, path, launch);
  const later = several('later', '', true);
  const answers = [...earlier, ...(await Promise.all([...begun, ...during, ...after, ...later]))];

  // The log may come after the answers.
  if (!interrupt) await app.logs.seen({ stack: /validate\.mjs:\d+/ });

  // What is not committed when the process ends is lost.
  if (isStoppedGently) {
    next.child.kill('SIGTERM');
    await next.exited;
  }
  await next.kill();

  const damage = answers.filter(harm).map((answer) => ({ kind: harm(answer), ...brief(answer) }));
  if (db) {
    const stored = (await db.read('SELECT name FROM orders')).map(({ name }) => name);
    const lost = answers.filter(({ status, user }) => status === 200 && !stored.includes(user));
    damage.push(...lost.map((answer) => ({ kind: 'lost write', ...brief(answer) })));
    const [{ total }] = await db.read('SELECT sum(balance) AS total FROM accounts');
    if (Number(total) !== 100) damage.push({ kind: 'half a transfer stored', total });
  }
  return { culprit, damage, ran: app.notes.filter({ event: 'ran' }).map(({ what }) => what), app, exit };
}

const brief = ({ user, status, body }) => ({ user, status, body });
