import type { IncomingHttpHeaders } from 'node:http';
import { crc32 } from 'node:zlib';
import { shedKey } from '../../shared/protocol.ts';

/** What the primary has asked this worker to shed. */
let shedsAll = false;
let keys = new Set<string>();

export function setShedding(all: boolean, repeats: string[]): void {
  shedsAll = all;
  keys = new Set(repeats);
}

/** For the culprit's own worker, which would otherwise run the repeats that it has already been sent. */
export function shedRepeatsOf(label: string, digest: number): void {
  keys.add(shedKey(label, digest));
}

export function isShed(request: { label: string; digest: number }): boolean {
  return shedsAll || (keys.size > 0 && keys.has(shedKey(request.label, request.digest)));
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
