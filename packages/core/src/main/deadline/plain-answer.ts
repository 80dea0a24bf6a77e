import type { ServerResponse } from 'node:http';
import type { PlainResponse } from '../../shared/response.ts';

/** These say who may read the answer and whether to retry. The rest describe a body that will not be sent. */
const KEPT = /^(access-control-|vary$|retry-after$|connection$)/;

/** Answers through the response object, on any protocol, without the framework. */
export function answerPlainly(res: ServerResponse, { status, headers, body }: PlainResponse): void {
  for (const name of res.getHeaderNames()) if (!KEPT.test(name)) res.removeHeader(name);
  for (const [name, value] of Object.entries(headers)) res.setHeader(name, value);
  res.setHeader('content-length', Buffer.byteLength(body));
  // Middleware wraps these on the object, and may be the code that hangs.
  const { writeHead, end }: ServerResponse = Object.getPrototypeOf(res);
  const wrappers = { writeHead: res.writeHead, end: res.end };
  Object.assign(res, { writeHead, end });
  res.statusCode = status;
  if (res.req?.httpVersionMajor !== 2) res.statusMessage = '';
  res.end(body);
  // Ours are among them, and keep the late handler muted.
  Object.assign(res, wrappers);
}
