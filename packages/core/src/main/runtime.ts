// All the state of a serving process's main thread, built in one place.
import { setImmediate } from 'node:timers';
import { isMainThread } from 'node:worker_threads';
import { openInternals } from '../node/internals.ts';
import { freezesIntrinsics } from '../node/process.ts';
import { Keeper } from '../ownership/keeper.ts';
import { DeadlineExceededError } from '../shared/error.ts';
import { Ledger } from '../shared/ledger.ts';
import { PROBE } from '../shared/probe.ts';
import type { FromSentinel, Taken, WorkerConfig } from '../shared/protocol.ts';
import type { Carried } from '../shared/shedding.ts';
import { Door } from './deadline/door.ts';
import { watchResponses } from './deadline/exchange.ts';
import { absorbLateError } from './deadline/late-errors.ts';
import { Policy } from './deadline/policy.ts';
import { RequestWatch } from './deadline/request.ts';
import { Watches } from './deadline/watch.ts';
import { Aftermath } from './interrupt/aftermath.ts';
import { MainProbe, type ProbeServices } from './interrupt/probe.ts';
import { Tracker } from './interrupt/trail.ts';
import { detached } from './loop/context.ts';
import { Entries } from './loop/entry.ts';
import { Pulse } from './loop/pulse.ts';
import { SharedSockets } from './loop/shared-sockets.ts';
import { Patterns } from './outside/patterns.ts';
import { PrimaryLink } from './outside/primary-link.ts';
import { Profiles } from './outside/profiles.ts';
import { Reporter } from './outside/reporter.ts';
import { Rows } from './outside/rows.ts';
import { SentinelLink } from './outside/sentinel-link.ts';
import { toSourceRecord, toStack } from './outside/source-map.ts';
import { Standalone } from './outside/standalone.ts';
import { Worker, type WorkerServices } from './worker/worker.ts';

/** How long an exit waits for the sentinel to disconnect from the inspector. */
const INSPECTOR_WAIT = 200;

/** What this process is. */
export interface ProcessRole {
  /** Set in any cluster's worker. */
  workerId?: number;
  /** Set only in a worker of our own primary. */
  config?: WorkerConfig;
}

