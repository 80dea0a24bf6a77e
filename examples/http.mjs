// node examples/http.mjs. It supervises itself, with no CLI.
import { createServer } from 'node:http';
import { supervise, withDeadline } from 'stallguard';

const server = createServer(
  withDeadline('1s', (req, res) => {
    while (req.url === '/spin') {}
    res.end(`hello from ${process.pid}`);
  }),
);

const supervisor = supervise({ workers: 2 }, () => {
  server.listen(process.env.PORT ?? 3000, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
});

supervisor?.on('worker-exit', ({ id, reason }) => console.log(`worker ${id} ended: ${reason}`));
