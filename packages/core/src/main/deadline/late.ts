// A request from its timeout on: its handler is muted, and its client gets one answer.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Http2ServerResponse } from 'node:http2';
import type { Socket } from 'node:net';
import { beforeImplicitHead, dropOutput, isUpgrade, keepBody, withdrawHead } from '../../node/http.ts';
import type { DeadlineExceededError } from '../../shared/error.ts';
import { NO_STORE, withHeaders } from '../../shared/response.ts';
import { type OwnedScope, type Scope, SHARED, scopes } from '../loop/context.ts';
import { abortBody, isAbortError } from './body.ts';
import type { Framework, Late } from './framework.ts';
import { describesAnswer } from './headers.ts';
import { reportLateError } from './late-errors.ts';
import { type Muting, mute, muteResponse, muteStream, shieldSocket } from './mute.ts';
import { answerPlainly } from './plain-answer.ts';
import type { RequestWatch } from './request.ts';

export class LateRequest<S> implements Late {
  /** The error handler's. */
  readonly scope: OwnedScope;
  /** Whether the handler has returned, or tried to end its response. */
  hasFinished = false;
  /** Set on the answer, also where the framework clears all others. */
  readonly headers: Record<string, string> = { ...NO_STORE };
  readonly #watch: RequestWatch<S>;
  readonly #req: IncomingMessage;
  readonly #res: ServerResponse;
  readonly #socket: Socket;
  readonly #framework: Framework<S>;
  readonly #subject: S;
  /** The scope of the middleware before ours. */
  readonly #outerScope: Scope | undefined;
  /** What the sentinel has done with the connection, if anything. */
  #takenOver: 'answered' | 'closed' | undefined;
  #isBodyAborted = false;
  /** Those who wait to hear what the client got. Undefined when no answer is owed. */
  #waiting: ((action: string) => void)[] | undefined;

  constructor(watch: RequestWatch<S>, framework: Framework<S>, subject: S, outerScope: Scope | undefined) {
    this.scope = { owner: watch };
    this.#watch = watch;
    this.#req = watch.req;
    this.#res = watch.res;
    this.#socket = watch.socket;
    this.#framework = framework;
    this.#subject = subject;
    this.#outerScope = outerScope;
    this.#waiting = watch.isOwed ? [] : undefined;
  }

  get error(): DeadlineExceededError {
    return this.#watch.error as DeadlineExceededError;
  }

  isErrorHandler(): boolean {
    const scope = scopes.getStore();
    if (scope === this.scope) return true;
    return this.#framework.defers === true && (!scope || scope === this.#outerScope);
  }

  mute(target: object, muting: Muting): void {
    mute(target, muting, () => !this.isErrorHandler(), this.finish);
  }

  readonly finish = (): void => {
    this.hasFinished = true;
    this.#watch.handlerFinished();
  };

