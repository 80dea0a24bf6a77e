import { GUARD, SUPERVISOR, textOptions } from '../config/table.ts';

const line = (flag: string, help = ''): string => `  ${flag.padEnd(31)}${help}`.trimEnd();

function section(table: object): string {
  return [...textOptions()]
    .filter(([, { name }]) => name in table)
    .map(([flag, { value, help }]) =>
      line(`${flag === 'workers' ? '-w,' : '   '} --${flag}${value ? ` <${value}>` : ''}`, help),
    )
    .join('\n');
}

export const usage = (): string => `Usage: stallguard [options] [node flags] <entry> [arguments]
       stallguard status [--admin <port>] [--json]

Runs <entry> in a cluster of workers, and replaces any that hangs or dies.
<entry> is a file, or a package's command: stallguard --deadline 5s next start

Deadlines:
${section(GUARD)}

Workers:
${section(SUPERVISOR)}

${line('    --config <file>', 'Default: stallguard.config.js, .mjs, .cjs or .json')}
${line('-h, --help')}
${line('-v, --version')}

--max-requests is also STALLGUARD_MAX_REQUESTS, and maxRequests in the config file, and so for each option.
A flag beats the environment, which beats the file. Turn a switch off with --no-, as in --no-move-connections.
Node flags, such as --import tsx or --max-old-space-size=512, go to the workers.
SIGHUP reloads. SIGTERM or SIGINT drains, and a second one ends at once.
`;
