import { inspect } from 'node:util';
import ms from 'ms';
import type { Logger } from './events.ts';

/** Milliseconds, or a string such as `'250ms'`, `'3s'` or `'2m'`. */
export type Duration = number | string;

/** Turns what a user wrote into a clean value, or throws an error that names it. */
export type Reader<T> = (value: unknown, name: string) => T;

/** Node's timers overflow past this. */
const LONGEST_DURATION = 2 ** 31 - 1;

const show = (value: unknown): string => inspect(value, { depth: 1, maxStringLength: 100 });

export function refuse(message: string): never {
  throw Object.assign(new TypeError(`stallguard: ${message}`), { code: 'ERR_STALLGUARD_OPTION' });
}

export function invalid(name: string, value: unknown, expected: string): never {
  return refuse(`${name} must be ${expected}, but is ${show(value)}`);
}

/** Values often come from the environment or the command line, in any case and with stray spaces. */
export function tidy(value: unknown): unknown {
  return typeof value === 'string' ? value.trim().toLowerCase() : value;
}

/** Text with no unit and below this, such as `'30'`, is more likely meant as seconds. */
const LEAST_BARE = 100;

const A_DURATION = "a duration from 1 ms to 24 days, such as 3000 or '3s'";

export function duration(value: unknown, name: string, expected: string = A_DURATION): number {
  const clean = tidy(value);
  const length = typeof clean === 'string' && clean ? ms(clean as ms.StringValue) : clean;
  if (typeof length !== 'number' || !(length >= 1 && length <= LONGEST_DURATION)) invalid(name, value, expected);
  if (typeof clean === 'string' && Number(clean) < LEAST_BARE)
    invalid(name, value, `given a unit, as in '${clean}s' or '${clean}ms'`);
  return length;
}

/** A duration, or `false` for no limit. */
export function limit(value: unknown, name: string): number {
  if (value === false || tidy(value) === 'false') return Infinity;
  return duration(value, name, `${A_DURATION}, or false for no limit`);
}

export function integer(least: number, most: number = Number.MAX_SAFE_INTEGER): Reader<number> {
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
  return (value, name) => {
    const number = typeof value === 'string' && value.trim() ? Number(value) : value;
    if (typeof number === 'number' && Number.isInteger(number) && number >= least && number <= most) return number;
    return invalid(name, value, `a whole number ${range}`);
  };
}

export function choice<T extends string>(...choices: T[]): Reader<T> {
  return (value, name) => choices.find((one) => one === tidy(value)) ?? invalid(name, value, choices.join(' or '));
}

export function flag(value: unknown, name: string): boolean {
  return typeof value === 'boolean' ? value : choice('true', 'false')(value, name) === 'true';
}

export function logger(value: unknown, name: string): Logger {
  if (typeof (value as Logger | null)?.warn === 'function') return value as Logger;
  return invalid(name, value, 'an object with a warn() method, such as console or a pino logger');
}

export function callable(value: unknown, name: string): void {
  if (typeof value !== 'function') invalid(name, value, 'a function');
}

export function record(value: unknown, name: string): Record<string, unknown> {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Record<string, unknown>;
  return invalid(name, value, 'an object');
}

export type Read<R> = { [K in keyof R]?: R[K] extends Reader<infer T> ? T : never };

/** Reads the options that are set. A name with no reader is an error, so that a typo cannot pass. */
export function readOptions<R extends Record<string, Reader<unknown>>>(
  input: unknown,
  readers: R,
  prefix = '',
): Read<R> {
  const options: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(record(input, prefix.slice(0, -1) || 'options'))) {
    const read = Object.hasOwn(readers, key) ? readers[key] : undefined;
    if (!read) refuse(`unknown option ${prefix}${key}: ${show(value)}. Known: ${Object.keys(readers).join(', ')}`);
    if (value !== undefined) options[key] = read(value, prefix + key);
  }
  return options as Read<R>;
}
