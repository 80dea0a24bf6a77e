import { expect, test } from 'vitest';
import { CLI, inRepo, run } from './support/harness.mjs';

const lines = (program) => program.notes.all.map(({ text }) => text);

test.each([
  ...['express', 'koa', 'fastify'].flatMap((name) => [
    [name, 'standalone'],
    [name, 'under the CLI'],
  ]),
  ['http', 'standalone'],
  ['http', 'under the CLI'],
])('the %s example serves and survives a hang, %s', async (name, how) => {
  const app = run([...(how === 'standalone' ? [] : [CLI, '-w', 2]), inRepo(`examples/${name}.mjs`)], {
    env: { PORT: '0' },
  });
  const { text: url } = await app.notes.seen({ text: /^http:/ });
  expect((await fetch(`${url}/spin`)).status).toBe(503);
  expect(await (await fetch(url)).text()).toMatch(/^hello from \d+$/);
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
  expect(answers.filter((answer) => answer !== '/ 200')).toEqual(['/spin 503', '/native 503']);
  expect(answers).toHaveLength(10);
});
