// The shell around the life cycle: it turns what happens into inputs, and orders into processes and messages.
import { EventEmitter } from 'node:events';
import { now } from '../shared/clock.ts';
import type { WorkerMessage } from '../shared/protocol.ts';
import { Dispatcher } from './dispatcher.ts';
import { exitReason, reportExit } from './exit-reason.ts';
import type { Supervisor, SupervisorEvents } from './handle.ts';
import {
  EMPTY_POOL,
  type Input,
  isReplaced,
  type Member,
  type Order,
  type Pool,
  step,
  takesWork,
} from './lifecycle.ts';
import { Listeners } from './listeners.ts';
import { Monitor } from './monitor.ts';
import type { Settings } from './options.ts';
import { Reloads } from './reloads.ts';
import { Reporter } from './reporter.ts';
import { Shedding } from './shedding.ts';
import { type ClusterStats, Totals, workerStats } from './stats.ts';
import { type Exit, WorkerProcess } from './worker-process.ts';

const TICK = 200;
/** While a worker is stalled, so that its spare and the rescue of its connections start on time. */
const QUICK_TICK = 20;
/** How long a worker that listens on only some of the ports is given to listen on the rest. */
const OTHER_PORTS = 1000;

export class Primary extends EventEmitter<SupervisorEvents> implements Supervisor {
  readonly reporter: Reporter;
  readonly #settings: Settings;
  readonly #beforeFork: () => void;
  readonly #workers = new Map<number, WorkerProcess>();
  readonly #dispatcher: Dispatcher;
  readonly #listeners: Listeners;
  readonly #monitor: Monitor;
  readonly #shedding: Shedding;
  readonly #totals = new Totals();
  readonly #reloads: Reloads;
  readonly #stopped = new Promise<void>((resolve) => this.once('stopped', () => resolve()));
  readonly #timer = setInterval(() => this.#tick(), TICK);
  #quickTimer: NodeJS.Timeout | undefined;
  #pool: Pool = EMPTY_POOL;
  #hasBeenReady = false;
  #lastFailure = '';
  #signal: NodeJS.Signals = 'SIGTERM';

