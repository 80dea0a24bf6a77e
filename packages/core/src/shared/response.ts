/** The answer given where the app's error handler cannot give one. */
export interface PlainResponse {
  status: number;
  statusText: string;
  /** Names are in lower case. */
  headers: Record<string, string>;
  body: string;
}

export const NO_STORE = { 'cache-control': 'no-store' };

export const DEFAULT_RESPONSE: PlainResponse = {
  status: 503,
  statusText: 'Service Unavailable',
  headers: { 'content-type': 'text/plain; charset=utf-8', ...NO_STORE },
  body: 'Deadline Exceeded',
};

/** In seconds. It invites a retry, so it goes only on requests that never ran. */
export const RETRY_AFTER = '1';

/** The response as HTTP/1.1 bytes, for a connection that closes after it unless `isFollowed` by another. */
export function toBytes(
  { status, statusText, headers, body }: PlainResponse,
  isHead: boolean,
  isFollowed = false,
): Buffer {
  const all = { ...headers, 'content-length': Buffer.byteLength(body), ...(!isFollowed && { connection: 'close' }) };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  const head = Buffer.from(`HTTP/1.1 ${status} ${statusText}\r\n${lines.join('')}\r\n`, 'latin1');
  return isHead ? head : Buffer.concat([head, Buffer.from(body)]);
}

const KEPT = ['vary', 'x-request-id', 'request-id', 'x-correlation-id', 'x-amzn-trace-id', 'traceresponse'];

/** Whether a header says who may read the answer, or which request it is for. The probe asks, so no regex. */
export function isKeptHeader(name: string): boolean {
  return name.startsWith('access-control-') || KEPT.includes(name);
}

/** Headers as the app has set them, which nothing may have checked yet. */
export type AppHeaders = [name: string, value: string][];

/** The response with a request's own headers. Its configured ones win. */
export function withHeaders(response: PlainResponse, own: AppHeaders = []): PlainResponse {
  const valid = own.filter(([name, value]) => /^[\w-]+$/.test(name) && !/[^\t\x20-\x7e\x80-\xff]/.test(value));
  return { ...response, headers: { ...Object.fromEntries(valid), ...response.headers } };
}
