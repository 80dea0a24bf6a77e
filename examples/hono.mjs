// npx stallguard examples/hono.mjs, or with no supervisor: node examples/hono.mjs
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { deadline } from 'stallguard/hono';

const app = new Hono();

app.use(deadline('1s'));
app.get('/', (c) => c.text(`hello from ${process.pid}`));
app.get('/spin', () => {
  while (true) {}
});
app.onError((error, c) => c.text(error.message, error.status ?? 500));

serve({ fetch: app.fetch, port: process.env.PORT ?? 3000, hostname: '127.0.0.1' }, ({ port }) =>
  console.log(`http://127.0.0.1:${port}`),
);
