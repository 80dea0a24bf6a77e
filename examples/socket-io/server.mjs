// In this folder: npx stallguard server.mjs
import { createServer } from 'node:http';
import { createAdapter } from '@socket.io/cluster-adapter';
import { Server } from 'socket.io';

const server = createServer((_req, res) => res.end('chat'));
const io = new Server(server, { adapter: createAdapter() });

io.on('connection', (socket) => {
  socket.emit('welcome', process.pid);
  socket.on('say', (text) => io.emit('said', text));
});

server.listen(process.env.PORT ?? 3000, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
