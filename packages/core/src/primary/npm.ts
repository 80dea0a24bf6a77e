// Whether npm or npx started this process. Its variables do not say: every descendant inherits them.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

export interface Npm {
  /** How many more times a signal to the whole process group arrives, because npm forwards it. */
  echoes: number;
  hasEnded(): boolean;
}

const NPM = /^npm( |$)/;
const SHELL = /^\S*sh -c /;
/** A lone `&`: the script means to leave something running. */
const BACKGROUND = /(?<![&<>|])&(?![&>])/;

function inspect(pid: number): { parent: number; command: string } | undefined {
  try {
    if (process.platform === 'linux') {
      const parent = /^PPid:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
      return { parent: Number(parent), command: readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ') };
    }
    const line = execFileSync('ps', ['-o', 'ppid=', '-o', 'command=', '-p', `${pid}`], { stdio: 'pipe' }).toString();
    return { parent: Number.parseInt(line, 10), command: line.replace(/^\s*\d+\s+/, '') };
  } catch {
    return undefined;
  }
}

/** From `pid` up to the outermost npm, with nothing between but the shells that run its scripts. */
function chainFrom(pid: number): { pid: number; isNpm: boolean }[] {
  const { parent = 0, command = '' } = inspect(pid) ?? {};
  const isNpm = NPM.test(command);
  if (!isNpm && (!SHELL.test(command) || BACKGROUND.test(command))) return [];
  const above = chainFrom(parent);
  return isNpm || above.length > 0 ? [{ pid, isNpm }, ...above] : [];
}

function isGone(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

export function findNpm(): Npm | undefined {
  if (!process.env.npm_lifecycle_event || process.platform === 'win32') return undefined;
  const parent = process.ppid;
  const chain = chainFrom(parent);
  if (chain.length === 0) return undefined;
  // bash gives its place to the command. dash stays between, forwards nothing, and dies of a SIGTERM.
  const shell = chain.findIndex(({ isNpm }) => !isNpm);
  return {
    echoes: shell < 0 ? chain.length : shell,
    hasEnded: () => process.ppid !== parent || chain.some(({ pid }) => isGone(pid)),
  };
}
