// A timeout touches nothing but its own response. The cases share one process, and wait for their deadlines together.
import { once } from 'node:events';
import { connect as connectH2 } from 'node:http2';
import selfsigned from 'selfsigned';
import { afterAll, beforeAll, describe, test, vi } from 'vitest';
import { Connection, request, toWire } from './support/client.mjs';
import { fixture, Program } from './support/process.mjs';

const DEADLINE = 1000;
vi.setConfig({ maxConcurrency: 60 });

const EXPRESS = ['express5', 'express4'];
const KOA = ['koa3', 'koa2'];
const FRAMEWORKS = [...EXPRESS, ...KOA, 'fastify'];
const ALL = [...FRAMEWORKS, 'http'];

let app;
let lastId = 0;
const connections = [];

beforeAll(async () => {
  const { private: key, cert } = await selfsigned.generate([{ name: 'commonName', value: 'localhost' }]);
  const settings = JSON.stringify({ timeout: DEADLINE, tls: { key, cert } });
  app = await new Program(['--expose-gc', fixture('requests.mjs'), settings]).listening();
});

afterAll(() => {
  for (const connection of connections) connection.close();
  return app.kill();
});

const control = async (path) => JSON.parse((await request(app.address.control, path)).body);

/** Sends a request with an id of its own. */
function call(host, path, options) {
  const id = String(++lastId);
  const connection = new Connection(app.address[host]);
  connections.push(connection);
  const url = `${path}${path.includes('?') ? '&' : '?'}id=${id}`;
  const seen = (event) => app.notes.seen({ event, id });
  return {
    url,
    connection,
    seen,
    response: connection.request(url, options),
    noted: (event) => app.notes.filter({ event, id }),
    async release() {
      await seen('held');
      await control(`/release?id=${id}`);
      // Notes come in order, so those of the late code are here before that of a later request.
      await call('http', '/raw/ran').seen('ran');
    },
  };
}

/** Resolves when a request sent now has timed out, and so every deadline that began before. */
const aDeadlineLater = () => call('http', '/raw/never').response;

const cases = (hosts, ...paths) => hosts.flatMap((host) => paths.map((path) => [host, path]));

describe.concurrent('the chain', () => {
  const steps = [
    ...cases(FRAMEWORKS, '/chain', '/auth'),
    ...cases(EXPRESS, '/params/a/b', '/other/chain'),
    ['fastify', '/sending'],
  ];

  test.for(steps)('%s: nothing more of %s runs after the 503', async ([host, path], { expect }) => {
    const late = call(host, path);
    expect((await late.response).status).toBe(503);
    await late.release();
    expect(late.noted('ran')).toEqual([]);
    expect(late.noted('error')).toHaveLength(1);
    if (KOA.includes(host)) await late.seen('unwound');
  });

  test.for(steps.flatMap(([host, path]) => ['slow', 'race'].map((how) => [host, `${path}?${how}=1`])))(
    '%s: nor of %s, while the error handler is at work',
    async ([host, path], { expect }) => {
      const late = call(host, path);
      expect((await late.response).status).toBe(503);
      await late.release();
      expect(late.noted('ran')).toEqual([]);
    },
  );

  test.for(FRAMEWORKS)(
    "%s: a late answer from another's context does not beat the error handler",
    async (host, { expect }) => {
      const late = call(host, '/answer?slow=1');
      expect((await late.response).status).toBe(503);
      await late.release();
      expect(late.connection.unparsed).toBe('');
    },
  );

  test.for([...cases(FRAMEWORKS, '/chain'), ...cases(KOA, '/auth'), ...cases(EXPRESS, '/params/a/b', '/other/chain')])(
    "%s: %s goes on in its own context when another request's code calls next()",
    async ([host, path], { expect }) => {
      const held = call(host, path);
      await held.release();
      expect(await held.response).toMatchObject({ status: 200, body: 'ran' });
      expect(held.noted('ran').at(-1).isOwn).toBe(true);
    },
  );

  test.for(ALL)('%s: a request that has expired on arrival does not run', async (host, { expect }) => {
    const late = call(host, '/raw/ran', { headers: { 'x-request-start': `t=${Date.now() - 5000}` } });
    expect((await late.response).status).toBe(503);
    await call('http', '/raw/ran').seen('ran');
    expect(late.noted('ran')).toEqual([]);
  });

  test.for(EXPRESS)('%s: an error handler that calls next() does not resume the chain', async (host, { expect }) => {
    expect(await call(host, '/recover').response).toMatchObject({ status: 503, body: 'app' });
  });

  test.for(EXPRESS)(
    "%s: a late next(error) is logged, and spares the socket's next request",
    async (host, { expect }) => {
      const late = call(host, '/fail');
      await late.response;
      const next = late.connection.request('/raw/never');
      await late.release();
      expect((await next).status).toBe(503);
      expect(await app.notes.seen({ event: 'reported', type: 'late-error', path: '/fail' })).toMatchObject({
        level: 'error',
      });
    },
  );
});