  fail(error: unknown): void {
    if (!(this.#isBodyAborted && isAbortError(error))) reportLateError(this.#watch, error);
    this.finish();
  }

  /** Must not call the app's code. */
  silence(): void {
    const res = this.#res;
    const isHandler = (): boolean => scopes.getStore() === this.#watch.scope;
    const isOver = (): boolean => this.#takenOver !== undefined || res.writableEnded;
    // The error handler may write until the response ends. A callback of a pool could be either's, so it may only
    // continue a body that has been begun.
    const mutesHead = (): boolean => isOver() || !this.isErrorHandler();
    const mutesBody = (): boolean => isOver() || isHandler() || (!res.headersSent && !this.isErrorHandler());
    muteResponse(res, { mutesHead, mutesBody, isHandler }, this.finish);
    if (this.#watch.isHttp1) {
      shieldSocket(this.#req, () => isHandler() || (scopes.getStore() === SHARED && !this.isErrorHandler()));
      keepBody(this.#req);
      // Middleware that delays `end` holds Node's own, and would send a body with no head, or under the 503's.
      beforeImplicitHead(res, () => {
        if (!mutesHead()) return;
        this.fallBack();
        dropOutput(res);
      });
    } else {
      const { stream } = res as unknown as Partial<Http2ServerResponse>;
      if (stream) muteStream(stream, () => !this.isErrorHandler(), this.finish);
    }
    this.#framework.silence?.(this.#subject, this);
  }

  /** The sentinel has written the response, or hung up. */
  takenOver(hasAnswered: boolean): void {
    const { status } = this.#watch.policy.response;
    // Middleware that logs as the response ends may be beneath us on the stack.
    if (hasAnswered) this.#asErrorHandler(() => (this.#res.statusCode = status));
    this.#takenOver = hasAnswered ? 'answered' : 'closed';
    this.settle(hasAnswered ? `answered ${status}` : 'closed the connection');
  }

  /** Calls `listener` once the client's answer is known. False when none is to come. */
  onOutcome(listener: (action: string) => void): boolean {
    return this.#waiting?.push(listener) !== undefined;
  }

  settle(action: string): void {
    const waiting = this.#waiting ?? [];
    this.#waiting = undefined;
    for (const listener of waiting) listener(action);
  }

  /** Gives the error to the app. Runs in the error handler's scope. */
  deliver(): void {
    const res = this.#res;
    const error = this.error;
    try {
      Object.defineProperty(error, 'headers', { value: { ...this.headers }, writable: true, configurable: true });
      this.#prepare();
      const isHandled = this.#framework.fail?.(this.#subject, error, this.#watch.next);
      if (isHandled === false) res.shouldKeepAlive = false;
      if (!isHandled) this.fallBack();
    } catch (thrown) {
      reportLateError(this.#watch, thrown);
      this.fallBack();
    }
    if (this.#takenOver === 'answered') this.#recordAnswer();
  }

  /** Sends the `response` option, unless an answer is on its way. */
  fallBack(): void {
    if (this.#watch.isOwed && !this.#takenOver) this.#answerPlainly();
  }

  #prepare(): void {
    const watch = this.#watch;
    const req = this.#req;
    const res = this.#res;
    if (watch.hasBody && !req.complete) {
      // Node would go on reading the rest of a body that nobody wants.
      res.shouldKeepAlive = false;
      abortBody(watch, () => (this.#isBodyAborted = true));
    }
    if (watch.isHttp1 && req.headers.upgrade) {
      // The handler may yet take the socket, so it must carry no other request.
      res.shouldKeepAlive = false;
      if (isUpgrade(req)) res.once('finish', () => this.#socket.destroySoon());
    }
    if (this.#takenOver || res.writableEnded) return;
    if (watch.hasBegun) {
      res.destroy();
      if (watch.isHttp1 && !res.headersSent) this.#socket.destroy();
    } else if (res.headersSent) {
      // The framework and its middleware take this response for begun, but none of it is on the wire.
      res.shouldKeepAlive = false;
      this.fallBack();
    } else {
      for (const name of Object.keys(watch.headers).filter(describesAnswer)) {
        if (this.#framework.removeHeader) this.#framework.removeHeader(this.#subject, name);
        else res.removeHeader(name);
      }
      for (const [name, value] of Object.entries(this.headers)) res.setHeader(name, value);
      // An error handler that sets no status must not turn the timeout into a success.
      res.statusCode = this.error.status;
      if (watch.isHttp1) res.statusMessage = '';
    }
  }

  #answerPlainly(): void {
    const res = this.#res;
    try {
      this.#asErrorHandler(() => {
        const response = withHeaders(this.#watch.policy.response, this.#watch.keptHeaders);
        withdrawHead(res);
        answerPlainly(res, response);
      });
    } catch (error) {
      this.#watch.services.reporter.fault('answer a request, so its connection was closed', error);
      this.#socket.destroy();
    }
  }

  /** Tells the response object what the sentinel sent, for access logs and traces. Its socket is closed by now. */
  #recordAnswer(): void {
    const res = this.#res;
    this.#takenOver = undefined;
    if (!res.headersSent || (!res.writableEnded && !this.#watch.hasBegun)) this.#answerPlainly();
    this.#takenOver = 'answered';
    if (!res.closed) res.emit('finish');
  }

  #asErrorHandler(fn: () => unknown): void {
    scopes.run(this.scope, fn);
  }
}