  constructor(settings: Settings, beforeFork: () => void) {
    super();
    this.#settings = settings;
    this.#beforeFork = beforeFork;
    this.reporter = new Reporter(settings.logger);
    this.#reloads = new Reloads(this.reporter);
    this.#shedding = new Shedding(settings.shed);
    const isAvailable = (worker: WorkerProcess): boolean => this.#isAvailable(worker);
    this.#dispatcher = new Dispatcher(settings, { isAvailable, notice: (message) => this.reporter.recurring(message) });
    this.#listeners = new Listeners({
      accepted: (listener, handle) => this.#dispatcher.accept(listener, handle),
      closed: (listener) => this.#dispatcher.expire(Infinity, 'the app has closed its server', listener),
    });
    this.#monitor = new Monitor(settings, this.#dispatcher, {
      isAvailable,
      decide: (input) => this.#decide(input),
      memberOf: (worker) => this.#memberOf(worker),
    });
    this.#decide({ type: 'tick' });
  }

  stats(): ClusterStats {
    const workers = [...this.#workers.values()];
    const { begun, unread } = this.#dispatcher.counts;
    return {
      ready: this.#pool.mode === 'running' && workers.some((worker) => this.#isAvailable(worker)),
      ...this.#totals.with([{ timedOut: begun, shed: unread }, ...workers.map(({ counters }) => counters)]),
      waiting: this.#dispatcher.waiting,
      addresses: this.#listeners.addresses,
      workers: workers.map((worker) => workerStats(worker, this.#memberOf(worker), this.#dispatcher.load(worker))),
      stalls: [...this.reporter.stalls],
    };
  }

  reload(): Promise<void> {
    const outcome = this.#reloads.outcome();
    if (this.#pool.mode === 'running') this.#decide({ type: 'reload' });
    else this.#reloads.abandoned();
    return outcome;
  }

  /** `signal` is the one that the app's handlers get. */
  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.#signal = signal;
    this.#listeners.stop();
    this.#decide({ type: 'stop' });
    return this.#stopped;
  }

  /** Kills every worker at once. */
  abort(): void {
    this.#listeners.stop();
    this.#decide({ type: 'abort' });
  }

  #memberOf({ id }: WorkerProcess): Member | undefined {
    return this.#pool.members.find((member) => member.id === id);
  }

  #isLeaving(worker: WorkerProcess): boolean {
    const name = this.#memberOf(worker)?.phase.name;
    return name === 'outgoing' || name === 'draining';
  }

  #isAvailable(worker: WorkerProcess): boolean {
    const member = this.#memberOf(worker);
    if (!member || !worker.isConnected || worker.isStuck) return false;
    // In the last drain there is nobody else to take the connections that were already accepted.
    return (
      takesWork(member) || (this.#pool.mode === 'stopping' && member.phase.name === 'draining' && !worker.isDrained)
    );
  }

  #tick(): void {
    this.#decide({ type: 'tick' });
    this.#monitor.check([...this.#workers.values()]);
    this.#dispatcher.flush();
    this.#dispatcher.expire(now() - this.#settings.queueTimeout, 'no worker took them within queueTimeout');
    if (this.#isWhole()) this.#listeners.closeVacant(now() - this.#settings.startTimeout);
  }

  #watchStalls(): void {
    const workers = [...this.#workers.values()];
    this.#monitor.check(workers);
    clearTimeout(this.#quickTimer);
    if (workers.some(({ stall }) => stall))
      this.#quickTimer = setTimeout(() => this.#watchStalls(), QUICK_TICK).unref();
  }

  #isWhole(): boolean {
    return this.#pool.members.filter(({ phase }) => phase.name === 'serving').length >= this.#settings.workers;
  }

  #decide(input: Input): void {
    const { pool, orders } = step(this.#pool, this.#settings, input, this.#monitor.timeAwake(this.#workers.values()));
    this.#pool = pool;
    for (const order of orders) this.#carryOut(order);
    const isOver = (id: number): boolean => isReplaced(this.#pool, this.#settings, id) && !this.#workers.get(id)?.stall;
    if (this.#shedding.update(now(), isOver)) this.#broadcastShedding();
  }

  #carryOut(order: Order): void {
    const worker = 'id' in order ? this.#workers.get(order.id) : undefined;
    switch (order.type) {
      case 'fork':
        return this.#fork(order.id);
      case 'kill':
        return worker?.kill();
      case 'drain':
        return worker?.send({ type: 'drain', final: order.final, signal: this.#signal });
      case 'reloaded':
        return this.#reloads.succeeded();
      case 'reload-failed':
        return this.#pool.mode === 'running' ? this.#reloads.failed(this.#lastFailure) : this.#reloads.abandoned();
      case 'gave-up':
        this.#listeners.stop();
        return this.reporter.notice(`giving up, because no worker can start: ${this.#lastFailure}`);
      case 'stopped':
        clearInterval(this.#timer);
        this.#dispatcher.expire(Infinity, 'the supervisor has stopped');
        return void this.#dispatcher.empty().then(() => this.#announce('stopped', { exitCode: this.#pool.exitCode }));
    }
  }

  /** Listeners run after this turn's work, and in order with the log. */
  #announce<K extends keyof SupervisorEvents>(name: K, ...args: SupervisorEvents[K]): void {
    setImmediate(() => (this as EventEmitter).emit(name, ...args));
  }

  #fork(id: number): void {
    const { hangTimeout, drainTimeout, shed, moveConnections } = this.#settings;
    try {
      this.#beforeFork();
      const worker = new WorkerProcess(
        id,
        { hangTimeout, drainTimeout, shed, moveConnections },
        {
          message: (from, message) => this.#onMessage(from, message),
          ready: (from) => this.#onReady(from),
          exit: (from, exit) => this.#onExit(from, exit),
        },
      );
      this.#workers.set(id, worker);
      this.#announce('worker-fork', worker.info);
    } catch (error) {
      this.#lastFailure = `a worker could not be forked (${(error as Error).message})`;
      this.reporter.notice(this.#lastFailure);
      setImmediate(() => this.#decide({ type: 'exited', id, isOwnFault: true }));
    }
  }

  #broadcastShedding(): void {
    const { command } = this.#shedding;
    for (const worker of this.#workers.values()) if (worker.readyAt !== Infinity) worker.send(command);
  }

  #onReady(worker: WorkerProcess): void {
    if (this.#memberOf(worker)?.phase.name !== 'starting') return;
    worker.readyAt = worker.heardAt = now();
    this.#monitor.startUp = worker.readyAt - worker.forkedAt;
    worker.send({ type: 'ready' });
    worker.send(this.#shedding.command);
    this.#announce('worker-ready', worker.info);
    this.#decide({ type: 'ready', id: worker.id });
    this.#dispatcher.flush();
    if (this.#hasBeenReady) this.#monitor.unbalanced();
    else if (this.#isWhole()) this.#announce('ready');
    this.#hasBeenReady ||= this.#isWhole();
  }

  #onMessage(worker: WorkerProcess, message: WorkerMessage): void {
    const { id } = worker;
    switch (message.type) {
      case 'listen':
        return void this.#listeners.add(worker, message).then((isListening) => {
          if (isListening)
            setTimeout(() => this.#onReady(worker), this.#listeners.isComplete(worker) ? 0 : OTHER_PORTS).unref();
          this.#dispatcher.flush();
        });
      case 'unlisten':
        return this.#listeners.remove(worker, message.key, this.#isLeaving(worker));
      case 'receipt':
        this.#dispatcher.closed(worker, message.closed);
        return this.#dispatcher.receipt(worker, message.ticket, message.outcome);
      case 'closed':
        return this.#dispatcher.closed(worker, message.tickets);
      case 'released':
        if (!message.toBalance) this.#monitor.unbalanced();
        return this.#dispatcher.released(worker, message.tickets, message.toBalance);
      case 'stalled':
        this.#dispatcher.recall(worker, message.snapshot.arrived);
        return this.#watchStalls();
      case 'resumed':
        return this.#dispatcher.flush();
      case 'guilty':
        this.#shedding.convict(message.key, id, now() + message.timeout);
        return this.#broadcastShedding();
      case 'killing':
        return this.#decide({ type: 'kill', id, reason: message.reason });
      case 'drained':
        // In the last drain, a connection that another worker has just given back still needs a taker.
        if (this.#pool.mode === 'stopping' && this.#dispatcher.waiting > 0 && this.#isAvailable(worker)) return;
        worker.isDrained = true;
        return worker.send({ type: 'finish' });
      case 'replace-me':
        return this.#decide({ type: 'retire', id, reason: message.reason });
      case 'event':
        return this.reporter.report(message.event, message.logged);
    }
  }

  #onExit(worker: WorkerProcess, exit: Exit): void {
    this.#listeners.removeAll(worker);
    const outcome = this.#dispatcher.settle(worker);
    const reason = exitReason(this.#memberOf(worker) as Member, exit, worker.stall !== undefined);
    const { cause, event } = reportExit(worker, reason, exit, outcome, this.#settings.hangTimeout);
    if (reason !== 'stop') this.reporter.report(event);
    this.#lastFailure = cause;
    this.#totals.add(reason, worker.counters);
    this.#workers.delete(worker.id);
    this.#announce('worker-exit', { ...worker.info, ...exit, reason });
    // A worker that got as far as a request can start, whatever that request then did to it.
    if (worker.counters.requests + outcome.answered + outcome.closed > 0)
      this.#decide({ type: 'proven', id: worker.id });
    this.#decide({
      type: 'exited',
      id: worker.id,
      isOwnFault: reason === 'start-timeout' || exit.signal !== 'SIGKILL',
    });
  }
}
