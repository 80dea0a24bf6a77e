import { type IncomingMessage, ServerResponse } from 'node:http';
import { abandonParser, endsAfterHeaders, hasBegun, headersOf, unsentHead } from '../../node/http.ts';
import { checksum, credentialOf, forwardedOf, seenAt } from '../../shared/client.ts';
import { now } from '../../shared/clock.ts';
import type { DeadlineExceededError } from '../../shared/error.ts';
import type { EventBody, Logger } from '../../shared/events.ts';
import { type AppHeaders, RETRY_AFTER } from '../../shared/response.ts';
import type { Refusal, Repeat, Seen } from '../../shared/shedding.ts';
import { Counted, labelOf, type RequestSlot, UNKNOWN_BODY } from '../../shared/slots.ts';
import { replayed } from '../worker/replay.ts';
import { ClientWatch } from './client.ts';
import type { Visitor } from './door.ts';
import type { Framework, Next } from './framework.ts';
import { declaresEventStream, keptOf } from './headers.ts';
import { activeTrace, requestIdOf } from './ids.ts';
import { LateRequest } from './late.ts';
import type { Policy } from './policy.ts';
import { upstreamBudget } from './upstream.ts';
import type { Services, Watch } from './watch.ts';

/** How long the app's error handler has to begin its answer. */
const PATIENCE = 250;

const WATCH = Symbol('stallguard.watch');

type Watched = ServerResponse & { [WATCH]?: RequestWatch };

export function watchOf(res: Watched): RequestWatch | undefined {
  return res[WATCH];
}

/** A request's deadline, from its arrival to its one answer. */
export class RequestWatch<S = unknown> extends ClientWatch implements Visitor {
  req: IncomingMessage;
  res: ServerResponse;
  readonly hasBody: boolean;
  /** It has ended in time and let go of `req` and `res`. It must not be entered again. */
  isSpent = false;
  /** Set at the timeout. */
  late: LateRequest<S> | undefined = undefined;
  /** The `next` of the chain's latest step, and what the step was given in its place. */
  next: Next;
  gate: Next | undefined = undefined;
  #framework: Framework<S>;
  #subject: S;
  readonly #method: string;
  readonly #url: string;
  #trialOf: Refusal | undefined = undefined;
  #isRouted = false;
  #isCounted = false;

