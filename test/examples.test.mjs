import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, inRepo, run, scratch } from './support/harness.mjs';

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

test('the adapter in the manual gives its error to the error handler', async () => {
  const [, source] = /```js\n(.*?)```/s.exec(readFileSync(inRepo('docs/adapters.md'), 'utf8'));
  const file = join(scratch(), 'adapter.mjs');
  const app = `
    const app = (await import('${inRepo('node_modules/express/index.js')}')).default();
    app.use(deadline(200), () => {}, (error, req, res, next) => res.send(error.code));
    (await import('${inRepo('test/fixtures/note.mjs')}')).listen((await import('node:http')).createServer(app));`;
  writeFileSync(file, source.replace('stallguard/adapter', inRepo('dist/adapter.mjs')) + app);
  const server = await run([file]).listening();
  expect(await server.request('/')).toMatchObject({ status: 503, body: 'ERR_DEADLINE_EXCEEDED' });
});
