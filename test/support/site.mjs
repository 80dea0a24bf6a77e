// A folder laid out as on a server: releases with stallguard installed in each, and a `current` link.
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { request } from './client.mjs';
import { fixture, inRepo, isAlive, scratch, until } from './harness.mjs';
import { signal } from './process.mjs';

const require = createRequire(import.meta.url);

export class Site {
  root = scratch();
  current = join(this.root, 'current');
  bin = join(this.current, 'node_modules/.bin/stallguard');
  #notes = join(this.root, 'notes');
  env = {
    NOTES: this.#notes,
    WS: require.resolve('ws'),
    npm_config_cache: join(this.root, 'npm'),
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
  };

  constructor(options) {
    writeFileSync(this.#notes, '');
    this.first = this.deploy('1', options);
    onTestFinished(() => {
      for (const pid of this.running()) signal(pid, 'SIGKILL');
    });
  }

  /** Makes a release and moves the link to it. With `isVersioned`, the package's folder has its own name, as in pnpm. */
  deploy(name, { isVersioned = false } = {}) {
    const folder = join(this.root, 'releases', name);
    const modules = join(folder, 'node_modules');
    const own = join(modules, isVersioned ? `.store/${name}` : '', 'stallguard');
    for (const file of ['dist', 'package.json']) cpSync(inRepo(file), join(own, file), { recursive: true });
    if (isVersioned) symlinkSync(own, join(modules, 'stallguard'));
    symlinkSync(dirname(require.resolve('ms')), join(modules, 'ms'));
    mkdirSync(join(modules, '.bin'));
    symlinkSync('../stallguard/dist/cli.mjs', join(modules, '.bin/stallguard'));
    cpSync(fixture('deployed.cjs'), join(folder, 'server.js'));
    const scripts = { start: 'stallguard -w 1 server.js', background: 'stallguard -w 1 server.js & read line' };
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'app', scripts }));
    rmSync(this.current, { force: true });
    symlinkSync(folder, this.current);
    return folder;
  }

  notes(event, url) {
    const lines = readFileSync(this.#notes, 'utf8').split('\n').slice(0, -1);
    return lines.map((line) => JSON.parse(line)).filter((note) => note.event === event && (!url || note.url === url));
  }

  /** Resolves with the `count`th process to listen. */
  async listening(count = 1) {
    const note = await until(() => this.notes('listening')[count - 1], `${count} processes listen`);
    this.address = note.address;
    return note;
  }

  /** Each process that has listened, and its parent unless that is the test. */
  running() {
    const pids = new Set(this.notes('listening').flatMap(({ pid, parent }) => [parent, pid]));
    return [...pids].filter((pid) => pid !== process.pid && pid !== 1 && isAlive(pid));
  }

  ended() {
    return until(() => this.running().length === 0, 'nothing is left running');
  }

  request(path, options) {
    return request(this.address, path, options);
  }

  async describe() {
    return JSON.parse((await this.request('/')).body);
  }

  /** Begins a request. The function that it resolves with lets it finish, and gives its status. */
  async hold() {
    const response = this.request('/held');
    await until(() => this.notes('begin', '/held').length > 0);
    return async () => {
      writeFileSync(`${this.#notes}.go`, '');
      return (await response).status;
    };
  }

  draining() {
    return until(async () => (await this.request('/')).error === 'ECONNREFUSED', 'the port closes');
  }
}
