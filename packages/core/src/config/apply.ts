// Turns the options into the deadline of every request in this process.
import { core } from '../core.ts';
import type { DeadlineOptions } from '../main/deadline/policy.ts';
import { tidy } from '../shared/options.ts';
import { pathOf, readRoutes } from './routes.ts';
import { type Config, GUARD, type GuardOptions, partOf } from './table.ts';

export function guardServers({ deadline, routes = {}, ...options }: GuardOptions & DeadlineOptions): void {
  core.guardServers((policyOf) => {
    const usual = policyOf(deadline ?? false, options);
    const others = (deadline ?? options.block) === undefined ? undefined : usual;
    const table = readRoutes(routes, 'routes').map(({ matches, options: { deadline: own, ...more } }) => ({
      matches,
      // Only a route that says `false` itself is exempt from `block` too.
      policy:
        own === undefined ? policyOf(deadline ?? false, { ...options, ...more }) : policyOf(own, more).within(usual),
    }));
    if (table.length === 0) return () => others;
    return ({ method = '', url = '' }) => {
      const path = pathOf(url);
      return table.find(({ matches }) => matches(method, path))?.policy ?? others;
    };
  });
}

/** In a worker of our primary: takes over `listen()`, and applies what the command was given. */
export function joinPrimary(): void {
  core.join();
  if (core.commandOptions) guardServers(core.commandOptions);
}

/** With no supervisor, this process takes over its options for stalls, breakers and the log. */
export function guardStandalone(config: Config): void {
  const { hangTimeout, logger, shed } = config;
  // `all` refuses requests while a worker is replaced, which never happens here.
  guardServers({
    ...partOf(config, GUARD),
    hangTimeout,
    logger,
    shed: tidy(shed) === 'all' ? 'repeats' : (shed as DeadlineOptions['shed']),
  });
}
