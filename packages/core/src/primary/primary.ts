// The shell around the life cycle: it turns what happens into inputs, and orders into processes and messages.
import { EventEmitter } from 'node:events';
import type { Address } from '../config/values.ts';
import type { ServerHandle } from '../node/cluster.ts';
import type { Handle } from '../node/http.ts';
import { now } from '../shared/clock.ts';
import { stamp } from '../shared/events.ts';
import type { Figures } from '../shared/figures.ts';
import type { WorkerMessage } from '../shared/protocol.ts';
import { VERSION } from '../shared/version.ts';
import { Destinations } from './destinations.ts';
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
import { Queue } from './queue.ts';
import { Relay } from './relay.ts';
import { Reloads } from './reloads.ts';
import { Reporter } from './reporter.ts';
import { Reports } from './reports/reports.ts';
import { rankRoutes } from './reports/routes.ts';
import { Shedding } from './shedding.ts';
import { type ClusterStats, Totals, workerStats } from './stats.ts';
import { type Exit, WorkerProcess } from './worker-process.ts';

const TICK = 200;
/** While a worker is stalled, so that its spare and the rescue of its connections start on time. */
const QUICK_TICK = 20;
/** How long a worker that listens on only some of the ports is given to listen on the rest. */
const OTHER_PORTS = 1000;
const NO_DESCRIPTORS =
  "sockets cannot be passed between processes here, so connections stay with their worker and close when it is killed, nothing is replayed, and the queue is the kernel's";

export class Primary extends EventEmitter<SupervisorEvents> implements Supervisor {
  readonly reporter: Reporter;
  readonly reports: Reports = new Reports();
  readonly #relay = new Relay();
  readonly #settings: Settings;
  readonly #beforeFork: (inspect: Address | undefined) => void;
  readonly #destinations: Destinations;
  readonly #workers = new Map<number, WorkerProcess>();
  readonly #queue: Queue;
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

