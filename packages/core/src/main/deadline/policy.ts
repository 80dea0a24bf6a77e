import { STATUS_CODES, validateHeaderName, validateHeaderValue } from 'node:http';
import type { Logger } from '../../shared/events.ts';
import * as read from '../../shared/options.ts';
import { DEFAULT_RESPONSE, type PlainResponse } from '../../shared/response.ts';
import { NumberedProfile, type Profiles } from '../outside/profiles.ts';

export interface DeadlineOptions {
  /** The longest that the request's code may hold the event loop in one stretch. Default: the deadline's length. */
  block?: read.Duration | false;
  /**
   * Stop runaway JavaScript in place, and keep the process. Set it only for code that changes nothing that others
   * share, since its `finally` blocks are skipped. Default: `false`, and a hang ends the process.
   */
  interrupt?: boolean;
  /** The answer given where the app's error handler cannot run. An object as `body` is sent as JSON. */
  response?: { status?: number; headers?: Record<string, string | number>; body?: string | object };
  /** Standalone only: exit with code 1 after any hang, in place of restarting or carrying on. */
  exit?: boolean;
  /** Standalone only: end a listening process after a stall this long that nothing else has ended. Default: 30 s. */
  hangTimeout?: read.Duration | false;
  /** Standalone only: `'none'` turns off the breakers, which refuse requests after hangs. */
  shed?: 'repeats' | 'none';
  /** Report each stall of this length, with its request and stack. Default: off. */
  slow?: read.Duration | false;
  /** Report what would have been timed out, interrupted or killed, and do none of it. */
  observe?: boolean;
  /** Let `x-envoy-expected-rq-timeout-ms`, `grpc-timeout` or `x-request-start` bring the 503 forward. */
  upstream?: boolean;
  /** Default: stderr, or the request's logger on Fastify. */
  logger?: Logger;
}

/** The sentinel writes a response in one call that must not block. */
const LARGEST_RESPONSE = 8192;
const FRAMING_HEADERS = ['connection', 'content-length', 'keep-alive', 'transfer-encoding'];

function headers(value: unknown, name: string): Record<string, string> {
  const entries = Object.entries(read.record(value, name)).map(([key, given]): [string, string] => {
    const header = key.trim().toLowerCase();
    if (FRAMING_HEADERS.includes(header)) read.invalid(`${name}.${key}`, given, 'left to stallguard');
    try {
      validateHeaderName(header);
      validateHeaderValue(header, given as string);
    } catch {
      read.invalid(`${name}.${key}`, given, 'a valid header');
    }
    return [header, String(given)];
  });
  return Object.fromEntries(entries);
}

function body(value: unknown, name: string): string | object {
  const isData = typeof value === 'string' || (typeof value === 'object' && value && !ArrayBuffer.isView(value));
  return isData ? value : read.invalid(name, value, 'a string or an object');
}

function response(value: unknown, name: string): PlainResponse {
  const given = read.readOptions(value, { status: read.integer(400, 599), headers, body }, `${name}.`);
  const { status = DEFAULT_RESPONSE.status, body: content = DEFAULT_RESPONSE.body } = given;
  const isText = typeof content === 'string';
  const result: PlainResponse = {
    status,
    statusText: STATUS_CODES[status] ?? 'Error',
    headers: { ...DEFAULT_RESPONSE.headers, ...(!isText && { 'content-type': 'application/json' }), ...given.headers },
    body: isText ? content : JSON.stringify(content),
  };
  const size = Buffer.byteLength(result.body + Object.entries(result.headers).join());
  return size <= LARGEST_RESPONSE ? result : read.invalid(name, value, `at most ${LARGEST_RESPONSE} bytes`);
}

export const READERS = {
  block: read.limit,
  interrupt: read.flag,
  response,
  exit: read.flag,
  hangTimeout: read.limit,
  shed: read.choice('repeats', 'none'),
  slow: read.limit,
  observe: read.flag,
  upstream: read.flag,
  logger: read.logger,
};

/** A deadline's length and options, checked and complete. */
export class Policy {
  readonly timeout: number;
  readonly block: number;
  /** Whether `block` follows the deadline's length. */
  readonly isBlockDefault: boolean;
  readonly interrupt: boolean;
  readonly response: PlainResponse;
  readonly exit: boolean;
  /** These two are for the whole process, so they have no default here. */
  readonly hangTimeout: number | undefined;
  readonly shed: 'repeats' | 'none' | undefined;
  readonly observe: boolean;
  readonly upstream: boolean;
  readonly logger: Logger | undefined;
  readonly #profiles: Profiles;
  readonly #profile: NumberedProfile;
  readonly #given: read.Read<typeof READERS>;
  #nested: WeakMap<Policy, Policy> | undefined;

  static read(profiles: Profiles, timeout: unknown, options: unknown = {}): Policy {
    return new Policy(profiles, read.limit(timeout, 'timeout'), read.readOptions(options, READERS));
  }

  private constructor(profiles: Profiles, timeout: number, given: read.Read<typeof READERS>) {
    this.#profiles = profiles;
    this.#given = given;
    this.timeout = timeout;
    this.block = given.block ?? timeout;
    this.isBlockDefault = given.block === undefined;
    this.interrupt = given.interrupt ?? false;
    this.response = given.response ?? DEFAULT_RESPONSE;
    this.exit = given.exit ?? false;
    this.hangTimeout = given.hangTimeout;
    this.shed = given.shed;
    this.observe = given.observe ?? false;
    this.upstream = given.upstream ?? false;
    this.logger = given.logger;
    const { response, interrupt, exit, observe } = this;
    this.#profile = new NumberedProfile(profiles, { response, interrupt, exit, observe, slow: given.slow ?? Infinity });
  }

  get profile(): number {
    return this.#profile.id;
  }

  /** This policy inside `outer`. Options that only `outer` sets carry over, but an exemption also lifts its `block`. */
  within(outer: Policy): Policy {
    this.#nested ??= new WeakMap();
    let merged = this.#nested.get(outer);
    if (!merged) {
      const lifted = this.timeout === Infinity && { block: undefined };
      merged = new Policy(this.#profiles, this.timeout, { ...outer.#given, ...lifted, ...this.#given });
      this.#nested.set(outer, merged);
    }
    return merged;
  }
}
