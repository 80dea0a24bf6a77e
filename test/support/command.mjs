// Runs the `stallguard` command on apps that do not mount it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { generate } from 'selfsigned';
import { CLI, fixture, run, scratch } from './harness.mjs';

export const PLAIN = fixture('unchanged/plain.mjs');
export const APPS = fixture('unchanged/frameworks.mjs');

/** Resolves once each worker listens. */
export const command = (workers, args, options) =>
  run([CLI, '-w', workers, ...args], options).listening(workers, workers);

export const urlOf = ({ address }, scheme = 'http') => `${scheme}://127.0.0.1:${address.port}`;

export function folderWith(files) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** As the environment that the fixtures read. */
export async function certificate() {
  const { private: KEY, cert: CERT } = await generate([{ name: 'commonName', value: 'localhost' }]);
  return { KEY, CERT };
}
