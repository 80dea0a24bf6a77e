/** The answer given where the app's error handler cannot give one. */
export interface PlainResponse {
  status: number;
  statusText: string;
  /** Names are in lower case. */
  headers: Record<string, string>;
  body: string;
}

export const DEFAULT_RESPONSE: PlainResponse = {
  status: 503,
  statusText: 'Service Unavailable',
  headers: { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' },
  body: 'Deadline Exceeded',
};

/** In seconds. It invites a retry, so it goes only on requests that never ran. */
export const RETRY_AFTER = '1';

/** The response as HTTP/1.1 bytes, for a connection that closes after it. */
export function toBytes({ status, statusText, headers, body }: PlainResponse, isHead: boolean): Buffer {
  const all = { ...headers, 'content-length': Buffer.byteLength(body), connection: 'close' };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  const head = Buffer.from(`HTTP/1.1 ${status} ${statusText}\r\n${lines.join('')}\r\n`, 'latin1');
  return isHead ? head : Buffer.concat([head, Buffer.from(body)]);
}
