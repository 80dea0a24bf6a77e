// npx stallguard examples/koa.mjs, or with no supervisor: node examples/koa.mjs
import Koa from 'koa';
import { deadline } from 'stallguard/koa';

const app = new Koa();

// Error middleware comes first, so that the deadline's error reaches it.
app.use(async (ctx, next) => {
  try {
    await next();
  } catch (error) {
    ctx.status = error.status ?? 500;
    ctx.body = error.message;
  }
});
app.use(deadline('1s'));

app.use((ctx) => {
  while (ctx.path === '/spin') {}
  ctx.body = `hello from ${process.pid}`;
});

const server = app.listen(process.env.PORT ?? 3000, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${server.address().port}`),
);
