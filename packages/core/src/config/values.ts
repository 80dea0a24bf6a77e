// Readers for the values that only the supervisor takes.
import * as read from '../shared/options.ts';

export interface Address {
  host: string;
  port: number;
}

const MEGABYTE = 2 ** 20;

/** PM2's `512M`, Kubernetes's `512Mi` and `512 MB` all mean the same. */
export function size(value: unknown, name: string): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)\s*(?:([kmg])i?)?b?$/.exec(String(read.tidy(value))) ?? [];
  const bytes = Number(amount) * 1024 ** ['', 'k', 'm', 'g'].indexOf(unit);
  // A bare 512 is surely not meant as bytes, and would recycle workers without end.
  return bytes >= MEGABYTE ? bytes : read.invalid(name, value, "a size of 1 MB or more, such as '512MB'");
}

export function address(value: unknown, name: string): Address {
  const [, bracketed, host, port] = /^(?:(?:\[(.+)\]|([\w.-]*)):)?(\d{1,5})$/.exec(String(read.tidy(value))) ?? [];
  if (Number(port) <= 65_535) return { host: bracketed ?? (host || '127.0.0.1'), port: Number(port) };
  return read.invalid(name, value, "a port or 'host:port'");
}

/** A list, or text with commas. */
export function paths(value: unknown, name: string): string[] {
  const list = typeof value === 'string' ? value.split(',') : value;
  if (Array.isArray(list) && list.length > 0 && list.every((each) => typeof each === 'string' && each.trim()))
    return list.map((each) => each.trim());
  return read.invalid(name, value, 'a path or a list of paths');
}
