// Popular middleware and plugins, each in an app with a deadline and in the same app without stallguard.
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readlinkSync, realpathSync, rmSync, watch, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, test, vi } from 'vitest';
import { CORS, REPORT, REPORT_HEADERS, SECRET } from './fixtures/matrix/shared.mjs';
import { Connection, toWire } from './support/client.mjs';
import { fixture, Program } from './support/process.mjs';

// Every case waits at the same time, so a long deadline costs little and gives a busy machine room.
const DEADLINE = 2000;
const STEPS = 6;
const STEP = (3 * DEADLINE) / STEPS;
vi.setConfig({ maxConcurrency: 1000 });

const EXPRESS = ['Express 4', 'Express 5'];
const KOA = ['Koa 2', 'Koa 3'];
const FASTIFY = ['Fastify 5'];
const NEST = ['NestJS 11 on Express', 'NestJS 11 on Fastify', 'NestJS 12 on Express', 'NestJS 12 on Fastify'];
const ALL = [...EXPRESS, ...KOA, ...FASTIFY];

/** The fixture of each pair of processes, and the hosts that share it. */
const FAMILIES = {
  express: EXPRESS,
  koa: KOA,
  fastify: FASTIFY,
  nest11: NEST.slice(0, 2),
  'nest12/index': NEST.slice(2),
};

function bearer(sub) {
  const signed = [{ alg: 'HS256', typ: 'JWT' }, { sub }]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  return { authorization: `Bearer ${signed}.${createHmac('sha256', SECRET).update(signed).digest('base64url')}` };
}

const FILE = 'x'.repeat(60_000);
const GZIP = { 'accept-encoding': 'gzip' };
const PREFLIGHT = { method: 'OPTIONS', headers: { 'access-control-request-method': 'PUT' }, status: 204, answer: '' };

// What a user asks for, with the status and the text to expect. Whatever the user `slow` asks for is held midway.
const report = () => ({ path: '/report', answer: REPORT });
const compressed = () => ({ ...report(), headers: GZIP });
const visits = () => ({ path: '/visits', answer: '"visits":', needsCookie: true });
const ownVisits = () => ({ ...visits(), answer: '"hasOwnDeadline":true' });
const me = (user) => ({ path: '/me', headers: bearer(user), answer: `{"user":"${user}"}` });
const guarded = (user) => ({ ...me(user), path: '/guarded' });
const profile = (user) => ({ path: `/users/${user}`, answer: `{"user":"${user}"}` });
const file = (user) => ({ path: user === 'slow' ? '/slow.txt' : '/file.txt', answer: FILE });
const query = (user) => ({
  path: '/graphql',
  method: 'POST',
  json: { query: `{ hello(user: "${user}") }` },
  answer: `hello ${user}`,
});
const json = () => ({ path: '/json', method: 'POST', json: { text: FILE }, answer: FILE });
const upload = () => ({
  path: '/upload',
  method: 'POST',
  headers: { 'content-type': 'multipart/form-data; boundary=edge' },
  body: `--edge\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n${FILE}\r\n--edge--\r\n`,
  answer: `{"size":${FILE.length}}`,
});
const events = () => ({ path: '/events', answer: 'news' });
const handshake = () => ({
  path: '/socket',
  headers: {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': 13,
    'sec-websocket-key': 'dGhlIHNhbXBsZSBub25jZQ==',
  },
  status: 101,
  answer: '',
});

const requests = (ask, ...others) => ({ ask, others, healthy: [inARow], late: heldMidway });
const bodies = (ask) => ({ ask, healthy: [inARow, trickling], late: silentBody });
const stream = (ask) => ({ ask, healthy: [quietStream] });

