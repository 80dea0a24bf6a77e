// npx stallguard examples/fastify.mjs, or with no supervisor: node examples/fastify.mjs
import Fastify from 'fastify';
import { deadline } from 'stallguard/fastify';

const app = Fastify();
await app.register(deadline, { timeout: '1s' });

app.get('/', async () => `hello from ${process.pid}`);
app.get('/spin', () => {
  while (true) {}
});
app.get('/report', { config: { deadline: '2m' } }, async (request) => ({ remaining: request.deadline.remaining() }));

console.log(await app.listen({ port: process.env.PORT ?? 3000 }));
