// Finds what the workers run: a file, or the script behind a package's command.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { locate } from '../config/sources.ts';
import { refuse } from '../shared/options.ts';

/** pnpm, and npm on Windows, write a shell script in place of a link. */
const SHIM_TARGET = /"\$basedir\/([^"]+)" +"\$@"/;

function scriptOf(command: string): string {
  const text = readFileSync(command, 'latin1');
  if (/^#!.*\bnode\b/.test(text)) return command;
  const target = text.startsWith('#!') && SHIM_TARGET.exec(text)?.[1];
  return target ? join(dirname(command), target) : refuse(`the command ${command} is not a Node program`);
}

function findCommand(name: string): string | undefined {
  const installed = createRequire(resolve('any.js')).resolve.paths('any') ?? [];
  const folders = [...installed.map((folder) => join(folder, '.bin')), ...(process.env.PATH ?? '').split(delimiter)];
  return folders.map((folder) => resolve(folder, name)).find((path) => existsSync(path) && statSync(path).isFile());
}

/** Links stay as they are, since a deploy may move them. */
export function findEntry(typed: string): string {
  const file = locate(typed);
  if (file && basename(dirname(typed)) === '.bin') return scriptOf(typed);
  // `serve` is not the serve.json that configures it.
  if (file && !file.endsWith('.json')) return typed;
  const isName = basename(typed) === typed;
  const command = isName && findCommand(typed);
  return command
    ? scriptOf(command)
    : refuse(`cannot find the entry file ${typed}${isName ? ', or a command of that name' : ''}`);
}
