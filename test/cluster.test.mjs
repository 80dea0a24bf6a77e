// What an app written for `node:cluster` relies on.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { get } from 'node:https';
import { generate } from 'selfsigned';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, fixture, run, sample, until } from './support/harness.mjs';

const clustered = (options) =>
  run([fixture('clustered.mjs'), JSON.stringify({ manager: 'stallguard', ...options })]).listening(options.workers);

test.each(sample(['/disconnect', '/dismiss'], ['/disconnect']))(
  'events, messages and %s are as under node:cluster',
  async (path) => {
    const story = async (manager) => {
      const app = await clustered({ manager });
      await app.request('/send');
      await app.notes.seen({ event: 'worker', what: 'message' });
      const { status } = await app.request(path);
      await app.notes.seen({ event: 'primary', what: 'exit' });
      await app.notes.seen({ event: 'primary', what: 'disconnect' });
      const told = (event) => app.notes.filter({ event, id: 1 }).map(({ what, detail }) => [what, detail]);
      return { app, status, primary: told('primary'), worker: told('worker') };
    };
    const [{ app, ...ours }, { app: _stock, ...theirs }] = await Promise.all(['stallguard', 'cluster'].map(story));
    expect(theirs.status).toBe(200);
    expect(ours).toEqual(theirs);
    // Unlike `node:cluster`, it replaces the worker, on the same port.
    expect((await app.request('/')).status).toBe(200);
    expect(app.logs.filter({ message: /died/ })).toEqual([]);
  },
);

test('a UDP socket that is bound before listen() works', async () => {
  const app = await clustered({ udp: true });
  const { address, port } = (await app.notes.seen({ event: 'bound' })).address;
  const client = createSocket('udp4');
  onTestFinished(() => client.close());
  client.send('ping', port, address);
  expect(String((await once(client, 'message'))[0])).toBe('ping');
  expect((await app.request('/')).status).toBe(200);
});

test('every worker resumes a TLS session, and so do their replacements', async () => {
  const { private: key, cert } = await generate([{ name: 'commonName', value: 'localhost' }], { keySize: 2048 });
  const app = await clustered({ workers: 2, tls: { key, cert } });
  const trust = { ca: cert, checkServerIdentity: () => undefined };
  let session;
  const visit = async () => {
    const request = get({ host: '127.0.0.1', port: app.address.port, agent: false, session, ...trust });
    request.on('socket', (socket) => socket.once('session', (ticket) => (session ??= ticket)));
    const [response] = await once(request, 'response');
    return { pid: Number(response.resume().headers['x-pid']), isResumed: response.socket.isSessionReused() };
  };
  const resumeOn = (workers) => {
    const left = new Set(workers.map(({ pid }) => pid));
    return until(async () => {
      const { pid, isResumed } = await visit();
      expect(isResumed).toBe(true);
      left.delete(pid);
      return left.size === 0;
    });
  };

  expect((await visit()).isResumed).toBe(false);
  const first = app.notes.filter({ event: 'listening' });
  await resumeOn(first);
  for (const { pid } of first) process.kill(pid, 'SIGKILL');
  await app.listening(4);
  await resumeOn(app.notes.filter({ event: 'listening' }).slice(2));
});

test.each(['reusePort', 'exclusive'])('listen() with %s is shared and protected like any other', async (option) => {
  const list = JSON.stringify([{ port: 0, host: '127.0.0.1', [option]: true }]);
  const app = await run([CLI, '-w', 2, '--hang-timeout', 500, fixture('servers.cjs'), list]).listening(2, 2);
  const warm = await app.warm(2);
  await app.request('/spin');
  await app.logs.seen({ type: 'kill' });
  for (const connection of warm) expect((await connection.request('/')).status).toBe(200);
  const { address } = await app.notes.seen({ event: 'listening' }, 3);
  expect(address).toEqual(app.address);
});
