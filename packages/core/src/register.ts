// `node --import stallguard/register server.js`: guards every HTTP server, by the config file and the environment.
import { resolve } from 'node:path';
import { guardStandalone, joinPrimary } from './config/apply.ts';
import { CONFIG_ENV, findConfigFile, gather, guardsRequests } from './config/sources.ts';
import { core } from './core.ts';
import { refuse } from './shared/options.ts';

joinPrimary();

if (!core.commandOptions) {
  const file = findConfigFile(process.env);
  const config = gather(file, process.env);
  if (!guardsRequests(config))
    refuse('stallguard/register needs a deadline: set STALLGUARD_DEADLINE, or deadline in stallguard.config.js');
  // The app's child processes inherit this preload, and may start in another folder.
  if (file) process.env[CONFIG_ENV] = resolve(file);
  guardStandalone(config);
}
