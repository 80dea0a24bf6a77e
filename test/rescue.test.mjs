// Connections that outlive a stuck or dead worker.
import { describe, expect, test } from 'vitest';
import { toWire } from './support/client.mjs';
import { CLI, FRAMEWORKS, fixture, run, sample, start, statuses, times, until } from './support/harness.mjs';

async function stick(app, path) {
  const culprit = app.request(`${path}&id=culprit`);
  const { pid } = await app.notes.seen({ event: 'begin', id: 'culprit' });
  return { culprit, pid };
}

describe.each(sample(FRAMEWORKS, ['koa']))('%s', { tags: 'portable' }, (framework) => {
  test.each(sample(['handler', 'await-announced', 'native'], ['await-announced', 'native']))(
    'requests sent during a %s hang are served before its 503',
    async (kind) => {
      const app = await start({ framework, workers: 2, timeout: 2000, options: { interrupt: true } });
      const warm = await app.warm(20);
      const { culprit, pid } = await stick(app, `/hang?kind=${kind}`);
      if (kind !== 'handler') await app.notes.seen({ event: 'blocking' });
      expect(warm.filter((connection) => connection.pid === pid).length).toBeGreaterThan(0);
      const answers = await Promise.all([
        ...warm.map((connection) => connection.request('/ok')),
        ...times(10, () => app.request('/ok')),
      ]);
      const { status, at } = await culprit;
      expect(status).toBe(503);
      expect(answers.filter((answer) => answer.status !== 200 || answer.at > at || answer.pid === pid)).toEqual([]);
    },
  );
});

test('load evens out after a stall that ends by itself', { tags: 'portable' }, async () => {
  const app = await start({ workers: 2, timeout: '20s' });
  const warm = await app.warm(40);
  const { culprit, pid } = await stick(app, '/burn?ms=800');
  const share = async () =>
    (await Promise.all(warm.map((connection) => connection.request('/ok')))).filter((answer) => answer.pid === pid)
      .length;
  expect(await share()).toBe(0);
  expect((await culprit).status).toBe(200);
  await until(async () => (await share()) >= 15);
  expect(warm.filter(({ isClosed }) => isClosed)).toEqual([]);
});

test('a connection that is not idle stays, and is served when the stall ends', async () => {
  const app = await start({ workers: 2, timeout: '20s' });
  const warm = await app.warm(10);
  // Until both heartbeats have counted these, the primary may take the load for uneven and move some.
  const [culprit, half, pipelined, unflushed, unreadBody] = await until(async () => {
    for (const each of warm) each.pid = (await each.request('/ok')).pid;
    const { workers } = await app.stats();
    const held = workers.map(({ pid }) => warm.filter((each) => each.pid === pid));
    const isSettled = workers.every(({ connections }, index) => connections === held[index].length && connections <= 7);
    return isSettled && held.find(({ length }) => length >= 5);
  }, 'the primary knows where the connections are');
  const halfAnswer = half.response();
  half.socket.write('GET /ok HTTP/1.1\r\nho');
  // The first is answered, and half of the second has been read.
  const piped = [pipelined.response(), pipelined.response()];
  pipelined.socket.write(`${toWire('/ok')}GET /ok HT`);
  unflushed.socket.pause();
  const large = unflushed.request('/large?id=large');
  const early = unreadBody.response();
  unreadBody.socket.write(toWire('/ok', { method: 'POST', headers: { 'content-length': 5, 'content-type': 'a/b' } }));
  await Promise.all([piped[0], early, app.notes.seen({ id: 'large' })]);

  const stall = culprit.request('/burn?ms=700&id=culprit');
  await app.notes.seen({ id: 'culprit' });
  await until(async () => (await app.stats()).workers.some(({ state }) => state === 'stalled'));
  half.socket.write('st: test\r\n\r\n');
  pipelined.socket.write('TP/1.1\r\nhost: test\r\n\r\n');
  unreadBody.socket.write('12345');
  unflushed.socket.resume();
  for (const answer of await Promise.all([stall, halfAnswer, piped[1], large, unreadBody.request('/ok')])) {
    expect([answer.status, answer.pid]).toEqual([200, culprit.pid]);
  }
});

test('--no-move-connections keeps a connection on its worker', { tags: 'portable' }, async () => {
  const app = await start({ workers: 2, timeout: '20s', flags: ['--no-move-connections'] });
  const warm = await app.warm(6);
  await stick(app, '/burn?ms=600');
  for (const connection of warm) expect((await connection.request('/ok')).pid).toBe(connection.pid);
});

test('after an uncaught error, begun requests get 503 and idle connections live on', async () => {
  const app = await start({ workers: 1 });
  const [idle] = await app.warm(1);
  const waiting = app.request('/never?id=a');
  await app.notes.seen({ event: 'begin' });
  expect(await statuses([app.request('/crash'), waiting])).toEqual([503, 503]);
  expect((await idle.request('/ok')).status).toBe(200);
  await app.logs.seen({ message: /died \(a bug\): 2 answered 503, 0 closed/ });
});

test('after a crash that leaves no record, connections are closed', { tags: 'portable' }, async () => {
  const app = await start({ workers: 1 });
  const [idle] = await app.warm(1);
  expect(await app.request('/crash?how=signal')).toMatchObject({ status: 'closed', partial: '' });
  await idle.closed;
  expect((await app.request('/ok')).status).toBe(200);
});

test('a handler that exhausts the heap gets 503 or a close, and the log says so', async () => {
  const app = await start({ workers: 1, timeout: '1m', flags: ['--max-old-space-size=200'] });
  const waiting = app.request('/never?id=a');
  await app.notes.seen({ event: 'begin' });
  for (const status of await statuses([app.request('/hang?kind=out-of-memory'), waiting]))
    expect([503, 'closed']).toContain(status);
  await app.logs.seen({ message: /ran out of memory/ });
  expect((await app.whole()).exits).toEqual({ 'out-of-memory': 1 });
});

describe.runIf(process.platform === 'linux')('out of descriptors', () => {
  const limited = () =>
    run(['-c', 'ulimit -n 200 && exec "$@"', 'sh', process.execPath, CLI, '-w', 1, fixture('app.mjs'), '{}'], {
      command: 'sh',
    }).listening();

  test('connections wait for a worker that is full, until the primary is full too, and both recover', async () => {
    const app = await limited();
    const connections = times(400, () => app.connect());
    const answers = connections.map((connection) => connection.request('/ok'));
    await app.logs.seen({ message: /worker 1 is out of file descriptors/ });
    await app.logs.seen({ message: /out of file descriptors at \d+ waiting connections/ });
    const outcomes = await statuses(answers.map((answer, i) => answer.finally(() => connections[i].close())));
    expect(new Set(outcomes)).toEqual(new Set([200, 'closed']));
    // More than one process can hold at once.
    expect(outcomes.filter((status) => status === 200).length).toBeGreaterThan(200);
    await until(async () => (await app.request('/ok')).status === 200);
  });

  test('a worker whose app has used them up says so, and connections wait', async () => {
    const app = await limited();
    const [hog] = await app.warm(1);
    await hog.request('/hog');
    await app.logs.seen({ message: /worker 1 is out of file descriptors/ });
    const waiting = app.connect().request('/ok');
    await hog.request('/unhog');
    expect(await waiting).toMatchObject({ status: 200, pid: hog.pid });
  });
});
