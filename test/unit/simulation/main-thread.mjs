// A worker's main thread. It calls the keeper as `main/worker/` and `main/deadline/` do.
import { BUSY, FREE, IDLE, OPEN, QUEUED, REPLAYABLE, WAITING } from '../../../packages/core/src/shared/slots.ts';
import { access, call, must, slowAccess } from './threads.mjs';

export class MainThread {
  connections = [];
  /** The stall in progress. */
  stall;
  /** Counts the times that the loop has certainly moved on, apart from the ledger's own count. */
  moves = 0;
  isAtRest = true;
  /** The connection whose `bytes` have been read, while nobody else can know that. */
  unreported;
  #process;
  #world;
  #random;
  #ledger;
  #keeper;
  #watches = [];
  #free;
  #turnsLeft;
  #isEntered = false;
  #isMarked = false;

  constructor(process) {
    const { world, ledger } = process;
    this.#process = process;
    this.#world = world;
    this.#random = world.random;
    this.#ledger = ledger;
    this.#turnsLeft = world.takeTurns();
    this.#free = { requests: ledger.requests.slots.toReversed(), connections: ledger.connections.slots.toReversed() };
    this.#keeper = new world.ownership.Keeper(ledger, {
      catchUp: () => slowAccess(() => this.#catchUp()),
      tellPrimary: (message, slot) => this.#tellPrimary(message, slot),
      bytesRead: ({ index }) => access(() => this.connections[index].bytes),
    });
    this.thread = world.threads.start(this.#loop());
  }

  /** After its turns, a thread only serves what is left, so that the run comes to rest. */
  get isWild() {
    return this.#turnsLeft > 0 && !this.#process.isDead;
  }

  // What is true in a stall, by this thread's own account and not the ledger's.

  get kept() {
    return this.connections.filter((connection) => connection && !connection.handedAs);
  }

  get idle() {
    return this.kept.filter(({ exchanges }) => exchanges.length === 0);
  }

  exchangeIn(slot) {
    return this.#watches[slot?.index];
  }

