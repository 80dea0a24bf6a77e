// The primary. It calls the transit as `primary/queue.ts` does. It shares no memory, so each event is one step.
import { Handle, LISTENERS } from './network.mjs';
import { must } from './threads.mjs';

export class Primary {
  #world;
  #transit;
  /** What it has been told is in flight to the worker that it last chose. */
  #inFlight = 0;
  /** The connections that it accepted itself and has not yet sent anywhere, and since when. */
  #fresh = new Map();

  constructor(world) {
    const { random, threads, ownership } = world;
    this.#world = world;
    this.#transit = new ownership.Transit({
      now: () => threads.time,
      choose: (_listener, inFlight) => {
        if (world.isWild && random.oneIn(world.availability)) return undefined;
        // It may not know yet that this one is stuck or dead.
        const seat = random.below(world.workers.length);
        this.#inFlight = inFlight(seat);
        return seat;
      },
      send: (seat, command, handle) => {
        const worker = world.workers[seat];
        must(this.#inFlight < ownership.MOST_IN_FLIGHT, 'only so many connections are on their way to a worker');
        if (command.origin === 'new') this.#fresh.delete(handle);
        const copy = handle.copy();
        if (worker.isDead) copy.close();
        else worker.commands.push({ command, handle: copy });
      },
      close: (handle) => handle.close(),
      linger: (handle) => {
        must(handle.client.isDismissed, 'only an answered connection is closed');
        handle.close();
      },
    });
    threads.start(this.#loop());
  }

  checkAtRest() {
    must(this.#transit.waiting === 0 && this.#transit.waitingNew === 0, 'nothing is left in the queue');
  }

  *#loop() {
    const world = this.#world;
    const { random, threads } = world;
    for (;;) {
      yield () => this.#hasEvent() || (this.#transit.waiting > 0 && !world.isWild);
      const events = this.#events();
      if (events.length > 0) random.pick(events)();
      if (world.isWild && random.oneIn(10)) this.#expire();
      if (world.isWild && world.killsAtWill && random.oneIn(10)) random.pick(world.workers).die();
      this.#transit.flush();
      if (events.length === 0 || random.oneIn(4)) yield threads.time + random.below(60);
    }
  }

  #hasEvent() {
    const { workers, network, primaryAccepts } = this.#world;
    return (
      (primaryAccepts && network.backlog.length > 0) ||
      workers.some(({ fromMain, fromSentinel, isDead }) => isDead || fromMain.length + fromSentinel.length > 0)
    );
  }

  #events() {
    const { workers, network, primaryAccepts } = this.#world;
    const events = primaryAccepts && network.backlog.length > 0 ? [() => this.#accept()] : [];
    for (const worker of workers) {
      const pipes = [worker.fromMain, worker.fromSentinel].filter((pipe) => pipe.length > 0);
      for (const pipe of pipes) events.push(() => this.#receive(worker, pipe.shift()));
      if (worker.isDead && pipes.length === 0) events.push(() => this.#exited(worker));
    }
    return events;
  }

  /** A replacement has the same one, so that anything remembered of a dead worker does harm. */
  #seatOf(worker) {
    return this.#world.workers.indexOf(worker);
  }

  #accept() {
    const { network, threads } = this.#world;
    const client = network.backlog.shift();
    const handle = new Handle(client);
    client.closeCopy();
    const { waitingNew, waitingForAny } = this.#transit;
    this.#transit.enqueue({ handle, passage: { listener: client.listener, origin: 'new' } });
    must(this.#transit.waitingNew === waitingNew + 1, 'new connections are counted');
    must(this.#transit.waitingForAny === waitingForAny + 1, 'a new connection waits for any worker');
    this.#fresh.set(handle, threads.time);
  }

  #receive(worker, { message, handle }) {
    const isOutOfDescriptors = handle !== undefined && this.#world.random.oneIn(20);
    if (isOutOfDescriptors) this.#refuse(handle);
    const { waitingForAny } = this.#transit;
    this.#transit.receive(this.#seatOf(worker), message, isOutOfDescriptors ? undefined : handle);
    if (message.to) must(this.#transit.waitingForAny === waitingForAny, 'a forwarded one waits for its own');
  }

  #exited(worker) {
    this.#transit.exited(this.#seatOf(worker));
    this.#world.replace(worker);
  }

  #expire() {
    const { random, threads } = this.#world;
    const time = threads.time - random.below(50);
    const only = random.pick([undefined, ...LISTENERS]);
    const expired = this.#transit.expire(time, only).map(({ handle }) => handle);
    for (const [handle, since] of this.#fresh) {
      const isDue = since <= time && (only ?? handle.client.listener) === handle.client.listener;
      must(expired.includes(handle) === isDue, 'a connection is refused when its time is up');
    }
    for (const handle of expired) this.#refuse(handle);
  }

  #refuse(handle) {
    this.#fresh.delete(handle);
    handle.client.own(this);
    handle.client.dismiss();
    handle.close();
  }
}
