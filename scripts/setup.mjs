// Installs and builds whatever is out of date, so that a fresh clone needs only Node and npm.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const modified = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const isStale = (output, inputs) => inputs.some((input) => modified(input) > modified(output));
// Progress goes to stderr: `npm pack --json` runs this script and owns stdout.
const run = (command, ...args) => execFileSync(command, args, { stdio: ['ignore', 2, 2] });

if (isStale('node_modules/.modules.yaml', ['pnpm-lock.yaml'])) {
  const flags = ['--frozen-lockfile', '--ignore-scripts', '--prod=false', '--config.confirm-modules-purge=false'];
  run('npx', '--yes', JSON.parse(readFileSync('package.json', 'utf8')).config.pnpm, 'install', ...flags);
}

const sources = readdirSync('packages').flatMap((name) =>
  readdirSync(`packages/${name}/src`, { recursive: true }).map((file) => `packages/${name}/src/${file}`),
);
if (isStale('dist/cli.mjs', [...sources, 'scripts/build.mjs', 'scripts/build-page.mjs', 'package.json'])) {
  run(process.execPath, 'scripts/build.mjs');
}
