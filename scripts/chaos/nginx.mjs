import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../test/support/process.mjs';

/** A real nginx with upstream keep-alive and no retries. It listens on a Unix socket, since it cannot use port 0. */
export async function startNginx(folder, upstreamPort) {
  const address = join(folder, 'nginx.sock');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${join(folder, name)};`,
  );
  const config = `
    daemon off; master_process off; pid ${join(folder, 'nginx.pid')}; events { worker_connections 4096; }
    http {
      access_log off; ${temporary.join(' ')}
      upstream app { server 127.0.0.1:${upstreamPort} max_fails=0; keepalive 16; }
      server {
        listen unix:${address};
        location / { proxy_pass http://app; proxy_http_version 1.1; proxy_set_header Connection ""; proxy_next_upstream off; }
      }
    }`;
  writeFileSync(join(folder, 'nginx.conf'), config);
  const child = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'nginx.log'], { stdio: 'ignore' });
  await once(child, 'spawn');
  await until(() => existsSync(address), 'nginx listens');
  return { address, stop: () => child.kill('SIGKILL') };
}
