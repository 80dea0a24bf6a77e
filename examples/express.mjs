// npx stallguard examples/express.mjs, or with no supervisor: node examples/express.mjs
import { pbkdf2Sync } from 'node:crypto';
import express from 'express';
import { deadline } from 'stallguard/express';

const app = express();
app.use(deadline('1s'));

app.get('/', (_req, res) => res.send(`hello from ${process.pid}`));
app.get('/spin', () => {
  while (true) {}
});
app.get('/regex', (_req, res) =>
  res.json(/^(\w+\s?)+$/.test('One bad sentence is all that it takes to freeze a server!')),
);
app.get('/native', () => pbkdf2Sync('password', 'salt', 2e9, 64, 'sha512'));
app.get('/report', deadline('2m'), (req, res) => res.json({ remaining: req.deadline.remaining() }));

app.use((error, _req, res, _next) => res.status(error.status ?? 500).send(error.message));

const server = app.listen(process.env.PORT ?? 3000, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${server.address().port}`),
);
