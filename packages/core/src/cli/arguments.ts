import { parseArgs } from 'node:util';
import { READERS, type Settings, withDefaults } from '../primary/options.ts';
import { refuse } from '../shared/options.ts';

export const USAGE = `Usage: stallguard [options] [node flags] <entry> [arguments]
       stallguard status [--admin <port>] [--json]

Runs <entry> in a cluster of workers, and replaces any that hangs or dies.

Options:
  -w, --workers <n>              Workers to run (default: the usable CPUs)
      --max-requests <n>         Replace a worker after this many requests
      --max-requests-jitter <n>  Add up to this many for each worker (default: a tenth)
      --max-memory <size>        Replace a worker that grows past this, such as 512MB
      --hang-timeout <time>      Kill a worker stalled outside any request (default: 30s)
      --start-timeout <time>     Time for a worker to listen (default: 60s)
      --drain-timeout <time>     Time for a worker to finish and exit (default: 10s)
      --shed <mode>              While a hung worker is replaced, refuse repeats, all or none
                                 (default: repeats)
      --no-move-connections      Keep each connection on one worker
      --replay                   Run a killed worker's other GET and HEAD requests again
      --queue-size <n>           New connections that may wait for a worker (default: 10000)
      --queue-timeout <time>     How long they may wait (default: 30s)
      --admin <[host:]port>      Serve /metrics, /live, /ready and /status (default host: 127.0.0.1)
      --logger <module>          Log to this module's default export, such as a pino logger
  -h, --help
  -v, --version

Node flags, such as --import tsx or --max-old-space-size=512, go to the workers.
SIGHUP reloads. SIGTERM or SIGINT drains, and a second one ends at once.
`;

export type Invocation =
  | { type: 'help' | 'version' }
  | { type: 'status'; admin: Settings['admin']; json: boolean }
  | { type: 'run'; settings: Settings; logger: string | undefined; nodeFlags: string[]; entry: string; args: string[] };

type Name = keyof typeof READERS;

const NAMES = new Map(Object.keys(READERS).map((name) => [name.replace(/[A-Z]/g, '-$&').toLowerCase(), name as Name]));
/** Node's flags whose value is commonly a separate word. Any other takes its value after `=`. */
const NODE_VALUES = [
  'import',
  'require',
  'loader',
  'experimental-loader',
  'conditions',
  'env-file',
  'env-file-if-exists',
  'title',
];
const SHORT: Record<string, string> = { workers: 'w', help: 'h', version: 'v', require: 'r', conditions: 'C' };
const SWITCHES = ['help', 'version', 'json', 'no-move-connections'];

const OPTIONS = Object.fromEntries(
  [...NAMES.keys(), ...NODE_VALUES, ...SWITCHES].map((name) => [
    name,
    {
      type: SWITCHES.includes(name) || name === 'move-connections' || name === 'replay' ? 'boolean' : 'string',
      ...(SHORT[name] && { short: SHORT[name] }),
    } as const,
  ]),
);

export function readArguments(argv: string[]): Invocation {
  const isStatus = argv[0] === 'status';
  const words = argv.slice(isStatus ? 1 : 0);
  const given: Record<string, unknown> = {};
  const nodeFlags: string[] = [];
  let logger: string | undefined;
  let json = false;

  for (const token of parseArgs({ args: words, options: OPTIONS, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') {
      if (isStatus) refuse(`status takes no argument, but got ${token.value}`);
      // Everything after the entry is the app's.
      return {
        type: 'run',
        settings: withDefaults(given),
        logger,
        nodeFlags,
        entry: token.value,
        args: words.slice(token.index + 1),
      };
    }
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    const option = NAMES.get(name);
    if (OPTIONS[name]?.type === 'string' && value === undefined) refuse(`${rawName} needs a value`);
    if (name === 'help' || name === 'version') return { type: name };
    if (name === 'json' && isStatus) json = true;
    else if (name === 'no-move-connections') given.moveConnections = false;
    else if (name === 'logger') logger = value;
    else if (option) given[option] = READERS[option](value ?? true, rawName);
    else if (NODE_VALUES.includes(name) || process.allowedNodeEnvironmentFlags.has(`--${name}`)) {
      nodeFlags.push(value === undefined ? `--${name}` : `--${name}=${value}`);
    } else refuse(`unknown option ${rawName}. See stallguard --help`);
  }
  if (isStatus) return { type: 'status', admin: given.admin as Settings['admin'], json };
  return refuse('no entry file was given. See stallguard --help');
}
