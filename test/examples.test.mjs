import { expect, test } from 'vitest';
import { CLI, inRepo, run } from './support/harness.mjs';

const lines = (program) => program.notes.all.map(({ text }) => text);

test.each([
  ...['express', 'koa', 'fastify', 'hono', 'http'].map((name) => [name, 'under the CLI']),
  ['http', 'by itself'],
])('the %s example serves and survives a hang, %s', async (name, how) => {
  const app = run([...(how === 'by itself' ? [] : [CLI, '-w', 2]), inRepo(`examples/${name}.mjs`)], {
    env: { PORT: '0' },
  });
  const { text: url } = await app.notes.seen({ text: /^http:/ });
  expect((await fetch(`${url}/spin`)).status).toBe(503);
  expect(await (await fetch(url)).text()).toMatch(/^hello from \d+$/);
});

test.each(['express', 'koa', 'fastify'])('the %s example, standalone, answers a hang and ends', async (name) => {
  const app = run([inRepo(`examples/${name}.mjs`)], { env: { PORT: '0' } });
  const { text: url } = await app.notes.seen({ text: /^http:/ });
  expect((await fetch(`${url}/spin`)).status).toBe(503);
  expect((await app.exited).code).toBe(1);
});

test('the queue consumer goes on after a poisoned message', async () => {
  const consumer = run([inRepo('examples/queue-consumer.mjs')]);
  expect((await consumer.exited).code).toBe(0);
  expect(lines(consumer)).toEqual(['first: valid', expect.stringMatching(/dead-letter/), 'last: valid']);
});

test('the demo prints who got what', async () => {
  const demo = run([inRepo('examples/demo.mjs')]);
  expect((await demo.exited).code).toBe(0);
  const answers = lines(demo).flatMap((line) => /answered .* GET (\S+) +(\d+)/.exec(line)?.slice(1).join(' ') ?? []);
  expect(answers.filter((answer) => answer !== '/ 200')).toEqual(['/regex 503', '/native 503']);
  expect(answers).toHaveLength(10);
  expect(lines(demo).join('\n')).toMatch(/GET \/regex blocked.*killed the worker.*\n +at .*express\.mjs:\d+/);
});
