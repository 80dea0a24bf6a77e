// The package as a user's own tests drive it: in the test's process, with supertest and inject().
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import express from 'express';
import express4 from 'express4';
import Fastify from 'fastify';
import Koa from 'koa';
import { currentDeadline, DeadlineExceededError, metrics, runWithDeadline, supervise, withDeadline } from 'stallguard';
import { deadline } from 'stallguard/express';
import fastifyDeadline from 'stallguard/fastify';
import { deadline as koaDeadline } from 'stallguard/koa';
import supertest from 'supertest';
import { describe, expect, test, vi } from 'vitest';

// The block limit would follow the short deadlines, and loading a framework in this process can pass it.
const waitsOnly = { block: '1m', logger: { warn() {} } };
const never = () => new Promise(() => {});

test('supertest drives Express and Koa', async () => {
  await supertest(express().use(deadline(50, waitsOnly), never))
    .get('/')
    .expect(503);
  const koa = Object.assign(new Koa(), { silent: true }).use(koaDeadline(50, waitsOnly)).use(never);
  await supertest(koa.callback()).get('/').expect(503);
});

test("inject() drives Fastify, whose routes take options, and which logs to the request's logger", async () => {
  const lines = [];
  const app = Fastify({ logger: { level: 'warn', stream: { write: (line) => lines.push(JSON.parse(line)) } } });
  await app.register(fastifyDeadline, { timeout: '1m' });
  app.post('/', { config: { deadline: { timeout: 50, block: '1s' } } }, never);
  app.get('/', async (request) => request.deadline === currentDeadline());
  expect((await app.inject({ method: 'POST', url: '/', body: { a: 1 } })).json()).toMatchObject({
    statusCode: 503,
    code: 'ERR_DEADLINE_EXCEEDED',
  });
  expect((await app.inject('/')).json()).toBe(true);
  await expect
    .poll(() => lines.find((line) => line.stallguard))
    .toMatchObject({ reqId: 'req-1', stallguard: { type: 'timeout', limit: 50 } });
});

test("Express reaches a nested router's error handler with the right url", async () => {
  const router = express
    .Router()
    .get('/b', never)
    .use((error, req, res, _next) => res.status(error.status).send(`${req.baseUrl} ${req.url}`));
  await supertest(express().use(deadline(50, waitsOnly)).use('/a', router))
    .get('/a/b')
    .expect(503, '/a /b');
});

test.each([
  [5, express],
  [4, express4],
])('Express %i: a route has the pattern of the mount that it was reached by', async (version, framework) => {
  const leaf = `/of${version}`;
  const router = framework.Router().get(leaf, (_req, res) => res.end());
  const app = framework().use(deadline('1m'));
  for (const path of ['/v1/orgs/:id', '/:team/orgs', '/pair/:a/:b', ['/old', '/new']]) app.use(path, router);
  const counts = {
    '/v1/orgs/:id': ['/v1/orgs/1', '/V1/orgs/22', '/v1/orgs/orgs'],
    '/:team/orgs': ['/orgs/orgs', '/red/orgs'],
    '/pair/:a/:b': ['/pair/7/7'],
    '/old': ['/old'],
    '/new': ['/new', '/new'],
  };
  for (const path of Object.values(counts).flat()) await supertest(app).get(`${path}${leaf}`).expect(200);
  const lines = [...metrics().matchAll(new RegExp(`route_requests_total.*route="(.+)${leaf}"\\} (\\d+)`, 'g'))];
  expect(lines.map(([, mount, count]) => [mount, Number(count)])).toEqual(
    Object.entries(counts).map(([mount, paths]) => [mount, paths.length]),
  );
});

test("under observe, Fastify's report goes to the logger of a request that has ended", async () => {
  const lines = [];
  const app = Fastify({ logger: { level: 'warn', stream: { write: (line) => lines.push(JSON.parse(line)) } } });
  await app.register(fastifyDeadline, { timeout: 20, block: '1m', observe: true });
  await app.get('/', () => sleep(200, 'ok')).ready();
  await supertest(app.server).get('/').expect(200);
  await expect.poll(() => lines).toMatchObject([{ reqId: 'req-1', stallguard: { observed: true } }]);
});

