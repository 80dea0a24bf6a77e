import type { IncomingMessage } from 'node:http';
import { HeadSlot } from '../../shared/slots.ts';

/** The requests that have begun once in another worker. */
export const replayed: WeakSet<IncomingMessage> = new WeakSet();

/** A request's head, as it came. */
export function headOf({ method, url, httpVersion, rawHeaders }: IncomingMessage): string {
  let head = `${method} ${url} HTTP/${httpVersion}\r\n`;
  for (let i = 0; i < rawHeaders.length; i += 2) head += `${rawHeaders[i]}: ${rawHeaders[i + 1]}\r\n`;
  return `${head}\r\n`;
}

/** The same, if it is one that may run again: a GET or HEAD with no body. */
export function replayableHead(req: IncomingMessage): string | undefined {
  const { method, headers } = req;
  if (method !== 'GET' && method !== 'HEAD') return undefined;
  // After `Expect`, a client may be waiting to send more.
  if (Number(headers['content-length'] ?? 0) !== 0 || headers['transfer-encoding'] || headers.expect) return undefined;
  const head = headOf(req);
  return head.length <= HeadSlot.capacity ? head : undefined;
}
