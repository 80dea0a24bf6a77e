// Makes this process a worker of our primary.
import { setInterval } from 'node:timers';
import { inspect } from 'node:util';
import { beforeDisconnect, interceptListen, onBound } from '../../node/cluster.ts';
import type { Handle } from '../../node/http.ts';
import { loadInspector } from '../../node/scope.ts';
import { Takeover } from '../../ownership/takeover.ts';
import { beatOf, outcomeOf } from '../../shared/beat.ts';
import type { Profile } from '../../shared/profile.ts';
import {
  BEAT_INTERVAL,
  type Command,
  type Taken,
  type Transfer,
  WORKER_ENV,
  type WorkerConfig,
} from '../../shared/protocol.ts';
import { writeRaw } from '../../shared/raw-answer.ts';
import { withHeaders } from '../../shared/response.ts';
import { type ConnectionSlot, MAIN, WAITING } from '../../shared/slots.ts';
import { VERSION, versionClash } from '../../shared/version.ts';
import { readHeaders } from '../deadline/request.ts';
import type { Services } from '../deadline/watch.ts';
import type { PrimaryLink } from '../outside/primary-link.ts';
import type { Profiles } from '../outside/profiles.ts';
import { Connections } from './connections.ts';
import { Drain } from './drain.ts';
import { Forwarding } from './forwarding.ts';
import { Listeners } from './listeners.ts';

/** What a worker needs of the runtime. */
export interface WorkerServices extends Services {
  readonly primary: PrimaryLink;
  readonly profiles: Profiles;
  taken(message: Taken): void;
}

export class Worker {
  readonly connections: Connections;
  readonly #services: WorkerServices;
  readonly #config: WorkerConfig;
  readonly #listeners: Listeners;
  readonly #forwarding: Forwarding;
  readonly #drain: Drain;
  #crash: string | undefined;

  constructor(services: WorkerServices, config: WorkerConfig) {
    const { ledger, keeper, watches, primary, pulse } = services;
    this.#services = services;
    this.#config = config;
    this.connections = new Connections(ledger, keeper, primary);
    this.#forwarding = new Forwarding(services, config, this.connections);
    // The first request can come before the primary's `ready`.
    this.#listeners = new Listeners(primary, this.connections, this.#forwarding, () => pulse.start());
    this.#drain = new Drain({
      config,
      ledger,
      watches,
      primary,
      connections: this.connections,
      listeners: this.#listeners,
    });
  }

  join(): void {
    const { primary } = this.#services;
    const listeners = this.#listeners;
    // The app's own children are not our workers.
    delete process.env[WORKER_ENV];
    primary.open((command, handle) => this.#onCommand(command, handle));
    if (this.#config.version !== VERSION) {
      const crash = `${versionClash('this worker', 'the primary', this.#config.version)}: restart the supervisor`;
      primary.tell({ type: 'exiting', crash });
      throw new Error(crash);
    }
    this.connections.follow(this.#config.replay && primary.channel?.carriesHandles === true);
    this.#forwarding.follow();
    onBound((bound, socket) => listeners.onBound(bound, socket));
    interceptListen({
      listen: (server, where, done) => listeners.listen(server, where, done),
      // Beside a shared port, an exclusive one that the system picks is meant for this worker alone.
      shares: ({ port, path, reusePort }) => Boolean(reusePort || path || Number(port) || listeners.isEmpty),
      bindsUdp: () => process.channel?.ref(),
    });
    beforeDisconnect(() => {
      // First, so that the primary keeps the ports for a replacement.
      this.#drain.askToRetire();
      return listeners.closeServers();
    });
    setInterval(() => listeners.checkDescriptors(), BEAT_INTERVAL).unref();

    // An entry file that ends without listening should end the worker, unless it waits for a message. One listener is
    // `node:cluster`'s own.
    process.channel?.unref();
    process.once(
      'beforeExit',
      () => this.#drain.mayFinish || (process.listenerCount('message') > 1 && process.channel?.ref()),
    );
    // systemd signals every process of a service by default, and that must not cut requests short.
    process.on('SIGTERM', this.#drain.askToRetire);
    process.on('uncaughtExceptionMonitor', (error) => {
      const isFatal = process.listenerCount('uncaughtException') === 0;
      this.#crash = isFatal ? (error instanceof Error ? error.message : inspect(error, { depth: 0 })) : undefined;
    });
    process.on('exit', () => this.#onExit());
  }

  tellPrimary(message: Transfer, connection?: ConnectionSlot): void {
    if (connection) this.connections.send(message, connection);
    else this.#services.primary.tell(message);
  }

  /** With no sentinel, the primary's `hangTimeout` rests on heartbeats from this thread. */
  beatInPlaceOfSentinel(): void {
    const { ledger, primary } = this.#services;
    setInterval(() => primary.channel?.isClear && primary.tell(beatOf(ledger)), BEAT_INTERVAL).unref();
    primary.tell({ type: 'replace-me', reason: 'sentinel-lost' });
  }

  #onCommand(command: Command, handle: Handle | undefined): void {
    const { keeper, primary, pulse, door } = this.#services;
    switch (command.type) {
      case 'ready':
        process.channel?.ref();
        return pulse.start();
      case 'connection': {
        // A receipt that waited here for room in the pipe would be lost in a kill, and the connection taken for unread.
        const canTake = primary.channel?.isClear === true && this.#listeners.canTake(command.listener);
        const isOurs = keeper.adopt(command.ticket, handle !== undefined && canTake);
        return handle && (isOurs ? this.#listeners.take(handle, command) : handle.close());
      }
      case 'copy':
        return this.#listeners.announce(command.listener);
      case 'rules':
        return door.set(command.rules);
      case 'publish':
        this.#services.reporter.inherit(command.event);
        return this.#services.primary.tell({ type: 'published' });
      case 'release':
        return this.connections.releaseSome(command.count);
      case 'inspect':
        return void (loadInspector().url() ?? loadInspector().open(command.port, command.host));
      case 'finish':
        this.#drain.mayFinish = true;
        return;
      case 'drain':
        return this.#drain.begin(command);
    }
  }

  /** The loop will not turn again, so this thread does for its clients what the sentinel does at a kill. */
  #onExit(): void {
    const { ledger, keeper, watches, primary, profiles } = this.#services;
    keeper.checkpoint();
    primary.channel?.block();
    primary.tell({ type: 'exiting', crash: this.#crash });
    const taken: Taken[] = [];
    const takeover = new Takeover(ledger, {
      tellMain: (message) => taken.push(message),
      tellPrimary: (message, connection) => this.tellPrimary(message, connection),
    });
    const headers = readHeaders(watches.bySlot);
    const slots = takeover
      .claim(ledger.requests.used().filter(({ state }) => state === WAITING))
      .map(({ slot }) => slot);
    const responseOf = ({ profile }: { profile: number }): Profile['response'] =>
      (profiles.all[profile] as Profile).response;
    writeRaw(slots, (slot) => withHeaders(responseOf(slot), headers.get(slot.index)));
    for (const slot of slots) ledger.countTakenOver(slot, MAIN);
    const closed = takeover.abandon(slots, this.#config.moveConnections && primary.channel?.carriesHandles === true);
    const statuses = slots.map((slot) => responseOf(slot).status);
    primary.tell(outcomeOf(ledger, statuses, 0, closed));
    // The app's own `exit` listeners come next, and must not answer again.
    for (const message of taken) this.#services.taken(message);
  }
}
