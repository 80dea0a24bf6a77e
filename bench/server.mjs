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
    return app.listen(0, '127.0.0.1', 16_384);
  },

  async koa() {
    const [{ default: Koa }, { bodyParser }] = await Promise.all([import('koa'), import('@koa/bodyparser')]);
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
    app.use(async (ctx) => {
      ctx.body = await routes[ctx.path.slice(1)](ctx.request.body, () => ctx.deadline?.signal);
    });
    return app.listen(0, '127.0.0.1', 16_384);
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
    await app.listen({ port: 0, host: '127.0.0.1', backlog: 16_384 });
    return app.server;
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
