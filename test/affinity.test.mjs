// Requests that belong with one worker: socket.io's, and under `sticky` every client's.
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { Agent, createServer, request } from 'node:http';
import { get } from 'node:https';
import { json } from 'node:stream/consumers';
import { io } from 'socket.io-client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { toWire } from './support/client.mjs';
import { APPS, certificate, command, PLAIN, urlOf } from './support/command.mjs';
import { sample, times, until } from './support/harness.mjs';

async function client(url, options) {
  const socket = io(url, { forceNew: true, reconnection: false, ...options });
  onTestFinished(() => socket.close());
  await new Promise((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));
  return socket;
}

/** Resolves with the pid of the worker that has the session. */
async function echo(socket, text) {
  const reply = await socket.timeout(20_000).emitWithAck('echo', text);
  expect(reply.text === text).toBe(true);
  return reply.pid;
}

/** Its pool of connections to the app carries every client's requests. */
async function keepAliveProxy(app) {
  const agent = new Agent({ keepAlive: true, scheduling: 'fifo' });
  const proxy = createServer((req, res) => {
    const onward = request(urlOf(app) + req.url, { method: req.method, headers: req.headers, agent }, (answer) =>
      answer.pipe(res.writeHead(answer.statusCode, answer.headers)),
    );
    req.pipe(onward).on('error', () => res.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    agent.destroy();
    proxy.close().closeAllConnections();
  });
  return urlOf({ address: proxy.address() });
}

const from = (index) => ({ headers: { 'x-forwarded-for': `192.0.2.${index}, 127.0.0.1` } });

describe('socket.io, with no option', () => {
  test('connects, upgrades, and polls through a keep-alive proxy with large bodies', async () => {
    const app = await command(2, [APPS, 'socket.io']);
    const direct = await Promise.all(times(20, () => client(urlOf(app))));
    await until(() => direct.every((socket) => socket.io.engine.transport.name === 'websocket'));
    await Promise.all(direct.map((socket) => echo(socket, 'hello')));

    const proxy = await keepAliveProxy(app);
    const pids = new Set();
    // The kernel decides which worker gets a handshake.
    await until(async () => {
      const polling = await Promise.all(times(6, () => client(proxy, { transports: ['polling'] })));
      for (const text of ['é', 'ü€'.repeat(60_000), 'last'])
        for (const pid of await Promise.all(polling.map((socket) => echo(socket, text)))) pids.add(pid);
      return pids.size === 2;
    });
    expect(app.logs.all).toEqual([]);
  });

  test('follows a session from any connection, and holds a poll past --deadline', async () => {
    const options = { path: '/live', httpCompression: { threshold: 0 } };
    const app = await command(2, ['--deadline', '400ms', APPS, 'socket.io', JSON.stringify(options)]);
    const base = '/live/?EIO=4&transport=polling';
    const { sid } = JSON.parse((await (await fetch(urlOf(app) + base)).text()).slice(1));
    const [one, other] = await app.warm(2);
    expect((await one.request(`${base}&sid=${sid}`, { method: 'POST', body: '40' })).body).toBe('ok');
    expect((await other.request(`${base}&sid=${sid}`)).body).toMatch(/^40/);

    const poll = one.request(`${base}&sid=${sid}`);
    // A query that only looks like a poll gets no exemption.
    expect((await app.request('/never?EIO=4&transport=polling')).status).toBe(503);
    expect((await app.request(`/never?EIO=4&transport=polling&sid=${sid}`)).status).toBe(503);
    await other.request(`${base}&sid=${sid}`, { method: 'POST', body: '421["echo","late"]' });
    expect((await poll).body).toMatch(/^431.*late/);
    expect(await other.request(`${base}&sid=unknown`)).toMatchObject({ status: 400, body: /Session ID unknown/ });
  });

  describe.each(sample(['SIGHUP'], []))('after %s', (signal) => {
    test('a polling client reconnects to a new worker', async () => {
      const app = await command(2, ['--drain-timeout', '2s', APPS, 'socket.io']);
      const old = app.notes.filter({ event: 'listening' }).map(({ pid }) => pid);
      const socket = await client(urlOf(app), { transports: ['polling'], reconnection: true, reconnectionDelay: 50 });
      app.child.kill(signal);
      await app.logs.seen({ type: 'notice', message: 'reloaded' });
      await until(async () => {
        const reply = await socket
          .timeout(500)
          .emitWithAck('echo', '')
          .catch(() => {});
        return reply && !old.includes(reply.pid);
      });
      expect(old).not.toContain(await echo(socket, 'hello'));
    });
  });
});

describe('sticky', () => {
  test("express-session's memory store counts 1, 2, 3 for each client of one connection", async () => {
    const app = await command(2, ['--sticky', APPS, 'session']);
    const connection = app.connect();
    const clients = times(8, (index) => ({ ...from(index), seen: [], pids: new Set() }));
    for (let round = 0; round < 3; round++) {
      for (const { headers, seen, pids } of clients) {
        const answer = await connection.request('/', { headers });
        headers.cookie ??= answer.headers['set-cookie'].split(';')[0];
        seen.push(answer.body);
        pids.add(answer.pid);
      }
    }
    expect(clients.map(({ seen }) => seen.join())).toEqual(times(8, () => '1,2,3'));
    expect(new Set(clients.flatMap(({ pids }) => [...pids])).size).toBe(2);
  });

  test('a request moves whole however it is sent, and waits for its own worker', async () => {
    const app = await command(2, ['--sticky', '--deadline', '2s', PLAIN]);
    const slotOf = async (answer) => JSON.parse((await answer).body).slot;
    const bySlot = [];
    for (let index = 0; !bySlot[0] || !bySlot[1]; index++)
      bySlot[await slotOf(app.request('/', from(index)))] = from(index);

    const connection = app.connect();
    const body = randomBytes(300_000).toString('latin1');
    const digest = createHash('sha1').update(body, 'latin1').digest('hex');
    const wire = (slot, headers, content) =>
      toWire('/', { method: 'POST', headers: { ...bySlot[slot].headers, ...headers } }) + content;
    const chunked = (slot) => wire(slot, { 'transfer-encoding': 'chunked' }, `493e0\r\n${body}\r\n0\r\n\r\n`);
    const sized = (slot) => wire(slot, { 'content-length': body.length }, body);
    for (const [turn, make] of [sized, sized, chunked, chunked, sized, sized].entries()) {
      const text = make(turn % 2);
      const answer = connection.response();
      const cut = turn < 4 ? 0 : text.indexOf('\r\n\r\n') + 2;
      connection.socket.write(text.slice(0, cut), 'latin1');
      // By the time that its worker has answered another request, it has read that piece.
      await app.request('/', bySlot[1 - (turn % 2)]);
      connection.socket.write(text.slice(cut), 'latin1');
      expect(JSON.parse((await answer).body)).toMatchObject({ slot: String(turn % 2), digest });
    }

    const stall = app.request('/stall?ms=600', bySlot[0]);
    await app.notes.seen({ event: 'stalling' });
    const [waiting, free] = bySlot.map((options) => app.request('/', options));
    expect([await slotOf(waiting), await slotOf(free)]).toEqual(['0', '1']);
    const { pid } = await stall;
    expect((await waiting).pid).toBe(pid);

    process.kill(pid, 'SIGKILL');
    await app.logs.seen({ message: /killed from outside/ });
    expect(await slotOf(app.request('/', bySlot[0]))).toBe('0');
  });
});

describe.each(sample(['TLS'], []))('over %s', () => {
  test('sticky goes by the address of the connection', async () => {
    const app = await command(2, ['--sticky', PLAIN, 'https'], { env: await certificate() });
    const slotOf = async (localAddress) => {
      const options = { localAddress, rejectUnauthorized: false, agent: false };
      return (await json((await once(get(urlOf(app, 'https'), options), 'response'))[0])).slot;
    };
    const slots = await Promise.all(times(8, (index) => Promise.all(times(4, () => slotOf(`127.0.0.${index + 1}`)))));
    expect(slots.map((own) => new Set(own).size)).toEqual(times(8, () => 1));
    expect(new Set(slots.flat()).size).toBe(2);
  });

  test('socket.io polls under sticky, and the log asks for that without it', async () => {
    const env = await certificate();
    const options = { transports: ['polling'], rejectUnauthorized: false };
    const sticky = await command(2, ['--sticky', APPS, 'socket.io'], { env });
    await Promise.all(times(10, async () => echo(await client(urlOf(sticky, 'https'), options), 'hello')));
    const app = await command(2, [APPS, 'socket.io'], { env });
    await client(urlOf(app, 'https'), options).catch(() => {});
    await app.logs.seen({ message: /socket\.io is polling .* set sticky/ });
  });
});
