import type { IncomingHttpHeaders } from 'node:http';
import { crc32 } from 'node:zlib';
import { shedKey } from '../../shared/protocol.ts';

interface Request {
  readonly label: string;
  readonly digest: number;
}

/** What the primary has asked this worker to shed. */
export class Repeats {
  #shedsAll = false;
  #keys = new Set<string>();

  set(all: boolean, keys: string[]): void {
    this.#shedsAll = all;
    this.#keys = new Set(keys);
  }

  /** For the culprit's own worker, which would otherwise run the repeats that it has already been sent. */
  add({ label, digest }: Request): void {
    this.#keys.add(shedKey(label, digest));
  }

  has(request: Request): boolean {
    return this.#shedsAll || (this.#keys.size > 0 && this.#keys.has(shedKey(request.label, request.digest)));
  }
}

/** A checksum of the URL, body length and credentials. Only this leaves the request, never the values. */
export function digestOf(url: string, headers: IncomingHttpHeaders): number {
  // One call for each is cheaper than joining them.
  let sum = crc32(url);
  for (const value of [
    headers.host,
    headers['content-length'],
    headers.authorization,
    headers.cookie,
    headers['x-api-key'],
  ]) {
    if (value) sum = crc32(String(value), sum);
  }
  return sum | 0;
}