const CORS_AND_LOGS = requests(report, PREFLIGHT, { method: 'HEAD', answer: '' });
const AUTH = requests(me, { headers: {}, status: 401, answer: '' });
const UPLOAD = { ...bodies(upload), savesFiles: true };
const STATIC = requests(file, { method: 'HEAD', answer: '' }, { path: '/missing.txt', status: 404, answer: '' });
const SOCKET = { ask: handshake, healthy: [openSocket], late: heldMidway };
const SOCKET_IO = {
  ask: () => ({ ...handshake(), path: '/socket.io/?EIO=4&transport=websocket' }),
  healthy: [openSocketIo],
  random: /(?<="sid":")[^"]+/g,
};

// Every app also has its framework's CORS middleware and access logs.
const MATRIX = [
  ['CORS and access logs', ALL, 'report', CORS_AND_LOGS],
  ['CORS and the default error handler', ALL, 'default-errors', CORS_AND_LOGS],
  ['helmet', EXPRESS, 'helmet', requests(report)],
  ['@fastify/helmet', FASTIFY, 'helmet', requests(report)],
  ['@koa/router', KOA, 'router', requests(profile, { method: 'DELETE', status: 405, answer: '' })],

  ['express-session', EXPRESS, 'session', requests(ownVisits)],
  ['express-session, slow to save', EXPRESS, 'session-save', stream(ownVisits)],
  ['connect-pg-simple', EXPRESS, 'session-pg', requests(ownVisits)],
  ['koa-session', KOA, 'session', requests(visits)],
  ['@fastify/session', FASTIFY, 'session', requests(visits)],

  ['passport', EXPRESS, 'auth', AUTH],
  ['koa-jwt', KOA, 'auth', AUTH],
  ['@fastify/jwt', FASTIFY, 'auth', AUTH],

  ['compression', EXPRESS, 'compression', requests(compressed, { headers: {} })],
  ['compression of an event stream', EXPRESS, 'compression', stream(() => ({ ...events(), headers: GZIP }))],
  ['koa-compress', KOA, 'compression', requests(compressed, { headers: {} })],
  ['@fastify/compress', FASTIFY, 'compression', requests(compressed, { headers: {} })],

  ['express.json', EXPRESS, 'json', bodies(json)],
  ['@koa/bodyparser', KOA, 'json', bodies(json)],
  ['the JSON parser', FASTIFY, 'json', bodies(json)],
  ['multer', EXPRESS, 'upload', UPLOAD],
  ['@koa/multer', KOA, 'upload', UPLOAD],
  ['@fastify/multipart', FASTIFY, 'upload', UPLOAD],

  ['http-proxy-middleware', EXPRESS, 'proxy', requests(report)],
  ['@fastify/http-proxy', FASTIFY, 'proxy', requests(report)],
  ['a proxied event stream', [...EXPRESS, ...FASTIFY], 'proxy', stream(events)],

  ['express.static', EXPRESS, 'static', STATIC],
  ['koa-static', KOA, 'static', STATIC],
  ['@fastify/static', FASTIFY, 'static', STATIC],

  ['ws in a route', [...EXPRESS, ...KOA], 'ws', SOCKET],
  ['ws routed from the upgrade event', EXPRESS, 'ws-upgrade', SOCKET],
  ['@fastify/websocket', FASTIFY, 'ws', SOCKET],
  ['socket.io', EXPRESS, 'socket.io', SOCKET_IO],

  ['an event stream that is only declared', ALL, 'events', stream(events)],
  ['better-sse', ALL, 'better-sse', stream(events)],
  ['a hijacked socket', FASTIFY, 'hijack', stream(events)],

  ['graphql-yoga', ALL, 'yoga', { ...requests(query), random: /(?<=^x-request-id: ).*/gim }],
  ['mercurius', FASTIFY, 'mercurius', requests(query)],

  ['a controller', NEST, 'nest', requests(report, PREFLIGHT)],
  ['a middleware', NEST, 'nest', requests(me)],
  ['a guard, with the interceptor from the docs', NEST, 'nest', requests(guarded)],
  ['@Sse()', NEST, 'nest', stream(events)],
];

