// One app for every contender. Usage: server.mjs <framework> <contender> <deadline options as JSON>
import { AsyncLocalStorage, executionAsyncResource } from 'node:async_hooks';
import cluster from 'node:cluster';
import { writeSync } from 'node:fs';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';

// From the end, because PM2 puts its own arguments first.
const [framework, contender, json] = process.argv.slice(-3);
const { timeout = 60_000, workers = 1, ...options } = JSON.parse(json);
// `--deadline` guards the app with no middleware.
const isOurs = contender.startsWith('stallguard') && contender !== 'stallguard-command';

// A full collection that finds no tick alive makes `nextTick` slow for good, by some 5 µs a request. That is luck,
// and larger than what is measured here, so every contender keeps one.
process.nextTick(() => (globalThis.keptTick = executionAsyncResource()));

/** The `context` contender does nothing but enter this: the least that blaming a request can cost. */
const storage = new AsyncLocalStorage();

async function awaits(count) {
  for (let i = 0; i < count; i++) await i;
  return { ok: true };
}

const chunks = Array.from({ length: 10 }, () => Buffer.alloc(1000, 'x'));

/** Each gets the parsed body, and a function that reads the contender's signal. */
const routes = {
  trivial: () => ({ ok: true }),
  'awaits-10': () => awaits(10),
  'awaits-1000': () => awaits(1000),
  post: (body) => ({ items: body.length }),
  stream: () => Readable.from(chunks),
  signal: (_body, signal) => ({ aborted: signal()?.aborted ?? false }),
  open: () => new Promise(() => {}),
  spin: () => {
    while (true) {}
  },
};

/** The `browser` workload goes through a router and this many middleware, as a real request does. */
const STEPS = 4;
const steps = (make) => Array.from({ length: STEPS }, (_, index) => make(`x-step-${index}`));
const product = async (id) => ({ id, name: await 'Kettle', price: 2499 });

/** The classic recipe: a message at each end of a request, and a timer in the primary. */
let nextId = 0;
function tellPrimary(res) {
  const id = nextId++;
  process.send({ begin: id });
  res.on('close', () => process.send({ end: id }));
}

function forkWorker() {
  const worker = cluster.fork().on('error', () => {});
  const timers = new Map();
  worker.on('message', ({ begin, end }) => {
    if (begin !== undefined)
      timers.set(
        begin,
        setTimeout(() => worker.process.kill('SIGKILL'), timeout),
      );
    clearTimeout(timers.get(end));
    timers.delete(end);
  });
  worker.on('exit', forkWorker);
}