test("Koa gets a timeout that comes while its error middleware handles the chain's own error", async () => {
  const errors = [];
  const app = new Koa().on('error', ({ code }) => errors.push(code));
  app.use((_ctx, next) => next().catch(never)).use(koaDeadline(50, waitsOnly));
  await supertest(app.use(() => Promise.reject(new Error('own'))).callback())
    .get('/')
    .expect(503);
  expect(errors).toEqual(['ERR_DEADLINE_EXCEEDED']);
});

test('deadlines run on real time under fake timers', async () => {
  vi.useFakeTimers();
  const outcome = await runWithDeadline(20, never, waitsOnly).catch((error) => error);
  vi.useRealTimers();
  expect(outcome).toMatchObject({
    name: 'DeadlineExceededError',
    message: 'Deadline Exceeded',
    code: 'ERR_DEADLINE_EXCEEDED',
    status: 503,
    statusCode: 503,
  });
});

test('the CJS and ESM builds share one context and one error class', async () => {
  const cjs = createRequire(import.meta.url)('stallguard');
  expect(cjs.runWithDeadline).not.toBe(runWithDeadline);
  expect(await cjs.runWithDeadline(1000, (own) => own === currentDeadline())).toBe(true);
  expect(new cjs.DeadlineExceededError()).toBeInstanceOf(DeadlineExceededError);
  expect(new Error()).not.toBeInstanceOf(DeadlineExceededError);
});

describe('options', () => {
  test.each([3000, '3000ms ', '3 s', '3S', '3000', ' 3 seconds'])('%j means 3 s', async (timeout) => {
    expect(Math.ceil((await runWithDeadline(timeout, (own) => own.remaining())) / 1000)).toBe(3);
  });

  test.each([
    [[0], /timeout must be .* or false for no limit, but is 0$/],
    [[Infinity], /or false for no limit, but is Infinity$/],
    [['30'], /timeout must be given a unit, as in '30s' or '30ms', but is '30'$/],
    [[Number.NaN], /timeout .* NaN$/],
    [[undefined], /timeout .* undefined$/],
    [['3x'], /timeout .* '3x'$/],
    [[''], /timeout .* ''$/],
    [[-1], /timeout .* -1$/],
    [[true], /timeout .* true$/],
    [['1y'], /timeout .* '1y'$/],
    [[3000, { blok: 500 }], /unknown option blok: 500/],
    [[3000, { block: '0s' }], /block .* '0s'$/],
    [[3000, { interrupt: 'no' }], /interrupt .* 'no'$/],
    [[3000, { logger: 'pino' }], /logger .* 'pino'$/],
    [[3000, { response: { status: 200 } }], /response\.status .* 200$/],
    [[3000, { response: { headers: { a: 'b\r\nc: d' } } }], /response\.headers\.a must be a valid header/],
    [[3000, { response: { headers: { 'Content-Length': 1 } } }], /response\.headers\.Content-Length/],
    [[3000, { response: { body: 'x'.repeat(9000) } }], /response must be at most 8192 bytes/],
  ])('%j throws at start-up on every adapter', async ([timeout, options], message) => {
    expect(() => deadline(timeout, options)).toThrow(message);
    expect(() => koaDeadline(timeout, options)).toThrow(message);
    expect(() => withDeadline(timeout, never, options)).toThrow(message);
    await expect(
      Fastify()
        .register(fastifyDeadline, { timeout, ...options })
        .ready(),
    ).rejects.toThrow(message);
  });

  test('a bad Fastify route deadline throws when the route is added', async () => {
    const app = await Fastify().register(fastifyDeadline, { timeout: 1000 });
    expect(() => app.get('/', { config: { deadline: '3x' } }, never)).toThrow(/'3x'/);
  });

  test.each([
    [{ workers: 0 }, /workers .* 0$/],
    [{ workers: '2.5' }, /workers .* '2.5'$/],
    [{ drainTimeout: '10' }, /drainTimeout must be given a unit/],
    [{ worker: 2 }, /unknown option worker: 2/],
    [{ maxMemory: 'lots' }, /maxMemory .* 'lots'$/],
    [{ admin: 70_000 }, /admin .* 70000$/],
  ])('supervise(%j) throws before it forks', (options, message) => {
    expect(() => supervise(options, never)).toThrow(message);
  });
});
