// Tells requests and clients apart by checksums. Only these leave a request, never the values.
import type { IncomingHttpHeaders } from 'node:http';
import { crc32 } from 'node:zlib';
import { subjectOf } from './events.ts';
import { isTelling, plainPath, type Seen } from './shedding.ts';
import type { RequestSlot } from './slots.ts';

/** Loopback, link-local and private ranges, where a proxy of one's own would be. */
const PRIVATE =
  /^(::ffff:)?(127\.|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|169\.254\.|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.)|^(::1$|f[cd]|fe80:)/i;

/** Up to this length, a loop here is quicker than the call into zlib. */
const SHORT = 80;
const FNV_PRIME = 0x01000193;

/** Continues a checksum. It is 0 only while nothing has gone into it. Bytes give the same however they are split. */
export function checksum(data: string | string[] | Uint8Array | undefined, sum = 0): number {
  if (data === undefined) return sum;
  if (typeof data !== 'string' || data.length > SHORT)
    return crc32(Array.isArray(data) ? String(data) : data, sum >>> 0) | 0 || 1;
  let hash = ~sum;
  for (let i = 0; i < data.length; i++) hash = Math.imul(hash ^ data.charCodeAt(i), FNV_PRIME);
  // FNV's low bits are weak, and `sticky` takes a remainder.
  return hash ^ (hash >>> 16) || 1;
}

export function credentialOf(headers: IncomingHttpHeaders): number {
  const sum = checksum(headers.cookie, checksum(headers.authorization));
  const keyed = checksum(headers['api-key'], checksum(headers['x-api-key'], sum));
  return checksum(headers['x-access-token'], checksum(headers['x-auth-token'], keyed));
}

/** The client as proxies name it. Each adds the address that it saw, so only those past our own can be forged. */
export function forwardedOf(headers: IncomingHttpHeaders): number {
  const list = headers['x-forwarded-for'] ?? headers['x-real-ip'];
  if (list === undefined) return 0;
  const hops = String(list).split(',');
  return checksum((hops.findLast((hop) => !PRIVATE.test(hop.trim())) ?? hops[0])?.trim());
}

/** `peer` is the socket's remote address, which a Unix socket lacks. */
export function seenAt(
  slot: Pick<RequestSlot, 'label' | 'credential' | 'forwarded'>,
  peer: string | undefined,
  route: string | undefined,
): Seen {
  const { method = '', path = '' } = subjectOf(slot.label);
  const { credential, forwarded } = slot;
  const address = forwarded && (!peer || PRIVATE.test(peer)) ? forwarded : checksum(peer);
  // A GET route also takes HEAD.
  return {
    method: method === 'HEAD' ? 'GET' : method,
    path: plainPath(path),
    route: route !== undefined && isTelling(route) ? route : undefined,
    credential,
    address,
  };
}
