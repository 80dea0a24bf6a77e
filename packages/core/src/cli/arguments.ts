import { parseArgs } from 'node:util';
import { fromText, switchOf } from '../config/sources.ts';
import { type Config, textOptions } from '../config/table.ts';
import { refuseUnknown } from '../config/unknown.ts';
import { refuse } from '../shared/options.ts';
import { isNodeFlag } from './node-flags.ts';

interface Options {
  flags: Config;
  /** The config file. */
  file: string | undefined;
  nodeFlags: string[];
}

export type Invocation =
  | { type: 'help' }
  | { type: 'version' }
  | ({ type: 'status'; json: boolean } & Options)
  | ({ type: 'run'; entry: string; args: string[] } & Options);

/** Node's flags whose value is commonly a separate word. Any other takes a number, or its value after `=`. */
const NODE_VALUES = [
  'import',
  'require',
  'loader',
  'experimental-loader',
  'conditions',
  'env-file',
  'env-file-if-exists',
  'title',
  'inspect-port',
  'disable-warning',
  'dns-result-order',
  'unhandled-rejections',
  'diagnostic-dir',
  'heapsnapshot-signal',
];
const SHORT: Record<string, string> = { workers: 'w', help: 'h', version: 'v', require: 'r', conditions: 'C' };
const OURS = textOptions();
const COMMANDS = ['help', 'version'];
const WITH_VALUE = [...[...OURS].flatMap(([flag, { value }]) => (value ? flag : [])), 'config', ...NODE_VALUES];

const SHAPES = Object.fromEntries(
  [...WITH_VALUE, ...COMMANDS].map((name) => [
    name,
    { type: COMMANDS.includes(name) ? 'boolean' : 'string', ...(SHORT[name] && { short: SHORT[name] }) } as const,
  ]),
);

export function readArguments(argv: string[]): Invocation {
  const isStatus = argv[0] === 'status';
  const words = argv.slice(isStatus ? 1 : 0);
  const flags: Record<string, unknown> = {};
  const options: Options = { flags, file: undefined, nodeFlags: [] };
  let json = false;
  /** The index of a word that the flag before it has taken. */
  let taken = -1;

  for (const token of parseArgs({ args: words, options: SHAPES, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional' && token.index !== taken) {
      if (isStatus) refuse(`status takes no argument, but got ${token.value}`);
      // As in a start script that has had our name put before it.
      if (token.value === 'node' && token.index + 1 < words.length) continue;
      // Everything after the entry is the app's.
      return { type: 'run', ...options, entry: token.value, args: words.slice(token.index + 1) };
    }
    if (token.kind !== 'option') continue;
    const { name, rawName, value, index } = token;
    const nextIf = (fits: (word: string) => boolean): string | undefined => {
      if (!fits(words[index + 1] ?? '')) return undefined;
      taken = index + 1;
      return words[taken];
    };
    const option = OURS.get(name);
    const negated = name.startsWith('no-') ? OURS.get(name.slice(3)) : undefined;
    if (WITH_VALUE.includes(name) && value === undefined) refuse(`${rawName} needs a value`);
    if (name === 'help' || name === 'version') return { type: name };
    if (name === 'json' && isStatus) json = true;
    else if (name === 'config') options.file = value;
    else if (negated && value === undefined) flags[negated.name] = fromText(negated, 'false', rawName);
    else if (option) {
      const given = value ?? nextIf((word) => switchOf(word) !== undefined) ?? 'true';
      const earlier = option.value === 'paths' && flags[option.name];
      flags[option.name] = fromText(option, earlier ? `${earlier},${given}` : given, rawName);
    } else if (NODE_VALUES.includes(name) || isNodeFlag(name)) {
      const given = value ?? nextIf((word) => /^\d+$/.test(word));
      options.nodeFlags.push(given === undefined ? `--${name}` : `--${name}=${given}`);
    } else refuseUnknown(`option ${rawName}`, name, [...OURS.keys(), 'config', ...COMMANDS], (each) => `--${each}`);
  }
  if (isStatus) return { type: 'status', ...options, json };
  return refuse('no entry file was given. See stallguard --help');
}