const CASES = MATRIX.flatMap(([name, hosts, app, plan]) => hosts.map((host) => ({ name, host, app, ...plan }))).map(
  (entry, index) => ({ ...entry, id: String(index) }),
);

/** One user's connection to one app. It keeps cookies, and every byte that it gets. */
class Client extends Connection {
  bytes = '';
  cookies = new Map();

  constructor(program, { id }, user) {
    super(program.address[id]);
    Object.assign(this, { program, id, user });
    this.socket.on('data', (text) => {
      this.bytes += text;
    });
  }

  wire({ path, headers, ...options }, request = this.user) {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    const own = { origin: CORS.origin, 'x-user': this.user, 'x-request': request, ...(cookie && { cookie }) };
    return toWire(path, { ...options, headers: { ...own, ...headers } });
  }

  async send(ask, request) {
    const start = this.bytes.length;
    const answered = this.response(ask.method);
    this.socket.write(this.wire(ask, request));
    const response = await answered;
    for (const [, name, value] of this.bytes.slice(start).matchAll(/^set-cookie: ([^=]+)=([^;\r]*)/gim)) {
      this.cookies.set(name, value);
    }
    return response;
  }

  /** Sends a short WebSocket message, and waits for `reply` or a close. A mask of zeros changes nothing. */
  async say(text, reply = text) {
    this.socket.write(`\x81${String.fromCharCode(0x80 + text.length)}\0\0\0\0${text}`, 'latin1');
    while (!this.bytes.includes(reply) && !this.isClosed) {
      await Promise.race([new Promise((resolve) => this.socket.once('data', resolve)), this.closed]);
    }
  }

  seen(event, fields) {
    return this.program.notes.seen({ event, id: this.id, ...fields });
  }

  noted(event, fields) {
    return this.program.notes.filter({ event, id: this.id, ...fields });
  }

  /** Ends the app's wait. By the reply, every earlier note has arrived. */
  release() {
    const count = this.noted('released').length + 1;
    this.program.child.stdin.write(`${this.id}\n`);
    return this.program.notes.seen({ event: 'released', id: this.id }, count);
  }
}

function textOf({ headers, body = '' }) {
  return headers?.['content-encoding'] === 'gzip' && body ? String(gunzipSync(Buffer.from(body, 'latin1'))) : body;
}

function expectServed(expect, response, { status = 200, answer }) {
  expect(response.status).toBe(status);
  expect(textOf(response)).toContain(answer);
}

// Healthy traffic. The sleeps are the point: each of these lasts three deadlines.

async function inARow(client, { ask, others = [] }, expect) {
  const usual = ask(client.user);
  for (let step = 0; step <= STEPS; step++) {
    if (step > 0) await sleep(STEP);
    for (const each of [usual, ...others.map((other) => ({ ...usual, ...other }))]) {
      expectServed(expect, await client.send(each), each);
    }
  }
}

async function trickling(client, { ask }, expect) {
  const wire = client.wire(ask());
  const response = client.response();
  const pieces = 2 * STEPS + 1;
  const size = Math.ceil(wire.length / pieces);
  for (let piece = 0; piece < pieces; piece++) {
    if (piece > 0) await sleep(STEP / 2);
    client.socket.write(wire.slice(piece * size, (piece + 1) * size));
  }
  expectServed(expect, await response, ask());
}

async function quietStream(client, { ask }, expect) {
  const response = client.send(ask());
  await client.seen('held');
  await sleep(3 * DEADLINE);
  await client.release();
  expectServed(expect, await response, ask());
}

async function openSocket(client, { ask }, expect) {
  expectServed(expect, await client.send(ask()), ask());
  await client.say('first');
  await sleep(3 * DEADLINE);
  await client.say('last');
  expect(client.unparsed).toBe('\x81\x05first\x81\x04last');
}

