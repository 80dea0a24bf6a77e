// What a response's headers mean for its deadline.
import { type AppHeaders, isKeptHeader } from '../../shared/response.ts';

type Headers = Record<string, unknown>;

const CACHING = /^(.+-)?cache-|^(age|edge-control|etag|expires|last-modified|pragma|surrogate-.+)$/;
const CONTENT = /^content-(?!security-policy)|^(accept-ranges|location|trailer|transfer-encoding|.+-digest)$/;
/** A proxy obeys these: it caches the answer, or serves a file in its place. */
const FOR_PROXY = /^x-(accel-.+|sendfile)$/;

/** Whether a header describes the answer that the handler meant to give, and so is wrong on any other. */
export function describesAnswer(name: string): boolean {
  return CACHING.test(name) || CONTENT.test(name) || FOR_PROXY.test(name);
}

export function declaresEventStream(headers: Headers): boolean {
  return /^\s*text\/event-stream/i.test(String(headers['content-type']));
}

/** Those that an answer without the app's error handler keeps. The probe asks, so no regex. */
export function keptOf(headers: Headers): AppHeaders {
  return Object.entries(headers)
    .filter(([name]) => isKeptHeader(name))
    .map(([name, value]) => [name, Array.isArray(value) ? value.join(', ') : String(value)]);
}
