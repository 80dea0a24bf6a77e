// More idle connections than a pipe between two processes holds at once.
import { expect, test } from 'vitest';
import { start, statuses, times } from '../support/harness.mjs';

const COUNT = 3000;

const ENDS = {
  'a kill for JavaScript': (app) => app.request('/hang?kind=handler'),
  'a kill for native code': (app) => app.request('/hang?kind=await-native'),
  'a crash': (app) => app.request('/crash'),
  'a reload': (app) => app.child.kill('SIGHUP'),
};

test('in a stall, a request on the last of them is served ahead of their move', async () => {
  const app = await start({ framework: 'http', workers: 2, timeout: '20s' });
  const connections = times(2 * COUNT, () => app.connect());
  const ask = () => Promise.all(connections.map((connection) => connection.request('/ok')));
  await ask();
  await app.until(({ workers }) => workers.every((each) => Math.abs(each.connections - COUNT) <= COUNT / 5));
  const answers = await ask();
  const [culprit, ...idle] = connections.filter((_, index) => answers[index].pid === answers[0].pid);
  culprit.request('/hang?kind=handler&id=culprit');
  await app.notes.seen({ id: 'culprit' });
  const asked = await Promise.all(idle.slice(-5).map((connection) => connection.request('/connections')));
  const others = answers.length - idle.length;
  for (const { body } of asked) expect(Number(body) - others).toBeLessThan(idle.length / 2);
});

test.each([1, 2])(`${COUNT} idle connections survive each way for a worker to end, of %i`, async (workers) => {
  const app = await start({ framework: 'http', workers, timeout: '20s', options: { block: 300 }, quiet: true });
  const connections = times(COUNT, () => app.connect());
  const served = async () => new Set(await statuses(connections.map((connection) => connection.request('/ok'))));
  expect(await served()).toEqual(new Set([200]));
  for (const [name, end] of Object.entries(ENDS)) {
    const { restarts } = await app.until(
      (stats) => stats.workers.length === workers && stats.workers.every((each) => each.connections > COUNT / 3),
    );
    await end(app);
    await app.until((stats) => stats.restarts > restarts);
    expect(await served(), name).toEqual(new Set([200]));
  }
  await app.logs.seen({ message: 'reloaded' });
  expect(await served()).toEqual(new Set([200]));
  expect(connections.filter(({ unparsed }) => unparsed)).toEqual([]);
});