async function openSocketIo(client, { ask }, expect) {
  expectServed(expect, await client.send(ask()), ask());
  await client.say('40', '40{');
  await sleep(3 * DEADLINE);
  await client.say('42["message","last"]');
  expect(client.unparsed).toContain('last');
}

// Requests that time out. Each gives the answer, and then lets the library go on.

async function heldMidway(client, { ask }) {
  const slow = ask(client.user);
  if (slow.needsCookie) await client.send(slow);
  const answered = client.send(slow, 'late');
  await client.seen('held');
  const response = await answered;
  await client.release();
  return response;
}

async function silentBody(client, entry, expect, connect) {
  const wire = client.wire(entry.ask(), 'late');
  const partial = join(folder, entry.id, 'partial');
  const sendHalf = async ({ socket }) => {
    const watcher = entry.savesFiles && watch(partial);
    socket.write(wire.slice(0, -FILE.length / 2));
    if (watcher) await once(watcher, 'change').finally(() => watcher.close());
  };
  if (entry.savesFiles) {
    // The standard to meet: what the library does without stallguard when its client leaves.
    const leaver = connect('plain', 'leaver');
    await sendHalf(leaver);
    leaver.close();
    expect(await leftOver(() => readdirSync(partial)), 'files left by an abort').toEqual([]);
  }
  const answered = client.response();
  await sendHalf(client);
  const response = await answered;
  expect.soft(await leftOver(() => readdirSync(partial)), 'partial files').toEqual([]);
  client.socket.write(wire.slice(-FILE.length / 2));
  return response;
}

/** Polls until `list` is empty, as cleaning up announces nothing, and gives what stays. */
async function leftOver(list) {
  for (let tries = 0; tries < 100 && list().length > 0; tries++) await sleep(50);
  return list();
}

