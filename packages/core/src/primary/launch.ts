// What a worker is started from. Node has resolved the links in this process's own paths, so a deploy that moves a
// `current` link would go unseen. The links are put back here, and resolved afresh for each fork.
import type { ClusterSettings } from 'node:cluster';
import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import type { Address } from '../config/values.ts';

export interface Launch extends ClusterSettings {
  /** Our file that runs ahead of `exec`. */
  preload?: string;
  /** `--inspect`, or a variant of it. */
  inspectFlag?: string;
}

function real(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    // Node adds a missing extension itself, and reports a missing file.
    return dirname(path) === path ? path : join(real(dirname(path)), basename(path));
  }
}

function linksIn(path: string): string[] {
  if (dirname(path) === path) return [];
  const isLink = existsSync(path) && lstatSync(path).isSymbolicLink();
  return [...linksIn(dirname(path)), ...(isLink ? [path] : [])];
}

/** Returns a function that rewrites a path to pass through the links in `typed`, wherever they lead to it today. */
function relinker(typed: (string | undefined)[]): (path: string) => string {
  const links = typed.flatMap((path) => (path ? linksIn(resolve(path)) : []));
  const deepestFirst = [...new Map(links.map((link) => [real(link), link]))].sort(([a], [b]) => b.length - a.length);
  return (start) =>
    deepestFirst.reduce(
      (path, [target, link]) => (`${path}${sep}`.startsWith(target + sep) ? link + path.slice(target.length) : path),
      resolve(start),
    );
}

/** For a release that keeps us in another folder than the last did, as pnpm does for each version. */
function installedPreload(entry: string): string | undefined {
  for (const name of ['stallguard', '@stallguard/core']) {
    try {
      return join(createRequire(entry).resolve(`${name}/package.json`), '../dist/preload.cjs');
    } catch {
      // It is not installed under this name.
    }
  }
}

/** Returns a function that gives the settings for a fork at that moment. */
export function planLaunch({
  preload,
  inspectFlag,
  exec,
  cwd = '.',
  ...given
}: Launch): (inspect?: Address) => ClusterSettings {
  const script = process.argv[1];
  const relink = relinker([script, exec, process.env.PWD]);
  const directory = relink(cwd);
  // Node has made `script` absolute, so there is no telling how that was typed.
  const typed = exec ?? script;
  const entry = exec && isAbsolute(exec) ? exec : typed && relink(resolve(cwd, typed));
  const linkedPreload = preload && relink(preload);

  return (inspect) => {
    const settings = { ...given, cwd: real(directory), ...(entry && { exec: real(entry) }) };
    if (!linkedPreload) return settings;
    const file = existsSync(linkedPreload) ? real(linkedPreload) : installedPreload(settings.exec as string);
    const execArgv = [`--require=${file ?? preload}`, ...(given.execArgv ?? [])];
    if (!inspect) return { ...settings, execArgv };
    const host = inspect.host.includes(':') ? `[${inspect.host}]` : inspect.host;
    // Without `inspectPort`, `node:cluster` gives each fork the next port.
    return {
      ...settings,
      inspectPort: inspect.port,
      execArgv: [...execArgv, `${inspectFlag}=${host}:${inspect.port}`],
    };
  };
}