const builders = {
  async http() {
    const listener = (_req, res) => res.end('ok');
    const guarded = isOurs ? (await import('stallguard')).withDeadline(timeout, listener, options) : listener;
    return createServer(guarded).listen(0, '127.0.0.1', 16_384);
  },

  async express() {
    const { default: express } = await import('express');
    const app = express();
    if (isOurs) app.use((await import('stallguard/express')).deadline(timeout, options));
    if (contender === 'peer') app.use((await import('connect-timeout')).default(timeout));
    if (contender === 'ipc') app.use((_req, res, next) => tellPrimary(res) ?? next());
    if (contender === 'context') app.use((req, _res, next) => storage.run(req, next));
    app.use('/post', express.json({ limit: '1mb' }));
    for (const [name, route] of Object.entries(routes)) {
      app.all(`/${name}`, (req, res) => {
        const result = route(req.body, () => req.deadline?.signal);
        if (result instanceof Promise) return result.then((body) => res.json(body));
        return result instanceof Readable ? result.pipe(res) : res.json(result);
      });
    }
    const shop = express.Router().use(steps((name) => (_req, res, next) => res.set(name, '1') && next()));
    shop.get('/products/:id', async (req, res) => res.json(await product(req.params.id)));
    return app.use('/shop', shop).listen(0, '127.0.0.1', 16_384);
  },

  async koa() {
    const [{ default: Koa }, { bodyParser }, { default: Router }] = await Promise.all(
      ['koa', '@koa/bodyparser', '@koa/router'].map((name) => import(name)),
    );
    const app = Object.assign(new Koa(), { silent: true });
    if (isOurs) app.use((await import('stallguard/koa')).deadline(timeout, options));
    if (contender === 'peer') {
      app.use(async (_ctx, next) => {
        let timer;
        const late = new Promise(
          (_resolve, reject) => (timer = setTimeout(() => reject(new Error('timeout')), timeout)),
        );
        try {
          await Promise.race([next(), late]);
        } finally {
          clearTimeout(timer);
        }
      });
    }
    if (contender === 'ipc') app.use((ctx, next) => tellPrimary(ctx.res) ?? next());
    if (contender === 'context') app.use((ctx, next) => storage.run(ctx, next));
    const parse = bodyParser();
    app.use((ctx, next) => (ctx.method === 'POST' ? parse(ctx, next) : next()));
    app.use(async (ctx, next) => {
      const route = routes[ctx.path.slice(1)];
      if (!route) return next();
      ctx.body = await route(ctx.request.body, () => ctx.deadline?.signal);
    });
    const shop = new Router({ prefix: '/shop' }).use(...steps((name) => (ctx, next) => ctx.set(name, '1') ?? next()));
    shop.get('/products/:id', async (ctx) => (ctx.body = await product(ctx.params.id)));
    return app.use(shop.routes()).listen(0, '127.0.0.1', 16_384);
  },

  async fastify() {
    const { default: Fastify } = await import('fastify');
    const app = Fastify(contender === 'peer' ? { handlerTimeout: timeout } : {});
    if (isOurs) await app.register((await import('stallguard/fastify')).deadline, { timeout, ...options });
    if (contender === 'ipc') app.addHook('onRequest', (_request, reply, done) => tellPrimary(reply.raw) ?? done());
    if (contender === 'context') app.addHook('onRequest', (request, _reply, done) => storage.run(request, done));
    const signalOf = (request) => (contender === 'peer' ? request.signal : request.deadline?.signal);
    for (const [name, route] of Object.entries(routes))
      app.all(`/${name}`, (request) => route(request.body, () => signalOf(request)));
    const preHandler = steps((name) => (_request, reply, done) => reply.header(name, '1') && done());
    app.get('/shop/products/:id', { preHandler }, (request) => product(request.params.id));
    await app.listen({ port: 0, host: '127.0.0.1', backlog: 16_384 });
    return app.server;
  },

  async hono() {
    const [{ Hono }, { createAdaptorServer }] = await Promise.all([import('hono'), import('@hono/node-server')]);
    const app = new Hono();
    if (isOurs) app.use((await import('stallguard/hono')).deadline(timeout, options));
    if (contender === 'peer') app.use((await import('hono/timeout')).timeout(timeout));
    if (contender === 'ipc') app.use((c, next) => tellPrimary(c.env.outgoing) ?? next());
    if (contender === 'context') app.use((c, next) => storage.run(c, next));
    // Hono has a shortcut for a route with no middleware at all, which no contender could take.
    app.use((_c, next) => next());
    for (const [name, route] of Object.entries(routes)) {
      app.all(`/${name}`, async (c) => {
        const body = c.req.method === 'POST' ? await c.req.json() : undefined;
        const result = await route(body, () => (c.get('deadline') ?? c.env.incoming.deadline)?.signal);
        return result instanceof Readable ? c.body(Readable.toWeb(result)) : c.json(result);
      });
    }
    app.use('/shop/*', ...steps((name) => (c, next) => c.header(name, '1') ?? next()));
    app.get('/shop/products/:id', async (c) => c.json(await product(c.req.param('id'))));
    return createAdaptorServer(app).listen(0, '127.0.0.1', 16_384);
  },
};

if (cluster.isPrimary && ['cluster', 'cluster-none', 'ipc'].includes(contender)) {
  if (contender === 'cluster-none') cluster.schedulingPolicy = cluster.SCHED_NONE;
  for (let i = 0; i < workers; i++) forkWorker();
} else {
  const server = await builders[framework]();
  // Longer than a contender waits for its turn.
  server.keepAliveTimeout = 120_000;
  const announce = () =>
    writeSync(1, `${JSON.stringify({ event: 'listening', pid: process.pid, address: server.address() })}\n`);
  if (server.listening) announce();
  else server.once('listening', announce);
}
