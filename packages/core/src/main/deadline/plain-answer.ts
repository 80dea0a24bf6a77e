import type { ServerResponse } from 'node:http';
import type { PlainResponse } from '../../shared/response.ts';

/** These are about the connection and the next try, whatever the answer is. */
const LEFT_ALONE = ['connection', 'retry-after'];

/** Answers through the response object, on any protocol, without the framework. */
export function answerPlainly(res: ServerResponse, { status, headers, body }: PlainResponse): void {
  for (const name of res.getHeaderNames()) if (!LEFT_ALONE.includes(name)) res.removeHeader(name);
  for (const [name, value] of Object.entries(headers)) res.setHeader(name, value);
  res.setHeader('content-length', Buffer.byteLength(body));
  // Middleware wraps these on the object, and may be the code that hangs.
  const { writeHead, end }: ServerResponse = Object.getPrototypeOf(res);
  const wrappers = { writeHead: res.writeHead, end: res.end };
  Object.assign(res, { writeHead, end });
  try {
    res.statusCode = status;
    if (res.req?.httpVersionMajor !== 2) res.statusMessage = '';
    res.end(res.req?.method === 'HEAD' ? undefined : body);
  } finally {
    // Ours are among them, and keep the late handler muted.
    Object.assign(res, wrappers);
  }
}
