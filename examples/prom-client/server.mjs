// In this folder: npx stallguard server.mjs
import { createServer } from 'node:http';
import { AggregatorRegistry, Counter } from 'prom-client';

// In a worker, this answers the primary's requests for metrics.
new AggregatorRegistry();
const greetings = new Counter({ name: 'greetings_total', help: 'Greetings given' });

const server = createServer((_req, res) => {
  greetings.inc();
  res.end(`hello from ${process.pid}`);
});

server.listen(process.env.PORT ?? 3000, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
