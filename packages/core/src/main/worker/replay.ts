import type { IncomingMessage } from 'node:http';
import { HeadSlot } from '../../shared/slots.ts';

/** A request as it came, if it is one that may run again: a GET or HEAD with no body. */
export function replayableHead({ method, url, httpVersion, headers, rawHeaders }: IncomingMessage): string | undefined {
  if (method !== 'GET' && method !== 'HEAD') return undefined;
  // After `Expect`, a client may be waiting to send more.
  if (Number(headers['content-length'] ?? 0) !== 0 || headers['transfer-encoding'] || headers.expect) return undefined;
  let head = `${method} ${url} HTTP/${httpVersion}\r\n`;
  for (let i = 0; i < rawHeaders.length; i += 2) head += `${rawHeaders[i]}: ${rawHeaders[i + 1]}\r\n`;
  return head.length + 2 <= HeadSlot.capacity ? `${head}\r\n` : undefined;
}
