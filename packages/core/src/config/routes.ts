// The config file's `routes`: limits by method and path.
import { METHODS } from 'node:http';
import { type DeadlineOptions, READERS } from '../main/deadline/policy.ts';
import * as read from '../shared/options.ts';
import { load } from './lazy.ts';
import { refuseUnknown } from './unknown.ts';

export interface RouteOptions extends Omit<DeadlineOptions, 'exit' | 'hangTimeout' | 'shed' | 'logger'> {
  /** Default: the one for every request. `false` exempts the route. */
  deadline?: read.Duration | false;
}

/** A key is a path pattern as in Express 5, with or without a method before it. */
export type Routes = Record<string, read.Duration | false | RouteOptions>;

export interface Route {
  matches(method: string, path: string): boolean;
  options: RouteOptions;
}

const KEYS = ['deadline', 'block', 'interrupt', 'response', 'slow', 'observe', 'upstream'] as const;

function matcher(key: string, name: string): Route['matches'] {
  const [, verb = '', pattern] = /^(?:([\w-]+)\s+)?(\/.*)$/.exec(key.trim()) ?? [];
  if (!pattern) return read.refuse(`${name} must be a path, or a method and a path, as in 'POST /reports/:id'`);
  const wanted = verb.toUpperCase();
  if (wanted && !METHODS.includes(wanted)) refuseUnknown(`method in ${name}`, wanted, METHODS);
  const { pathToRegexp } = load<typeof import('path-to-regexp')>('path-to-regexp');
  try {
    // Most routers take a bare `*` for the rest of the path, and this one wants it named.
    const { regexp } = pathToRegexp(pattern.replace(/\/\*+$/, '{/*rest}').replace(/(.)\/$/, '$1'));
    // Routers answer HEAD with the handler of GET.
    return (method, path) =>
      (!wanted || method === wanted || (method === 'HEAD' && wanted === 'GET')) && regexp.test(path);
  } catch (error) {
    return read.refuse(`${name} is not a valid pattern: ${(error as Error).message}`);
  }
}

function optionsOf(value: unknown, name: string): RouteOptions {
  if (typeof value !== 'object') {
    read.limit(value, name);
    return { deadline: value as read.Duration };
  }
  for (const [key, given] of Object.entries(read.record(value, name))) {
    const known = KEYS.find((each) => each === key) ?? refuseUnknown(`option ${name}.${key}`, key, [...KEYS]);
    if (given !== undefined) (known === 'deadline' ? read.limit : READERS[known])(given, `${name}.${key}`);
  }
  return value as RouteOptions;
}

export function readRoutes(value: unknown, name: string): Route[] {
  return Object.entries(read.record(value, name)).map(([key, given]) => ({
    matches: matcher(key, `${name}['${key}']`),
    options: optionsOf(given, `${name}['${key}']`),
  }));
}

/** The path of a request's target, which a proxy may send as a whole URL. */
export function pathOf(url: string): string {
  const end = url.indexOf('?');
  const path = end < 0 ? url : url.slice(0, end);
  return path[0] === '/' || !URL.canParse(path) ? path : new URL(path).pathname;
}
