import { type IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import { abandonParser, headersOf, unsentHead, writeNow } from '../../node/http.ts';
import { now } from '../../shared/clock.ts';
import type { DeadlineExceededError } from '../../shared/error.ts';
import type { Logger } from '../../shared/events.ts';
import { Value } from '../../shared/ledger.ts';
import { type AppHeaders, isKeptHeader, RETRY_AFTER, toBytes } from '../../shared/response.ts';
import { ANSWERED, ENCRYPTED, labelOf, OPEN, type RequestSlot, SEALED, WAITING } from '../../shared/slots.ts';
import { checkpoint } from '../checkpoint.ts';
import { scopes } from '../context.ts';
import { currentEntry } from '../entry.ts';
import { schedule } from '../pulse.ts';
import { config, ledger } from '../state.ts';
import { type Closable, Connection } from './connection.ts';
import type { Framework } from './framework.ts';
import { reportLateError } from './late-errors.ts';
import { mute, muteResponse, shieldSocket } from './mute.ts';
import { answerPlainly } from './plain-answer.ts';
import type { Policy } from './policy.ts';
import { digestOf, shedRepeatsOf } from './repeats.ts';
import { upstreamBudget } from './upstream.ts';
import { Watch } from './watch.ts';

/** How long the app's error handler has to begin its answer. */
const PATIENCE = 250;

const digests = config !== undefined && config.shed !== 'none';

/** A request's deadline, from its arrival to its one answer. */
export class RequestWatch<S = unknown> extends Watch implements Closable {
  req: IncomingMessage;
  res: ServerResponse;
  readonly isHttp1: boolean;
  readonly hasBody: boolean;
  /** It has ended in time and let go of `req` and `res`. It must not be entered again. */
  isSpent = false;
  readonly #framework: Framework<S>;
  #subject: S;
  /** Read now: a late handler's `req.socket` is a decoy. */
  readonly #socket: Socket;
  readonly #method: string;
  readonly #url: string;
  readonly #digest: number;
  #connection: Connection | undefined;
  /** After a timeout: whether the handler has tried to end its response, and whether it was answered on the socket. */
  #hasEndedLate = false;
  #wasAnswered = false;

  constructor(policy: Policy, req: IncomingMessage, res: ServerResponse, framework: Framework<S>, subject: S) {
    super(policy, now());
    this.req = req;
    this.res = res;
    this.#socket = req.socket;
    this.isHttp1 = res instanceof ServerResponse;
    const { headers } = req;
    this.hasBody = !this.isHttp1 || (headers['content-length'] ?? headers['transfer-encoding']) !== undefined;
    this.#framework = framework;
    this.#subject = subject;
    this.#method = req.method ?? '';
    // Routers rewrite `url` as they go.
    this.#url = (req as { originalUrl?: string }).originalUrl ?? req.url ?? '';
    this.#digest = digests ? digestOf(this.#url, headers) : 0;
    this.apply(policy, this.startedAt);
    const slot = this.slot as RequestSlot;
    slot.writeLabel(this.#method, this.#url);
    slot.digest = this.#digest;
    slot.ticket = 0;
    slot.fd = -1;
  }

  get label(): string {
    return labelOf(this.#method, this.#url);
  }

  override get digest(): number {
    return this.#digest;
  }

  override get logger(): Logger | undefined {
    return this.policy.logger ?? (this.isSpent ? undefined : this.#framework.logger?.(this.#subject));
  }

  get isFinished(): boolean {
    return this.error ? this.#hasEndedLate : this.isSpent || this.res.writableEnded;
  }

  /** Whether a byte of the response has been written. */
  get hasBegun(): boolean {
    return this.res.headersSent && !unsentHead(this.res);
  }

  get action(): string {
    if (this.isClosed || this.res.writableEnded) return 'no answer was owed';
    return this.hasBegun ? 'closed the response' : 'answered 503';
  }

  override get hasClient(): boolean {
    return this.#socket instanceof Socket;
  }

  /** The headers that a raw answer keeps. */
  get keptHeaders(): AppHeaders {
    if (this.isSpent) return [];
    return Object.entries({ ...headersOf(this.res), ...this.#framework.headers?.(this.#subject) })
      .filter(([name]) => isKeptHeader(name))
      .map(([name, value]) => [name, Array.isArray(value) ? value.join(', ') : String(value)]);
  }

  /** From a probe: writes the sentinel's answer, which only this thread can encrypt. */
  writeForSentinel(answer: string): void {
    if (this.isHttp1 && this.slot?.state === ANSWERED) writeNow(this.#socket, Buffer.from(answer, 'latin1'));
  }

  override apply(policy: Policy, time: number): void {
    const asks = policy.upstream && policy.timeout !== Infinity;
    this.cap = asks
      ? this.startedAt + upstreamBudget(this.req.headers, policy.timeout, Date.now() - (time - this.startedAt))
      : Infinity;
    super.apply(policy, time);
  }

  /** Enters the ledger. `socket` is given when the response is next on it, so that others may answer. */
  open(socket?: Socket): void {
    const { slot } = this;
    if (!slot) return;
    const connection = socket && !this.hasBegun && !this.isClosed ? Connection.of(socket) : undefined;
    if (connection && !connection.isClosed) {
      this.#connection = connection;
      connection.add(this);
      slot.fd = connection.fd;
      slot.ticket = connection.ticket;
      slot.state = !this.isHttp1 ? SEALED : connection.isEncrypted ? ENCRYPTED : WAITING;
    } else {
      slot.state = OPEN;
    }
    checkpoint();
  }

  /** For a request with no socket, such as Fastify's `inject()`. */
  openDetached(): void {
    this.open();
    if (this.timeout !== Infinity) this.holdProcess();
  }

  /** Body bytes have arrived, so the time spent waiting for them is not charged. */
  received(): void {
    if (this.error || this.due === Infinity) return;
    this.due = Math.max(this.due, now() + this.timeout);
    this.update();
  }

  connectionClosing(): void {
    if (this.slot) this.slot.state = OPEN;
    checkpoint();
  }

  /** The response is about to begin. */
  responding(): void {
    if (this.#connection) ledger.advance();
    this.connectionClosing();
    this.stopClock();
  }

  /** The response is complete, or the client has left. */
  closed(): void {
    if (this.isClosed) return;
    this.close();
    this.#connection?.delete(this);
    // A supervised worker counts its HTTP/1 requests itself, with or without a deadline.
    if (!config || !this.isHttp1) ledger.add(Value.requests, 1);
    if (this.isFinished) {
      this.release();
      this.#letGo();
      return;
    }
    this.connectionClosing();
    if (!this.error) this.abort(new DOMException('The client closed the connection', 'AbortError'));
    // The handler lives on, and while it is in the ledger its block limit also bounds a native stall.
    if (this.block === Infinity) this.release();
    else schedule(this, now() + (this.timeout === Infinity ? this.block : this.timeout));
  }

  override wake(time: number): void {
    if (this.isClosed) this.release();
    else if (this.error) this.#fallBack();
    // An event stream with nothing to say yet is healthy. Sending its head stops the clock.
    else if (/^content-type: *text\/event-stream/im.test(unsentHead(this.res) ?? '')) this.res.flushHeaders();
    else super.wake(time);
  }

  /** Refuses a request that has not run. */
  shed(): void {
    ledger.add(Value.shed, 1);
    this.report({ type: 'shed' });
    this.#hasEndedLate = true;
    this.res.setHeader('retry-after', RETRY_AFTER);
    // Koa clears the headers of a failed response, and then sets these.
    Object.assign(this.expire(), { headers: { 'retry-after': RETRY_AFTER } });
  }

  /** The sentinel has written the response, so the socket must carry nothing more. */
  answeredBySentinel(): void {
    this.#wasAnswered = true;
    this.#socket.destroy();
    this.expire();
  }

  interrupted(): void {
    const { req, res } = this;
    const isSecond = this.error !== undefined;
    if (digests) shedRepeatsOf(this.label, this.digest);
    if (this.isHttp1 && !this.isClosed && req.socket.destroySoon) {
      // The interrupt may have unwound this connection's parser.
      res.shouldKeepAlive = false;
      if (this.hasBegun) req.socket.destroySoon();
      abandonParser(req);
    }
    this.#hasEndedLate = this.isFinished;
    this.expire();
    // It may have been the error handler that hung.
    if (isSecond && !this.isClosed) schedule(this, now());
  }

  protected override expire(): DeadlineExceededError {
    if (!this.error) this.#silence();
    const error = super.expire();
    if (this.slot) schedule(this, now() + PATIENCE);
    return error;
  }

  protected fail(error: DeadlineExceededError): void {
    const { req, res } = this;
    if (unsentHead(res) && res.socket?.writable) {
      this.connectionClosing();
      // Node cannot take a head back, but none of it is on the wire.
      this.#wasAnswered = true;
      res.socket.write(toBytes(this.policy.response, req.method === 'HEAD'));
      res.socket.destroySoon();
    } else if (res.headersSent && !res.writableEnded) {
      res.destroy();
    }
    // Node would go on reading the rest of a body that nobody wants.
    if (this.hasBody && !req.complete) res.shouldKeepAlive = false;
    try {
      if (this.#framework.fail) this.#framework.fail(this.#subject, error);
      else this.#fallBack();
    } catch (thrown) {
      reportLateError(this, thrown);
      this.#fallBack();
    }
  }

  /** The keep-alive timer, and anything else that the request started, holds its context. The body must not stay too. */
  #letGo(): void {
    // The app's code can still run for a request that has failed, or whose body is not yet read.
    if (this.error || currentEntry() || (this.hasBody && !this.req.readableEnded)) return;
    this.isSpent = true;
    this.req = this.res = this.#subject = undefined as never;
  }

  #silence(): void {
    const { req, res } = this;
    const isHandler = (): boolean => scopes.getStore() === this;
    // The error handler may write until the response ends. The handler, known by its scope, may not.
    const isLate = (): boolean => isHandler() || this.#wasAnswered || res.writableEnded;
    const finish = (): void => {
      this.#hasEndedLate = true;
      if (this.isClosed) this.release();
    };
    muteResponse(res, isLate, isHandler, finish);
    if (this.isHttp1) shieldSocket(req, isHandler);
    this.#framework.silence?.(this.#subject, {
      mute: (target, muting) => mute(target, muting, isHandler, finish),
      finish,
      fail: (error) => {
        reportLateError(this, error);
        finish();
      },
    });
  }

  #fallBack(): void {
    if (!this.res.headersSent && !this.isClosed && !this.#wasAnswered) answerPlainly(this.res, this.policy.response);
  }
}
