import { createRequire } from 'node:module';

/** Loads a dependency or a user's file at the moment of need, so that other processes never do. */
export function load<T>(id: string): T {
  return createRequire(import.meta.url)(id);
}
