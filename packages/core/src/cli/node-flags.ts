// The few of Node's flags that the primary has to understand, though they are for the workers.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { readText } from '../config/sources.ts';
import { type Address, address } from '../config/values.ts';

/** Node lists only the flags that `NODE_OPTIONS` may hold, which leaves out most of V8's, such as `--trace-gc`. */
export function isNodeFlag(name: string): boolean {
  if (process.allowedNodeEnvironmentFlags.has(`--${name}`)) return true;
  const ofV8 = execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' });
  return ofV8.includes(`\n  --${name.replace(/^no-?/, '').replaceAll('_', '-')} (`);
}

/** The environment as a worker will have it. */
export function environmentOf(nodeFlags: string[]): NodeJS.ProcessEnv {
  const files = nodeFlags.flatMap((flag) => /^--env-file(?:-if-exists)?=(.+)/.exec(flag)?.[1] ?? []);
  return Object.assign(
    {},
    ...files.filter((file) => existsSync(file)).map((file) => parseEnv(readText(file))),
    process.env,
  );
}

const INSPECT = /^(--inspect(?:-brk|-wait|-port)?)(?:=(.+))?$/;

/** Takes the inspector's flags apart from the others, since each slot gets a port of its own. */
export function splitInspector(nodeFlags: string[]): { others: string[]; flag?: string; inspect?: Address } {
  const inspect = { host: '127.0.0.1', port: 9229 };
  let flag: string | undefined;
  for (const [, name = '', where] of nodeFlags.map((each) => INSPECT.exec(each) ?? [])) {
    if (name && name !== '--inspect-port') flag = name;
    if (!where) continue;
    if (/^\d+$/.test(where)) inspect.port = address(where, name).port;
    else Object.assign(inspect, address(/:\d+$/.test(where) ? where : `${where}:${inspect.port}`, name));
  }
  return flag ? { others: nodeFlags.filter((each) => !INSPECT.test(each)), flag, inspect } : { others: nodeFlags };
}