describe.concurrent('the request that a late handler sees', () => {
  const HANDLERS = ['route', 'router', 'sub-app', 'app', 'default'];

  test.for(cases(EXPRESS, ...HANDLERS))(
    '%s: is unchanged by the %s error handler',
    async ([host, where], { expect }) => {
      const skip = HANDLERS.slice(0, HANDLERS.indexOf(where)).join();
      const late = call(host, `/sub/shops/7/items/42?skip=${skip}`, { method: 'POST', json: { a: 1 } });
      const body = where === 'default' ? expect.stringContaining('<pre>DeadlineExceededError') : where;
      expect(await late.response).toMatchObject({ status: 503, body });
      await late.release();
      for (const event of ['looked', 'finished']) {
        const { before, after } = await late.seen(event);
        expect(before).toMatchObject({ params: { shop: '7', id: '42' }, baseUrl: '/sub/shops/7', extension: 'mine' });
        expect(after).toEqual(before);
      }
    },
  );

  const UPLOAD = { method: 'POST', body: 'half', headers: { 'content-type': 'a/b' } };

  test.for(ALL)('%s: still has the body that it had not read', async (host, { expect }) => {
    const late = call(host, '/raw/read-late?skip=app', UPLOAD);
    expect((await late.response).status).toBe(503);
    await late.release();
    expect((await late.seen('read')).body).toBe('half');
  });

  test.for(ALL)('%s: ends as on an abort when its upload has gone silent', async (host, { expect }) => {
    const late = call(host, '/raw/upload?skip=app', { ...UPLOAD, headers: { ...UPLOAD.headers, 'content-length': 8 } });
    expect(await late.response).toMatchObject({ status: 503, headers: { connection: 'close' } });
    expect(await late.seen('failed')).toMatchObject({ code: 'ECONNRESET' });
    expect([late.noted('aborted').length, late.noted('ended').length]).toEqual([1, 0]);
  });

  test('HTTP/2: the same', async ({ expect, onTestFinished }) => {
    const session = connectH2(`http://127.0.0.1:${app.address.http2.port}`);
    onTestFinished(() => session.destroy());
    const stream = session.request({ ':method': 'POST', ':path': '/raw/upload?id=h2' });
    stream.write('half');
    expect((await once(stream, 'response'))[0][':status']).toBe(503);
    await app.notes.seen({ event: 'failed', id: 'h2', code: 'ECONNRESET' });
  });

  test("fastify: has a logger that keeps the app's lines", async ({ expect }) => {
    const late = call('fastify', '/log');
    await late.response;
    await late.release();
    expect(app.notes.filter({ event: 'log' }).map(({ line }) => line.msg)).toContain('my own line');
    expect(app.notes.filter({ type: 'late-error', path: '/log' })).toEqual([]);
  });
});

describe.concurrent('a response that has begun', () => {
  test.for([
    ...cases(ALL, '/raw/socket', '/raw/events'),
    ...cases([...KOA, 'fastify'], '/stream'),
    ['fastify', '/hijack/socket'],
  ])('%s: %s outlives its deadline', async ([host, path], { expect }) => {
    const quiet = call(host, path);
    await quiet.seen('held');
    await aDeadlineLater();
    await quiet.release();
    expect(await quiet.response).toMatchObject({ status: 200, body: 'in the end' });
    expect(quiet.connection.unparsed).toBe('');
  });

  test.for(ALL)('%s: so does a WebSocket that a route accepts', async (host, { expect }) => {
    const headers = {
      connection: 'Upgrade',
      upgrade: 'websocket',
      'sec-websocket-version': 13,
      'sec-websocket-key': 'dGhlIHNhbXBsZSBub25jZQ==',
    };
    const quiet = call(host, '/raw/ws', { headers });
    expect((await quiet.response).status).toBe(101);
    await aDeadlineLater();
    await quiet.release();
    await expect.poll(() => quiet.connection.unparsed).toBe('\x88\x0c\x03\xe8in the end');
  });

  test.for(ALL)('%s: early hints begin nothing', async (host, { expect }) => {
    const late = call(host, '/raw/hints');
    const answer = late.connection.response();
    expect([(await late.response).status, (await answer).status]).toEqual([103, 503]);
  });

  test('fastify: nor does hijack() alone, but the connection is not used again', async ({ expect }) => {
    expect(await call('fastify', '/hijack/never').response).toMatchObject({
      status: 503,
      headers: { connection: 'close' },
    });
  });
});

