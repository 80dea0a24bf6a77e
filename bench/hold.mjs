// Keeps requests open on a server. A process of its own, since each takes a descriptor. Usage: hold.mjs <port> <count>
import { Connection, request } from '../test/support/client.mjs';

const address = { address: '127.0.0.1', port: process.argv[2] };

for (let opened = 0; opened < Number(process.argv[3]); opened += 500) {
  for (let i = 0; i < 500; i++) new Connection(address).request('/open');
  // Connections are taken in order, so this one's answer shows that the rest have arrived.
  await request(address, '/trivial');
}
console.log(JSON.stringify({ event: 'holding' }));