/** Until `start`, it has no sentinel and no hooks in Node, so only requests that wait time out. */
export class Runtime implements ProbeServices, WorkerServices {
  readonly ledger: Ledger = new Ledger();
  readonly watches: Watches = new Watches();
  readonly primary: PrimaryLink = new PrimaryLink();
  readonly sockets: SharedSockets = new SharedSockets();
  readonly sentinel: SentinelLink = new SentinelLink(this.ledger, (message) => this.#onSentinelMessage(message));
  readonly profiles: Profiles = new Profiles(this.ledger, this.sentinel);
  readonly patterns: Patterns = new Patterns(this.sentinel);
  readonly rows: Rows = new Rows(this.ledger);
  readonly keeper: Keeper = new Keeper(this.ledger, {
    catchUp: () => this.sentinel.drain(),
    tellPrimary: (message, connection) => this.#worker?.tellPrimary(message, connection),
    bytesRead: (connection) => this.#worker?.connections.bytesRead(connection) ?? '',
  });
  readonly pulse: Pulse = new Pulse(this.ledger, {
    checkpoint: () => this.keeper.checkpoint(),
    wakeSentinel: () => this.sentinel.tell({ type: 'wake' }),
    failed: (error) => this.reporter.fault('end a request or job at its deadline', error),
  });
  readonly entries: Entries = new Entries(this.keeper);
  readonly tracker: Tracker = new Tracker(this);
  readonly role: ProcessRole;
  readonly isSupervised: boolean;
  readonly reporter: Reporter;
  readonly door: Door;
  readonly standalone: Standalone | undefined;
  readonly aftermath: Aftermath;
  errorClass: typeof DeadlineExceededError = DeadlineExceededError;
  readonly #worker: Worker | undefined;
  #isStarted = false;

  constructor(role: ProcessRole) {
    const { config, workerId } = role;
    this.role = role;
    this.isSupervised = config !== undefined;
    this.reporter = new Reporter(this.primary, workerId);
    this.door = new Door(config?.shed !== 'none', {
      open: () =>
        this.watches.bySlot.filter((watch): watch is RequestWatch => watch instanceof RequestWatch && watch.isOwed),
      // A primary that stands still must not make this process grow.
      send: (tally) =>
        config
          ? this.primary.channel?.isClear && this.primary.tell({ type: 'tally', tally })
          : this.sentinel.tell({ type: 'tally', tally }),
      holdFine: (change) => this.pulse.holdFine(change),
    });
    this.standalone = config ? undefined : new Standalone(this.sentinel, (event) => this.reporter.inherit(event));
    this.aftermath = new Aftermath(this.ledger, this.standalone);
    // The first request can come before the sentinel has started.
    if (this.standalone?.breakers) this.#setRules(JSON.parse(this.standalone.breakers));
    this.#worker = config && new Worker(this, config);
  }

  /** Checks a deadline's options, and takes those that apply to the whole process. */
  policy(timeout: unknown, options: unknown): Policy {
    const policy = Policy.read(this.profiles, timeout, options);
    this.reporter.defaultLogger = policy.logger ?? this.reporter.defaultLogger;
    this.standalone?.noteOptions(policy);
    if (this.standalone && policy.shed) this.door.isOn = policy.shed !== 'none';
    return policy;
  }

  /** Hooks into the process, with the best protection that it allows. */
  start(): void {
    if (this.#isStarted) return;
    this.#isStarted = true;
    detached(() => {
      watchResponses();
      this.sockets.install();
      process.on('exit', () => {
        this.ledger.stopInspecting(INSPECTOR_WAIT);
        this.sentinel.drain();
      });
      process.on('uncaughtExceptionMonitor', (error, origin) => {
        // After a throw, Node can read a socket before it runs the marker.
        if (this.tracker.marker) this.tracker.end();
        absorbLateError(error, origin);
      });
      if (this.#worker) this.#worker.join();
      else this.pulse.start();
      this.#startSentinel();
    });
  }

  /** Requests have been answered in this thread's place, or connections handed over. */
  taken({ type, slots }: Taken): void {
    for (const slot of slots) {
      if (type === 'moved') this.#worker?.connections.drop(slot);
      else (this.watches.bySlot[slot] as RequestWatch | undefined)?.answeredBySentinel();
    }
  }

  #setRules({ rules, breakers }: Carried): void {
    this.door.set(rules);
    this.door.stats = breakers;
  }

  #startSentinel(): void {
    const { config, workerId } = this.role;
    const obstacle = this.#installProbe();
    try {
      this.sentinel.start({ config, workerId, canProbe: !obstacle, ownsProcess: isMainThread }, (cause) =>
        this.#onSentinelLost(cause),
      );
    } catch (error) {
      return this.#onSentinelLost((error as Error).message);
    }
    this.profiles.tellAll();
    this.standalone?.tell();
    if (obstacle)
      this.reporter.lacks(
        `runaway JavaScript cannot be interrupted or located, and is treated as native code: ${obstacle}`,
      );
    // In a worker, the primary says so.
    if (process.platform === 'win32' && !config)
      this.reporter.notice(
        'sockets have no descriptors here, so a blocked request gets a closed connection and no 503',
      );
  }

  /** Returns why it could not. */
  #installProbe(): string | undefined {
    // The inspector reaches only the main thread, which then belongs to someone else, such as a test runner.
    if (!isMainThread) return 'the app runs in a worker thread';
    if (freezesIntrinsics()) return 'stacks cannot be read under --frozen-intrinsics';
    try {
      Object.defineProperty(globalThis, Symbol.for(PROBE), { value: new MainProbe(this, openInternals()) });
    } catch (error) {
      return (error as Error).message;
    }
  }

  #onSentinelLost(cause: string): void {
    const backstop = this.#worker ? 'only hangTimeout applies' : 'nothing is answered';
    this.reporter.notice(
      `the sentinel thread is not running, so ${backstop} while the event loop is blocked: ${cause}`,
    );
    this.#worker?.beatInPlaceOfSentinel();
  }

  #onSentinelMessage(message: FromSentinel): void {
    if (message.type === 'rules') return this.#setRules(message);
    if (message.type === 'stall-record')
      return void detached(() =>
        setImmediate(() => this.sentinel.tell({ ...message, record: toSourceRecord(message.record) })),
      );
    if (message.type !== 'event') return this.taken(message);
    const { event, frames, shown, about } = message;
    const watch = about && this.watches.bySlot[about.slot];
    const logger = (watch?.startedAt === about?.startedAt && watch?.logger) || this.reporter.defaultLogger;
    const send = (): void =>
      this.reporter.report({ ...event, ...(frames.length > 0 && { stack: toStack(frames) }) }, logger, shown);
    // This may run inside a checkpoint, where the app's logger must not.
    detached(() => setImmediate(send));
  }
}
