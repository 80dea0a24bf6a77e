// Jest runs each test file in a context of its own, with its own globals and its own copy of every module.
import { runInThisContext } from 'node:vm';

/** The process's own global object, which is the one that the inspector sees. */
export const realGlobal: typeof globalThis = runInThisContext('globalThis');

/** Has Node itself load a file beside this one, outside the context and so for the life of the process. */
export function loadOutside(file: string): void {
  try {
    realGlobal.process.getBuiltinModule('node:module').createRequire(import.meta.url)(file);
  } catch {
    // The app has been bundled, so there is no such file.
  }
}