  *#loop() {
    for (;;) {
      this.isAtRest = true;
      yield () => this.isWild || this.#duties().length > 0;
      this.isAtRest = false;
      if (this.isWild) this.#world.network.stir();
      const duties = this.#duties();
      const isWhim = this.isWild && (duties.length === 0 || this.#random.oneIn(4));
      yield* isWhim ? this.#whim() : this.#random.pick(duties)();
      if (this.#isMarked) {
        this.#isMarked = false;
        yield* call(() => this.#keeper.unmark());
        this.moves++;
      }
      this.#turnsLeft--;
    }
  }

  #duties() {
    const { commands, port } = this.#process;
    const duties = [];
    if (this.#free.connections.length > 0 && this.#world.network.backlog.length > 0) duties.push(() => this.#accept());
    if (commands.length > 0) duties.push(() => this.#adopt());
    if (port.length > 0) duties.push(() => this.#catchUp());
    for (const connection of this.connections) {
      if (!connection) continue;
      if (connection.client.unread) duties.push(() => this.#read(connection));
      const [first] = connection.exchanges;
      // Handlers take their time, so that a stall finds some of them waiting.
      if (first?.hasResponded) duties.push(() => this.#finish(first));
      else if (first && (!this.isWild || this.#turnsLeft % 2))
        duties.push(() => this.#runCode(first, this.#respond(first)));
    }
    return duties;
  }

  *#whim() {
    const random = this.#random;
    const connection = random.pick(this.connections);
    const exchange = connection && random.pick(connection.exchanges);
    const whim = random.pick(this.#world.whims);
    if (whim === 'stall') yield* this.#runCode(exchange, this.#stall(exchange));
    if (whim === 'pulse') yield* this.#pulse();
    if (whim === 'exit') yield* this.#exit();
    if (whim === 'close' && connection) yield* this.#hangUp(connection);
    if (whim === 'release' && connection) yield* this.#release(connection);
  }

  *#pulse() {
    this.#ledger.advance();
    this.moves++;
    yield* call(() => this.#keeper.checkpoint());
  }

  /** Only the code that we call ourselves is fenced by `running`. */
  *#runCode(exchange, code, isEntered = this.#random.oneIn(2)) {
    const slot = isEntered ? exchange?.slot : undefined;
    if (slot) yield* call(() => this.#keeper.setRunning(slot, 0));
    this.#isEntered = slot !== undefined;
    yield* code;
    this.#isEntered = false;
    if (slot) yield* call(() => this.#keeper.setRunning(undefined, Infinity));
  }

  *#stall(exchange) {
    const random = this.#random;
    if (random.oneIn(3)) this.#ledger.isMarked = this.#isMarked = true;
    this.stall = { culprit: exchange?.slot, isFenced: this.#isEntered || this.#isMarked };
    yield this.#world.threads.time + random.below(random.pick([10, 40, 200]));
    this.stall = undefined;
    // The app can close any socket, even while it is fenced.
    const connection = random.pick(this.connections);
    if (connection && random.oneIn(6)) yield* this.#hangUp(connection);
  }

  *#accept() {
    const connection = { client: this.#world.network.backlog.shift() };
    this.#process.open(connection);
    yield* this.#serve(connection, { listener: connection.client.listener });
  }

  *#adopt() {
    const { command, handle } = this.#process.commands.shift();
    const connection = { client: handle.client };
    this.#process.open(connection);
    const isWanted = this.#free.connections.length > 0 && !(this.isWild && this.#random.oneIn(6));
    if (yield* call(() => this.#keeper.adopt(command.ticket, isWanted))) yield* this.#serve(connection, command);
    else this.#process.close(connection);
  }

  *#serve(connection, { listener, origin, bytes }) {
    must(listener === connection.client.listener, 'a connection stays with its port');
    connection.client.own(connection);
    const slot = this.#free.connections.pop();
    this.connections[slot.index] = Object.assign(connection, { slot, exchanges: [], isReplay: origin === 'replayed' });
    yield* call(() => Object.assign(slot, { fd: connection.fd, listener, state: bytes ? BUSY : IDLE }));
    if (bytes) yield* this.#parse(connection, bytes);
  }

  *#read(connection) {
    must(connection.handedAs !== 'connection', 'a connection has one reader');
    this.unreported = connection;
    const isForwarded =
      this.#world.forwards && this.isWild && connection.exchanges.length === 0 && this.#random.oneIn(2);
    yield* this.#parse(connection, connection.client.read(), isForwarded);
  }

  *#parse(connection, bytes, isForwarded = false) {
    connection.bytes = bytes;
    for (const byte of bytes) {
      yield* call(() => this.#keeper.beginRequest(connection.slot));
      this.unreported = undefined;
      this.moves++;
      if (isForwarded && !connection.isClosed) return yield* this.#forward(connection);
      if (!connection.isClosed) yield* this.#begin(connection, this.#world.network.requestOf(byte));
      if (connection.isClosed) return;
    }
  }

  /** Its request belongs with another worker. */
  *#forward(connection) {
    // Until it is in the pipe, it is a begun request, and is lost with its process.
    connection.exchanges.push({ connection, request: this.#world.network.requestOf(connection.bytes[0]) });
    yield* call(() => this.#keeper.forward(connection.slot, { slot: 0 }, connection.bytes));
    must(connection.isClosed, 'a forwarded connection leaves');
  }

  *#begin(connection, request) {
    const { exchanges, slot, isReplay } = connection;
    const exchange = { connection, request, slot: undefined, hasResponded: false };
    exchanges.push(exchange);
    connection.isReplay = false;
    connection.isReplayable = exchanges.length === 1 && request.isGet && !isReplay;
    if (connection.isReplayable) {
      yield* call(() => {
        this.#ledger.heads.slots[slot.index].text = request.byte;
        slot.head = slot.index;
        this.#keeper.offer(slot, REPLAYABLE);
      });
    }
    if (request.isGuarded && this.#free.requests.length > 0) {
      exchange.slot = this.#free.requests.pop();
      exchange.slot.digest = request.id;
      this.#watches[exchange.slot.index] = exchange;
      yield* this.#open(exchange);
      yield* call(() => this.#ledger.advance());
      this.moves++;
    }
    yield* this.#runCode(exchange, this.#handle(exchange), true);
  }

  *#handle(exchange) {
    const { connection, request } = exchange;
    must(connection.client.owner === connection, 'no request starts on a connection that has moved');
    must(request.runsLeft-- > 0, 'nothing runs twice, except for one replay');
    if (this.isWild && this.#random.oneIn(5)) yield* this.#stall(exchange);
  }

  /** Says how others may answer it, given what is ahead of it on its connection. */
  *#open(exchange) {
    const { slot, connection } = exchange ?? {};
    if (!slot) return;
    const place = connection.exchanges.indexOf(exchange);
    if (place > 1 || connection.isClosed) return yield* call(() => this.#keeper.setRequest(slot, OPEN));
    const state = place === 0 || connection.exchanges[0].hasResponded ? WAITING : QUEUED;
    exchange.offeredAs = state;
    yield* call(() => {
      Object.assign(slot, { fd: connection.fd, connection: connection.slot.index });
      this.#keeper.offerRequest(slot, state);
    });
  }

  *#respond(exchange) {
    const { connection, request, slot } = exchange;
    exchange.offeredAs = undefined;
    if (slot) {
      yield* call(() => this.#ledger.advance());
      this.moves++;
      yield* call(() => this.#keeper.setRequest(slot, OPEN));
    }
    yield;
    if (connection.isClosed) return;
    must(connection.client.owner === connection, 'nothing is written to a connection that has moved');
    connection.client.answer(request);
    exchange.hasResponded = true;
    const next = connection.exchanges[1];
    yield* this.#open(next);
    if (next && this.isWild && this.#random.oneIn(2)) yield* this.#stall(next);
  }

  *#finish(exchange) {
    const { connection } = exchange;
    const { exchanges, slot } = connection;
    exchanges.shift();
    if (exchanges.length > 0) yield* this.#open(exchanges[0]);
    else yield* call(() => this.#keeper.offer(slot, IDLE));
    yield* this.#forget(exchange);
  }

  *#forget(exchange) {
    const { slot } = exchange;
    if (!slot) return;
    exchange.slot = undefined;
    yield* call(() => this.#keeper.setRequest(slot, FREE));
    this.#watches[slot.index] = undefined;
    this.#free.requests.push(slot);
  }

  *#hangUp(connection) {
    connection.client.mayClose = true;
    yield* this.#close(connection);
  }

  *#close(connection) {
    if (!connection || connection.isClosed) return;
    connection.isClosed = true;
    yield* call(() => this.#keeper.close(connection.slot));
    this.connections[connection.slot.index] = undefined;
    this.#free.connections.push(connection.slot);
    for (const exchange of connection.exchanges) yield* this.#forget(exchange);
    yield;
    this.#process.close(connection);
  }

  *#release(connection) {
    const isIdle = connection.exchanges.length === 0;
    const isReleased = yield* call(() => this.#keeper.release(connection.slot));
    must(isReleased === (connection.isClosed === true), 'a release says whether it happened');
    must(isReleased || !isIdle || this.#process.sentinel.hasLocked, 'an idle connection can be released');
  }

  #tellPrimary(message, slot) {
    const connection = this.#process.tell(this.#process.fromMain, message, slot);
    if (connection) slowAccess(() => this.#close(connection));
  }

  *#catchUp() {
    const { port, sentinel } = this.#process;
    must(sentinel.hasLocked, 'a healthy thread does not look for messages');
    for (yield; port.length > 0; yield) {
      const { type, slots } = port.shift();
      for (const index of slots)
        yield* this.#close(type === 'moved' ? this.connections[index] : this.#watches[index]?.connection);
    }
  }

  *#exit() {
    const { Takeover } = this.#world.ownership;
    const takeover = new Takeover(this.#ledger, {
      tellMain: () => {},
      tellPrimary: (message, slot) => this.#tellPrimary(message, slot),
    });
    yield* call(() => this.#keeper.checkpoint());
    const waiting = this.#ledger.requests.used().filter(({ state }) => state === WAITING);
    const slots = (yield* call(() => takeover.claim(waiting))).map(({ slot }) => slot);
    yield* this.#process.writeRaw(slots);
    yield* call(() => takeover.abandon(slots, this.#world.movesIdle));
    yield;
    this.#process.die();
  }
}
