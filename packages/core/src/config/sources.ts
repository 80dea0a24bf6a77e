// Gathers the options. A flag beats the environment, which beats the config file.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { types } from 'node:util';
import { invalid, record, refuse, tidy } from '../shared/options.ts';
import { SLOT_ENV, WORKER_ENV } from '../shared/protocol.ts';
import { BREAKERS_ENV } from '../shared/shedding.ts';
import { EARLY_HANG_ENV, KILL_ENV } from '../shared/standalone.ts';
import { load } from './lazy.ts';
import { type Config, GUARD, OPTIONS, type Option, partOf, textOptions } from './table.ts';
import { refuseUnknown } from './unknown.ts';

const PREFIX = 'STALLGUARD_';
export const CONFIG_ENV = `${PREFIX}CONFIG`;
const NOT_OPTIONS = [CONFIG_ENV, SLOT_ENV, WORKER_ENV, EARLY_HANG_ENV, BREAKERS_ENV, KILL_ENV];
/** Kubernetes sets these in every pod, for each service whose name begins as ours does. */
const SERVICE_LINK = /_(SERVICE_HOST$|PORT$|PORT_)/;
/** Left to test suites, for their own switches. */
const FOR_TESTS = `${PREFIX}TEST_`;
const FILES = ['js', 'mjs', 'cjs', 'json'].map((extension) => `stallguard.config.${extension}`);

/** Windows tools save with a byte-order mark, and some in UTF-16. */
export function readText(path: string): string {
  const bytes = readFileSync(path);
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
}

/** Finds a file as `node <path>` would. */
export function locate(path: string): string | undefined {
  try {
    return createRequire(import.meta.url).resolve(resolve(path));
  } catch {
    return undefined;
  }
}

/** The default export of a module, or the content of a JSON file. */
function loadFile(path: string, what: string): unknown {
  const file = locate(path.trim()) ?? refuse(`cannot find the ${what} ${path}`);
  try {
    if (/\.json$/i.test(file)) return JSON.parse(readText(file));
    const loaded = load<{ default?: unknown; __esModule?: boolean }>(file);
    return types.isModuleNamespaceObject(loaded) || loaded?.__esModule ? loaded.default : loaded;
  } catch (error) {
    return refuse(`cannot load the ${what} ${path}: ${(error as Error).message}`);
  }
}

function parse({ value }: Option, text: string, source: string): unknown {
  if (value === 'module') return loadFile(text, `${source} module`);
  if (value === 'json') {
    try {
      return JSON.parse(text);
    } catch {
      return invalid(source, text, 'JSON');
    }
  }
  return value ? text : (switchOf(text) ?? text);
}

/** What the text means to an option that is on or off. */
export function switchOf(text: string): boolean | undefined {
  const word = tidy(text) as string;
  if (['true', '1', 'yes', 'on'].includes(word)) return true;
  if (['false', '0', 'no', 'off'].includes(word)) return false;
}

/** Turns a flag's or a variable's text into what the config file would hold, and checks that. */
export function fromText(option: Option, text: string, source: string): unknown {
  const value = parse(option, text, source);
  option.read(value, option.value === 'module' ? `the default export of ${source} ${text}` : source);
  return value;
}

function fromEnvironment(env: NodeJS.ProcessEnv): Config {
  const options = textOptions();
  const config: Record<string, unknown> = {};
  const spell = (name: string): string => PREFIX + name.toUpperCase().replaceAll('-', '_');
  for (const [variable, text] of Object.entries(env)) {
    if (!variable.startsWith(PREFIX) || NOT_OPTIONS.includes(variable) || SERVICE_LINK.test(variable)) continue;
    if (variable.startsWith(FOR_TESTS)) continue;
    const name = variable.slice(PREFIX.length).toLowerCase().replaceAll('_', '-');
    const option =
      options.get(name) ?? refuseUnknown(`variable ${variable}`, name, [...options.keys(), 'config'], spell);
    // Compose and Helm leave a variable empty when it has no value.
    if (text?.trim()) config[option.name] = fromText(option, text, variable);
  }
  return config;
}

function fromFile(path: string): Config {
  const config: Record<string, unknown> = {};
  for (const [key, given] of Object.entries(record(loadFile(path, 'config file'), `the default export of ${path}`))) {
    if (!Object.hasOwn(OPTIONS, key)) refuseUnknown(`option ${key} in ${path}`, key, Object.keys(OPTIONS));
    if (given === undefined) continue;
    const option: Option = OPTIONS[key as keyof Config];
    const source = `${path}: ${key}`;
    if (typeof given === 'string' && option.help) {
      config[key] = fromText(option, given, source);
    } else {
      option.read(given, source);
      config[key] = given;
    }
  }
  return config;
}

export function findConfigFile(env: NodeJS.ProcessEnv): string | undefined {
  const named = env[CONFIG_ENV]?.trim();
  if (named) return named;
  const found = FILES.filter((file) => existsSync(file));
  if (found.length > 1) refuse(`both ${found[0]} and ${found[1]} are here: keep one`);
  return found[0];
}

/** Whether any request is to be put under a limit. */
export function guardsRequests({ deadline, block, routes }: Config): boolean {
  return (deadline ?? block ?? routes) !== undefined;
}

/** Every value is checked, and is kept as it was written, so that it can travel to a worker as JSON. */
export function gather(file: string | undefined, env: NodeJS.ProcessEnv, flags: Config = {}): Config {
  const config = { ...(file && fromFile(file)), ...fromEnvironment(env), ...flags };
  const [idle] = Object.entries(partOf(config, GUARD)).find(([, value]) => value !== false) ?? [];
  if (idle && !guardsRequests(config)) refuse(`${idle} does nothing without a deadline: set deadline, block or routes`);
  return config;
}