function openFiles({ pid }) {
  if (process.platform !== 'linux') return [];
  return readdirSync(`/proc/${pid}/fd`).flatMap((fd) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`);
    } catch {
      return [];
    }
  });
}

function expectRefusal(expect, response) {
  const { status, headers = {} } = response;
  expect.soft(status, 'status').toBe(503);
  expect.soft(textOf(response), 'body').toMatch(/Deadline Exceeded|Service Unavailable/);
  expect.soft(headers['cache-control'], 'Cache-Control').toBe('no-store');
  const inherited = Object.entries(REPORT_HEADERS).filter(([name, value]) =>
    headers[name.toLowerCase()]?.includes(value),
  );
  expect
    .soft(
      inherited.map(([name]) => name),
      "the handler's headers",
    )
    .toEqual([]);
  expect.soft(headers, 'CORS headers').toMatchObject({
    'access-control-allow-origin': CORS.origin,
    'access-control-allow-credentials': 'true',
  });
}

const TITLES = new Map([
  [inARow, 'requests in a row get the same bytes as without stallguard'],
  [trickling, 'a body that trickles in gets the same bytes as without stallguard'],
  [quietStream, 'a quiet response has the same bytes as without stallguard'],
  [openSocket, 'an open socket has the same bytes as without stallguard'],
  [openSocketIo, 'an open socket has the same bytes as without stallguard'],
  [heldMidway, 'a request held midway gets one clean 503'],
  [silentBody, 'a body that goes silent gets one clean 503'],
]);

let folder;
/** For each host, its `guarded` and its `plain` process. */
const programs = {};

async function startFamily([family, hosts]) {
  const entries = CASES.filter(({ host }) => hosts.includes(host));
  const apps = entries.map(({ id, host, app }) => ({ id, host, app }));
  const start = (timeout) =>
    new Program([fixture('matrix/server.mjs'), JSON.stringify({ family, timeout, folder, apps })]);
  const pair = { guarded: start(DEADLINE), plain: start() };
  for (const host of hosts) programs[host] = pair;
  await Promise.all([pair.guarded.listening(), pair.plain.listening()]);
  // Libraries load and compile on first use. One request at a time keeps that far from a deadline.
  for (const entry of entries.filter(({ late }) => late)) {
    const client = new Client(pair.guarded, entry, 'warm-up');
    await client.send(entry.ask(client.user));
    client.close();
  }
}

beforeAll(async () => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'stallguard-')));
  for (const { id, app } of CASES) {
    if (app === 'upload' || app === 'json') {
      for (const name of ['whole', 'partial']) mkdirSync(join(folder, id, name), { recursive: true });
    } else if (app === 'static') {
      mkdirSync(join(folder, id));
      for (const name of ['file.txt', 'slow.txt']) writeFileSync(join(folder, id, name), FILE);
    }
  }
  await Promise.all(Object.entries(FAMILIES).map(startFamily));
});

afterAll(async () => {
  await Promise.all([...new Set(Object.values(programs))].flatMap(Object.values).map((program) => program.kill()));
  rmSync(folder, { recursive: true, force: true });
});

function check(entry, scenario, body) {
  test(`${entry.host}, ${entry.name}: ${TITLES.get(scenario)}`, ({ expect, onTestFinished }) => {
    return body(expect, (side, user) => {
      const client = new Client(programs[entry.host][side], entry, user);
      onTestFinished(() => client.close());
      return client;
    });
  });
}

describe.concurrent('the matrix', () => {
  for (const entry of CASES) {
    for (const scenario of entry.healthy) {
      check(entry, scenario, async (expect, connect) => {
        const [plain, guarded] = await Promise.allSettled(
          ['plain', 'guarded'].map(async (side) => {
            const client = connect(side, 'ann');
            await scenario(client, entry, expect);
            const bytes = client.bytes.replace(/^(date: ).*/gim, '$1');
            return entry.random ? bytes.replace(entry.random, '') : bytes;
          }),
        );
        if (plain.reason) throw new Error('The app fails without stallguard', { cause: plain.reason });
        if (guarded.reason) throw guarded.reason;
        expect(guarded.value).toBe(plain.value);
      });
    }

    if (!entry.late) continue;
    check(entry, entry.late, async (expect, connect) => {
      const client = connect('guarded', 'slow');
      const response = await entry.late(client, entry, expect, connect);
      expectRefusal(expect, response);

      // The next request passes through the same library, so by its answer the late one has had its turn.
      const isClosing = response.headers?.connection === 'close';
      if (isClosing) expect.soft(await leftOver(() => (client.isClosed ? [] : ['open'])), 'closing').toEqual([]);
      // Libraries drop the connection of a refused handshake, whatever the answer's headers say.
      const isSpent = isClosing || entry.ask === handshake;
      const next = isSpent ? connect('guarded', 'bob') : Object.assign(client, { user: 'bob', cookies: new Map() });
      expectServed(expect, await next.send(entry.ask('bob')), entry.ask('bob'));
      await client.release();
      expect.soft(client.unparsed, 'stray bytes').toBe('');
      expect.soft(client.noted('ran', { request: 'late' }), 'code that ran after the 503').toEqual([]);

      const slowFile = join(folder, entry.id, 'slow.txt');
      const leaked = () => openFiles(client.program).filter((path) => path === slowFile);
      if (entry.app === 'static') expect.soft(await leftOver(leaked), 'open files').toEqual([]);

      const loggers = EXPRESS.includes(entry.host) ? ['morgan', 'pino-http'] : [/./];
      for (const logger of loggers) {
        await client.seen('access', { request: 'late', logger });
        const statuses = client.noted('access', { request: 'late', logger }).map(({ status }) => status);
        expect.soft(statuses, 'access log').toEqual([503]);
      }
    });
  }
});

test.for(Object.entries(FAMILIES))('no error went uncaught in the processes of %s', ([, [host]], { expect }) => {
  for (const program of Object.values(programs[host])) {
    expect(program.notes.filter({ event: 'uncaught' }).map(({ stack }) => stack)).toEqual([]);
  }
});