  constructor(settings: Settings, beforeFork: (inspect: Address | undefined) => void) {
    super();
    this.#settings = settings;
    this.#beforeFork = beforeFork;
    this.reporter = new Reporter(settings.logger);
    this.#reloads = new Reloads(this.reporter);
    const isAvailable = (worker: WorkerProcess): boolean => this.#isAvailable(worker);
    this.#shedding = new Shedding(settings.shed, {
      workers: () => this.#workers.values(),
      cluster: () => ({
        workers: settings.workers,
        healthy: [...this.#workers.values()].filter(isAvailable).map(({ id }) => id),
        isStalled: [...this.#workers.values()].some(({ stall, isEnding }) => stall && !isEnding),
        hasQueue: this.#queue.waitingForAny > 0,
        startUp: this.#monitor.startUp,
      }),
      isReplaced: (id) => isReplaced(this.#pool, settings, id) && !this.#workers.get(id)?.stall,
      report: (event) => this.reporter.report(stamp(event, undefined)),
    });
    this.#destinations = new Destinations({
      isAvailable,
      workers: () => [...this.#workers.values()],
      memberOf: (worker) => this.#memberOf(worker),
      isStopping: () => this.#pool.mode !== 'running',
    });
    this.#queue = new Queue(settings, {
      destinations: this.#destinations,
      isAvailable,
      listener: (id) => this.#listeners.byId(id),
      notice: (message) => this.reporter.recurring(message),
    });
    this.#listeners = new Listeners({
      isAvailable,
      accepted: (listener, handle) => this.#queue.accept(listener, handle),
      closing: (listener) => this.#queue.expire(Infinity, 'the app has closed its server', listener),
    });
    this.#monitor = new Monitor(settings, {
      isAvailable,
      decide: (input) => this.#decide(input),
      memberOf: (worker) => this.#memberOf(worker),
      waiting: () => this.#queue.waitingForAny,
    });
    this.#decide({ type: 'tick' });
  }

  get isReady(): boolean {
    return this.#pool.mode === 'running' && [...this.#workers.values()].some((worker) => this.#isAvailable(worker));
  }

  figures(): Figures[] {
    return this.reports.figures(this.#queue.refused);
  }

  stats(): ClusterStats {
    const { refused } = this.#queue;
    const workers = [...this.#workers.values()];
    return {
      ready: this.isReady,
      ...this.#totals.with([{ requests: refused, shed: refused }, ...workers.map(({ counters }) => counters)]),
      waiting: this.#queue.waiting,
      addresses: this.#listeners.addresses,
      workers: workers.map((worker) => workerStats(worker, this.#memberOf(worker))),
      stalls: [...this.reporter.stalls],
      routes: rankRoutes(this.figures()),
      lines: this.reports.lines,
      ...this.#shedding.stats,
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
    void this.#listeners.stop();
    // One that listens anywhere may have requests, so it is drained and not killed.
    for (const worker of this.#workers.values()) if (this.#listeners.isHolder(worker)) this.#onReady(worker);
    this.#decide({ type: 'stop' });
    return this.#stopped;
  }

  /** Kills every worker at once. */
  abort(): void {
    void this.#listeners.stop();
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
    if (!member || worker.isEnding || worker.isStuck || now() < worker.restsUntil) return false;
    // In the last drain there is nobody else to take the connections that were already accepted.
    return (
      takesWork(member) || (this.#pool.mode === 'stopping' && member.phase.name === 'draining' && !worker.isDrained)
    );
  }

  #tick(): void {
    this.#decide({ type: 'tick' });
    this.#monitor.check([...this.#workers.values()]);
    this.#shedding.update();
    this.#route();
    this.#queue.expire(now() - this.#settings.queueTimeout, 'no worker took them within queueTimeout');
    if (this.#isWhole()) this.#listeners.closeVacant(now() - this.#settings.startTimeout);
  }

  /** Call it when a worker may have become able to take connections, or unable. */
  #route(): void {
    this.#listeners.review();
    this.#queue.flush();
    this.#relay.flush(() => [...this.#workers.values()].find((worker) => this.#isAvailable(worker)));
  }

  #watchStalls(): void {
    const workers = [...this.#workers.values()];
    this.#monitor.check(workers);
    this.#route();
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
        void this.#listeners.stop();
        return this.reporter.notice(`giving up, because no worker can start: ${this.#lastFailure}`);
      case 'stopped':
        clearInterval(this.#timer);
        return void this.#finish();
    }
  }

  async #finish(): Promise<void> {
    await this.#listeners.stop();
    this.#queue.expire(Infinity, 'the supervisor has stopped');
    await this.#queue.empty();
    this.#announce('stopped', { exitCode: this.#pool.exitCode });
  }

  /** Listeners run after this turn's work, and in order with the log. */
  #announce<K extends keyof SupervisorEvents>(name: K, ...args: SupervisorEvents[K]): void {
    setImmediate(() => (this as EventEmitter).emit(name, ...args));
  }

  #oldestIn(slot: number): WorkerProcess | undefined {
    return [...this.#workers.values()].find((worker) => worker.slot === slot);
  }

  #inspectorOf(slot: number): Address | undefined {
    const { inspect } = this.#settings;
    return inspect && { host: inspect.host, port: inspect.port && inspect.port + slot };
  }

  #fork(id: number): void {
    const { hangTimeout, drainTimeout, shed, moveConnections, replay, sticky, workers, guard } = this.#settings;
    const { slot } = this.#pool.members.find((member) => member.id === id) as Member;
    try {
      // A replacement gets the inspector's port once the worker before it has gone.
      this.#beforeFork(this.#oldestIn(slot) ? undefined : this.#inspectorOf(slot));
      const worker = new WorkerProcess(
        id,
        { version: VERSION, hangTimeout, drainTimeout, shed, moveConnections, replay, sticky, slot, workers, guard },
        {
          message: (from, message, handle) => this.#onMessage(from, message, handle),
          ready: (from) => this.#onReady(from),
          exit: (from, exit) => this.#onExit(from, exit),
        },
      );
      this.#workers.set(id, worker);
      this.reports.forked(worker.clusterId);
      this.#shedding.send();
      this.#announce('worker-fork', worker.info);
    } catch (error) {
      this.#lastFailure = `a worker could not be forked (${(error as Error).message})`;
      this.reporter.notice(this.#lastFailure);
      setImmediate(() => this.#decide({ type: 'exited', id, isOwnFault: true }));
    }
  }

  #onReady(worker: WorkerProcess): void {
    if (this.#memberOf(worker)?.phase.name !== 'starting') return;
    worker.readyAt = worker.heardAt = now();
    this.#monitor.startUp = worker.readyAt - worker.forkedAt;
    worker.send({ type: 'ready' });
    this.#announce('worker-ready', worker.info);
    this.#decide({ type: 'ready', id: worker.id });
    this.#shedding.update();
    this.#route();
    if (!this.#hasBeenReady && this.#isWhole()) this.#announce('ready');
    this.#hasBeenReady ||= this.#isWhole();
  }

  #onListening(worker: WorkerProcess, key: string, copy: ServerHandle | undefined): void {
    this.#listeners.add(worker, key, copy);
    if (!copy) this.reporter.once(NO_DESCRIPTORS);
    if (this.#listeners.isComplete(worker)) this.#onReady(worker);
    else setTimeout(() => this.#onReady(worker), OTHER_PORTS).unref();
    this.#route();
  }

  #onMessage(worker: WorkerProcess, message: WorkerMessage, handle: Handle | undefined): void {
    const { id } = worker;
    // A heartbeat comes through another pipe than an exit's outcome, so it can be older than that.
    if (message.type !== 'beat' || !worker.outcome) this.reports.heard(worker.clusterId, message);
    switch (message.type) {
      case 'connection':
      case 'last-connection':
      case 'read':
      case 'answered':
      case 'recall':
        return this.#queue.receive(worker, message, handle);
      case 'receipt':
        this.#queue.receive(worker, message, handle);
        for (const each of this.#workers.values()) this.#monitor.continueRescue(each);
        return;
      case 'listen':
        return this.#listeners.lend(worker, message);
      case 'listening':
        return this.#onListening(worker, message.key, handle as ServerHandle | undefined);
      case 'unlisten':
        if (message.isResting)
          this.reporter.recurring(`worker ${worker.clusterId} is out of file descriptors: raise ulimit -n`);
        this.#listeners.remove(worker, message.key, message.isResting || this.#isLeaving(worker));
        return this.#route();
      case 'stalled':
        return this.#watchStalls();
      case 'session':
        return this.#destinations.note(worker, message);
      case 'published':
        return this.#relay.published(worker);
      case 'resumed':
        this.#relay.resumed(worker);
        return this.#route();
      case 'rescued':
        return this.#monitor.continueRescue(worker);
      case 'settled':
        return this.#decide({ type: 'settled', id });
      case 'stop':
        return this.#shedding.stopped(worker, message.stop);
      case 'tally':
        return this.#shedding.tallied(worker, message.tally);
      case 'outcome':
        // The last message of a worker that ends itself. To kill it sooner would cut off its hand-over.
        return this.#acceptKill(worker);
      case 'drained':
        // In the last drain, a connection that another worker has just given back still needs a taker.
        if (this.#pool.mode === 'stopping' && this.#queue.waiting > 0 && this.#isAvailable(worker)) return;
        worker.isDrained = true;
        this.#decide({ type: 'settled', id });
        return worker.send({ type: 'finish' });
      case 'replace-me':
        return this.#decide({ type: 'retire', id, reason: message.reason });
      case 'lacks':
        return this.reporter.once(message.message);
      case 'event':
        if (message.isHeld) this.#relay.held(worker, message.event);
        return this.reporter.report(message.event, message.logged);
    }
  }

  #acceptKill({ id, killing }: WorkerProcess): void {
    if (killing) this.#decide({ type: 'kill', id, reason: killing.reason });
  }

  #onExit(worker: WorkerProcess, exit: Exit): void {
    this.#acceptKill(worker);
    this.#listeners.removeAll(worker);
    this.#queue.exited(worker);
    const reason = exitReason(this.#memberOf(worker) as Member, exit, worker.stall !== undefined);
    const { cause, event } = reportExit(worker, reason, exit, this.#settings.hangTimeout);
    if (reason !== 'stop') this.reporter.report(event);
    this.#relay.exited(worker, event);
    this.reports.exited(worker.clusterId, reason);
    this.#lastFailure = cause;
    this.#totals.add(reason, worker.counters);
    this.#workers.delete(worker.id);
    const inspect = this.#inspectorOf(worker.slot);
    if (inspect) this.#oldestIn(worker.slot)?.send({ type: 'inspect', ...inspect });
    this.#announce('worker-exit', { ...worker.info, ...exit, reason });
    // A worker that got as far as a request can start, whatever that request then did to it.
    if (worker.counters.requests + worker.counters.timedOut + (worker.outcome?.closed ?? 0) > 0)
      this.#decide({ type: 'proven', id: worker.id });
    this.#decide({
      type: 'exited',
      id: worker.id,
      isOwnFault: reason === 'start-timeout' || exit.signal !== 'SIGKILL' || exit.error !== undefined,
    });
    this.#route();
  }
}
