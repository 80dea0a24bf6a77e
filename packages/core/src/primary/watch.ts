// Tells when the app's files have changed. Only a primary that watches loads the library.
import { existsSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import { refuse } from '../shared/options.ts';
import type { Settings } from './options.ts';

/** A save, a checkout or a build writes many times in a row. */
const QUIET = 100;
/** No data files, or an app that writes one would reload itself without end. */
const SOURCE = /\.[cm]?[jt]sx?$|^package\.json$|^\.env(\.|$)/;

export interface WatchEvents {
  changed(file: string): void;
  notice(message: string): void;
}

export function checkWatchPaths({ watchPath = [] }: Settings): void {
  for (const path of watchPath) if (!existsSync(path)) refuse(`cannot find ${path}, which watchPath names`);
}

/** Resolves with the way to stop. */
export async function watchFiles({ watchPath }: Settings, events: WatchEvents): Promise<() => void> {
  const { watch } = await import('chokidar');
  const roots = (watchPath ?? ['.']).map((path) => resolve(path));
  const watcher = watch(roots, {
    ignoreInitial: true,
    ignored: (path, stats) => {
      const name = basename(path);
      if (roots.includes(resolve(path)) || !stats) return false;
      return stats.isDirectory() ? name === 'node_modules' || name[0] === '.' : !watchPath && !SOURCE.test(name);
    },
  });
  let timer: NodeJS.Timeout | undefined;
  watcher
    .on('ready', () => events.notice(`watching ${watchPath?.join(', ') ?? 'the source files'} for changes`))
    .on('error', (error) => events.notice(`some files cannot be watched: ${(error as Error).message}`))
    .on('all', (event, path) => {
      if (event.endsWith('Dir')) return;
      clearTimeout(timer);
      timer = setTimeout(() => events.changed(relative('.', path)), QUIET);
    });
  return () => {
    clearTimeout(timer);
    void watcher.close();
  };
}