describe.concurrent('the 503', () => {
  test.for([
    ...cases(ALL, '/raw/headers', '/raw/head'),
    ...cases(FRAMEWORKS, '/raw/headers?skip=app'),
    ['fastify', '/reply-headers'],
  ])("%s: has none of the handler's caching and content headers at %s", async ([host, path], { expect }) => {
    const { status, headers } = await call(host, path).response;
    expect([status, headers['cache-control']]).toEqual([503, 'no-store']);
    expect(Object.keys(headers).filter((name) => /^(cdn|expires|content-(enc|dis)|x-accel)/.test(name))).toEqual([]);
    // Koa's default handler clears these for any error.
    if (!(KOA.includes(host) && path.includes('skip')))
      expect(headers).toMatchObject({ 'x-request-id': 'abc', 'access-control-allow-origin': '*' });
  });

  test.for(KOA)('%s: does not carry the body that the handler had set', async (host, { expect }) => {
    expect(await call(host, '/partial').response).toMatchObject({ status: 503, body: 'Service Unavailable' });
  });

  test.for(EXPRESS)('%s: is whole when middleware ends the late response under it', async (host, { expect }) => {
    const late = call(host, '/raw/delayed-end?slow=1');
    expect(await late.response).toMatchObject({ status: 503, body: 'Deadline Exceeded' });
    await late.release();
    expect(late.connection.unparsed).toBe('');
  });

  test.for(cases(ALL, '/raw/never', '/raw/never?skip=app'))(
    '%s: answers HEAD %s on a server that rejects a body there',
    async ([host, path], { expect }) => {
      const late = call(host, path, { method: 'HEAD' });
      expect((await late.response).status).toBe(503);
      expect(late.connection.unparsed).toBe('');
    },
  );

  test('takes its turn in a pipeline when its head was never sent', async ({ expect }) => {
    const first = call('http', '/raw/events');
    const second = first.connection.response();
    first.connection.socket.write(toWire('/raw/head'));
    await first.seen('held');
    await aDeadlineLater();
    await first.release();
    expect([(await first.response).status, (await second).status]).toEqual([200, 503]);
  });

  test.for(FRAMEWORKS)('%s: is reported with the status that the error handler chose', async (host, { expect }) => {
    const status = 421 + FRAMEWORKS.indexOf(host);
    expect((await call(host, `/raw/never?status=${status}`).response).status).toBe(status);
    await app.notes.seen({ event: 'published', type: 'timeout', action: `answered ${status}` });
  });
});

describe('context', () => {
  test.for(['tcp', 'tls', 'tls-later'])(
    "a pooled %s socket has no request's, and an await has its own",
    async (kind, { expect }) => {
      for (const _request of ['opener', 'borrower'])
        expect(await control(`/pool?kind=${kind}`)).toEqual({ callback: 'none', tick: 'none', awaited: 'own' });
    },
  );

  test('http.request and fetch keep that of their caller, on a new socket and on a reused one', async ({ expect }) => {
    for (const _socket of ['new', 'reused'])
      expect(await control('/outgoing')).toEqual({ response: true, end: true, error: true, fetched: true });
  });

  test('the deadline object prints, serialises and shows nothing of the request', async ({ expect }) => {
    expect(await control('/facade')).toEqual({
      json: { expired: false, remaining: expect.any(Number) },
      printed: expect.stringMatching(/^Deadline \{ expired: false, remaining: \d+ \}$/),
      members: ['constructor', 'signal', 'expired', 'remaining', 'extend', 'clear', 'toJSON'],
      job: true,
    });
  });
});

describe('our own faults', () => {
  test('a response that throws is closed, a subscriber that throws is reported, and deadlines go on', async ({
    expect,
  }) => {
    await control('/subscribe');
    const [broken, other] = [call('custom', '/?then=break'), call('custom', '/?then=wait')];
    expect([(await broken.response).status, (await other.response).status]).toEqual(['closed', 504]);
    await app.notes.seen({ type: 'notice', message: /could not answer a request.*a broken response/ });
    await app.notes.seen({ type: 'notice', message: /a subscriber.*a bad subscriber/ });
    await app.notes.seen({ type: 'timeout', action: 'answered 504' });
    expect((await aDeadlineLater()).status).toBe(503);
  });

  test('deadlines with differing responses leave nothing behind', async ({ expect }) => {
    // Each response is 1 kB.
    expect(await control('/flood?count=30000')).toBeLessThan(5e6);
  });

  // After the flood, so the sentinel must have learnt this deadline's response again.
  test.for(['answer', 'return'])(
    'a raw answer has its status in every log, if the handler goes on to %s',
    async (then, { expect }) => {
      const late = call('custom', `/${then}?then=${then}`);
      expect(await late.response).toMatchObject({ status: 504, body: 'custom' });
      const stall = await app.notes.seen({ event: 'reported', type: 'stall', path: `/${then}` });
      expect(stall).toMatchObject({ level: 'error', action: expect.stringContaining('answered 504') });
      const logged = () => app.notes.filter({ event: 'access' }).filter(({ line }) => line.req.url === late.url);
      await expect.poll(() => logged().map(({ line }) => line.res.statusCode)).toEqual([504]);
    },
  );
});
