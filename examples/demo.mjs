// Sends hanging requests to a real cluster, beside healthy ones, and prints who got what and when.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const path = (file) => fileURLToPath(new URL(file, import.meta.url));

console.log('$ stallguard --workers 2 examples/express.mjs     (its deadline is 1 s)');
const server = spawn(process.execPath, [path('../dist/cli.mjs'), '--workers', '2', path('express.mjs')], {
  env: { ...process.env, PORT: '0' },
});
const log = [];
createInterface({ input: server.stderr }).on('line', (line) => line.startsWith('{') && log.push(JSON.parse(line)));
const output = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
await output.next();
const [url] = /http:\S+/.exec((await output.next()).value);

const agent = new Agent({ keepAlive: true });
const request = (route) =>
  new Promise((resolve, reject) => {
    get(url + route, { agent }, async (res) => resolve(`${res.statusCode} ${Buffer.concat(await res.toArray())}`)).on(
      'error',
      reject,
    );
  });

async function scene(title, hang) {
  console.log(`\n${title}`);
  // Open keep-alive connections to both workers, as a load balancer would have.
  await Promise.all(Array.from({ length: 6 }, () => request('/')));
  const start = performance.now();
  const clock = () => `${Math.round(performance.now() - start)} ms`.padStart(7);
  const send = async (route) => {
    const sent = clock();
    const answer = await request(route);
    console.log(`  sent ${sent}   answered ${clock()}   GET ${route.padEnd(7)} ${answer}`);
  };
  await Promise.all([send(hang), ...[20, 20, 20, 400].map((delay) => sleep(delay, '/').then(send))]);
  await sleep(600);
  for (const { msg, stack } of log.splice(0)) {
    const line = stack?.find((frame) => frame.includes('examples'));
    console.log(`  log: ${msg}${line ? `\n       at ${line}` : ''}`);
  }
}

try {
  await scene('A handler is stuck in a regex. It gets 503, its worker is replaced, and the rest are served:', '/regex');
  await scene('A handler is stuck in native code. The same, a tenth of a second later:', '/native');
} finally {
  agent.destroy();
  server.kill();
  await once(server, 'exit');
}
