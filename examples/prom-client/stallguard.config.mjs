import { createServer } from 'node:http';
import { AggregatorRegistry } from 'prom-client';

export default {
  deadline: '3s',
  primary(supervisor) {
    const registry = new AggregatorRegistry();
    const server = createServer(async (_req, res) => {
      try {
        res.setHeader('content-type', registry.contentType).end(await registry.clusterMetrics());
      } catch (error) {
        // A worker that is stuck does not answer.
        res.writeHead(503).end(error.message);
      }
    });
    server.listen(process.env.METRICS_PORT ?? 9100, '127.0.0.1', () =>
      console.log(`metrics: http://127.0.0.1:${server.address().port}`),
    );
    supervisor.once('stopped', () => server.close());
  },
};