  constructor(
    services: Services,
    policy: Policy,
    req: IncomingMessage,
    res: Watched,
    framework: Framework<S>,
    subject: S,
    next: Next,
  ) {
    super(services, policy, req.socket, res instanceof ServerResponse);
    this.req = req;
    this.res = res;
    res[WATCH] = this as RequestWatch;
    this.next = next;
    const { headers } = req;
    this.hasBody = !this.isHttp1 || (headers['content-length'] ?? headers['transfer-encoding']) !== undefined;
    this.#framework = framework;
    this.#subject = subject;
    this.#method = req.method ?? '';
    // Routers rewrite `url` as they go.
    this.#url = (req as { originalUrl?: string }).originalUrl ?? req.url ?? '';
    this.apply(policy, this.startedAt);
    const slot = this.slot as RequestSlot;
    slot.writeLabel(this.#method, this.#url);
    this.#noteRoute(slot, framework.isRouted ? framework.route?.(subject) : undefined);
    if (!services.door.isOn) return;
    // Taken now, since nothing can read the request during a native stall.
    const credential = credentialOf(headers);
    const forwarded = forwardedOf(headers);
    slot.credential = credential;
    slot.forwarded = forwarded;
    slot.digest = checksum(this.#url, checksum(headers.host, credential ^ forwarded));
    slot.body = (this.isHttp1 ? this.hasBody : !endsAfterHeaders(req)) ? UNKNOWN_BODY : 0;
  }

  get label(): string {
    return labelOf(this.#method, this.#url);
  }

  /** It was guarded at its arrival, and no adapter has taken it over. */
  get isUnadapted(): boolean {
    return this.scope !== this;
  }

  get repeat(): Repeat {
    return { label: this.label, digest: this.slot?.digest ?? 0, body: this.slot?.body ?? UNKNOWN_BODY };
  }

  get trialOf(): Refusal | undefined {
    return this.#trialOf;
  }
  set trialOf(refusal: Refusal | undefined) {
    this.#trialOf = refusal;
    if (this.slot) this.slot.isShortTrial = refusal?.trial === 'short';
  }

  seen(looksAhead: boolean): Seen | undefined {
    const { slot } = this;
    if (!slot) return undefined;
    const route =
      this.services.patterns.all[slot.pattern] ?? (looksAhead ? this.#framework.route?.(this.#subject) : undefined);
    return seenAt(slot, this.socket.remoteAddress, route);
  }

  /** The framework has chosen the route, and is about to run it unless a breaker refuses it here. */
  routed(pattern: string): void {
    if (!this.slot || this.late) return;
    this.#noteRoute(this.slot, pattern);
    this.shedIfRouteRefused();
  }

  shedIfRouteRefused(): void {
    const { door } = this.services;
    if (door.isAlert && this.#isRouted && this.isOwed && !door.admitsOnRoute(this, false)) this.shed();
  }

  override get logger(): Logger | undefined {
    return this.policy.logger ?? (this.isSpent ? undefined : this.#framework.logger?.(this.#subject));
  }

  get isFinished(): boolean {
    return this.late ? this.late.hasFinished : this.isSpent || this.res.writableEnded;
  }

  get hasBegun(): boolean {
    return hasBegun(this.res);
  }

  /** Whether the client is still waiting for the start of an answer. */
  get isOwed(): boolean {
    return !this.isClosed && !this.res.writableEnded && !this.hasBegun;
  }

  get action(): string {
    return this.isClosed || this.res.writableEnded || !this.hasBegun ? 'no answer was owed' : 'closed the response';
  }

  /** The response's headers so far. */
  get headers(): Record<string, unknown> {
    return this.isSpent ? {} : { ...headersOf(this.res), ...this.#framework.headers?.(this.#subject) };
  }

  /** The headers that a raw answer keeps. */
  get keptHeaders(): AppHeaders {
    return keptOf(this.headers);
  }

  override apply(policy: Policy, time: number): void {
    const asks = policy.upstream && policy.timeout !== Infinity;
    this.cap = asks
      ? this.startedAt + upstreamBudget(this.req.headers, policy.timeout, Date.now() - (time - this.startedAt))
      : Infinity;
    super.apply(policy, time);
  }

  /** An adapter answers for a request that was guarded at its arrival. The clock runs on. */
  takeOver(framework: Framework<S>, subject: S, next: Next): void {
    this.#framework = framework;
    this.#subject = subject;
    this.next = next;
    this.gate = undefined;
    if (this.slot && framework.isRouted) this.#noteRoute(this.slot, framework.route?.(subject));
    this.beginHandler();
  }

  /** Body bytes have arrived, so the time spent waiting for them is not charged. */
  received(): void {
    if (this.error || this.due === Infinity) return;
    this.due = Math.max(this.due, now() + this.timeout);
    this.update();
  }

  override responding(): void {
    super.responding();
    this.#count(this.error ? 'cutOff' : 'answered');
    this.late?.settle(`answered ${this.res.statusCode}`);
  }

  /** The response is complete, or the client has left. */
  closed(): void {
    if (this.isClosed) return;
    this.close();
    this.late?.settle('the connection closed before the answer');
    this.#count(this.error || !this.isFinished ? 'cutOff' : 'answered');
    if (this.services.door.isAlert && !this.error) this.services.door.served(this);
    if (this.isFinished) {
      this.release();
      this.#letGo();
      return;
    }
    this.withdrawOffer();
    if (!this.error) this.abort(new DOMException('The client closed the connection', 'AbortError'));
    // The handler lives on, and while it is in the ledger its block limit also bounds a native stall.
    if (this.block === Infinity) this.release();
    else this.services.pulse.schedule(this, now() + (this.timeout === Infinity ? this.block : this.timeout));
  }

  override wake(time: number): void {
    if (this.isClosed) this.release();
    else if (this.late) this.late.fallBack();
    else if (!declaresEventStream(this.headers)) this.#wakeOnRoute(time);
    // An event stream with nothing to say yet is healthy. A head that is complete may as well be sent.
    else if (unsentHead(this.res)) this.res.flushHeaders();
    else this.stopClock();
  }

  /** Times out a request whose deadline has already passed, so that its handler need not start. */
  expireIfDue(time: number): void {
    if (this.answerAt > time || this.error || this.isClosed) return;
    this.wake(time);
  }

  override reportOutcome(body: (action: string) => EventBody): void {
    // The error handler chooses the status, so the report waits for it.
    if (!this.late?.onOutcome((action) => this.report(() => body(action)))) super.reportOutcome(body);
  }

  /** Refuses a request that has not run here. One that has begun elsewhere must not be invited to come again. */
  shed(): void {
    this.#guessRoute();
    this.countGivenUp('shed');
    this.#count(undefined);
    const { headers } = this.#silence();
    if (!replayed.has(this.req)) headers['retry-after'] = RETRY_AFTER;
    this.expire();
    this.reportOutcome((action) => ({ type: 'shed', action }));
  }

  /** The sentinel has written the response, so the socket must carry nothing more. */
  answeredBySentinel(): void {
    this.socket.destroy();
    this.#silence().takenOver(this.hasRawAnswer);
    this.expire();
  }

  /** The late handler is done, so it can cause no more stalls. */
  handlerFinished(): void {
    if (this.isClosed) this.release();
  }

  interrupted(isEarly: boolean): void {
    const { req, res } = this;
    const isSecond = this.error !== undefined;
    if (!isEarly) this.services.door.refuseRepeatsOf(this.repeat);
    if (this.isHttp1 && !this.isClosed && req.socket.destroySoon) {
      // The interrupt may have unwound this connection's parser.
      res.shouldKeepAlive = false;
      if (this.hasBegun) req.socket.destroySoon();
      abandonParser(req);
    }
    const { isFinished } = this;
    this.#silence().hasFinished = isFinished;
    this.expire();
    // It may have been the error handler that hung.
    if (isSecond && !this.isClosed) this.services.pulse.schedule(this, now());
  }

  protected override expire(): DeadlineExceededError {
    const error = super.expire(this.#silence().scope);
    if (this.slot) this.services.pulse.schedule(this, now() + PATIENCE);
    return error;
  }

  protected fail(): void {
    this.late?.deliver();
  }

  /** The ids are looked for again at the route, since middleware after ours may have made them. */
  #noteRoute(slot: RequestSlot, pattern: string | undefined): void {
    const { patterns, rows } = this.services;
    this.#isRouted = pattern !== undefined;
    slot.pattern = patterns.idOf(pattern);
    this.countIn(rows.of(this.#method, pattern));
    if (this.isSpent) return;
    if (!this.traceparent) this.noteTrace(activeTrace() ?? this.req.headers.traceparent);
    if (!this.requestId)
      slot.requestId = this.requestId = requestIdOf(this.req, this.#framework.requestId?.(this.#subject));
  }

  /** For a request that is given up on in the middleware ahead of its route. */
  #guessRoute(): void {
    if (!this.#isRouted && !this.isSpent)
      this.countIn(this.services.rows.guess(this.#method, this.#framework.route?.(this.#subject)));
  }

  #wakeOnRoute(time: number): void {
    if (this.answerAt <= time) this.#guessRoute();
    super.wake(time);
  }

  /** At the first byte, since a kill may come before the response closes. A refusal's time says nothing of its route. */
  #count(histogram: 'answered' | 'cutOff' | undefined): void {
    if (this.#isCounted) return;
    this.#isCounted = true;
    if (this.slot?.markCounted(Counted.request) === false) return;
    const row = this.services.ledger.rowOf(this);
    row.count('requests');
    if (histogram) row.record(histogram, now() - this.startedAt);
  }

  /** The keep-alive timer, and anything else that the request started, holds its context. The body must not stay too. */
  #letGo(): void {
    // The app's code can still run for a request that has failed, or whose body is not yet read.
    if (this.error || this.services.entries.current || (this.hasBody && !this.req.readableEnded)) return;
    this.isSpent = true;
    this.forgetContext();
    this.req = this.res = this.#subject = this.next = this.gate = undefined as never;
  }

  #silence(): LateRequest<S> {
    if (this.late) return this.late;
    this.late = new LateRequest(this, this.#framework, this.#subject, this.outerScope);
    try {
      this.late.silence();
    } catch (error) {
      this.services.reporter.fault('mute a handler that has timed out', error);
    }
    return this.late;
  }
}

/** What each waiting request's raw answer keeps, by slot. A probe asks, so no regex. */
export function readHeaders(watches: readonly (Watch | undefined)[]): Map<number, AppHeaders> {
  const all = new Map<number, AppHeaders>();
  for (const watch of watches) {
    if (!(watch instanceof RequestWatch) || !watch.slot?.isUnanswered) continue;
    const headers = watch.keptHeaders;
    if (headers.length > 0) all.set(watch.slot.index, headers);
  }
  return all;
}
