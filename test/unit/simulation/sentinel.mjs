// A worker's sentinel. It calls the takeover as `sentinel/` does, at any moment after it has seen a stall.
import { FREE, IDLE, QUEUED, WAITING } from '../../../packages/core/src/shared/slots.ts';
import { access, call, must, slowAccess } from './threads.mjs';

export class Sentinel {
  hasLocked = false;
  #process;
  #world;
  #ledger;
  #takeover;

  constructor(process) {
    const { world, ledger } = process;
    this.#process = process;
    this.#world = world;
    this.#ledger = ledger;
    this.#takeover = new world.ownership.Takeover(ledger, {
      tellMain: (message) => access(() => process.port.push(message)),
      tellPrimary: (message, slot) => process.tell(process.fromSentinel, message, slot),
    });
    this.thread = world.threads.start(this.#watch());
  }

  *#watch() {
    const { main } = this.#process;
    const { random, threads, remedies } = this.#world;
    for (let stall; ; ) {
      yield () => main.stall !== undefined && main.stall !== stall;
      stall = main.stall;
      const seen = { ...stall, progress: this.#ledger.progress, moves: main.moves };
      if (random.oneIn(2)) yield* this.#recall();
      for (let left = 1 + random.below(4); left > 0; left--) {
        if (random.oneIn(3)) yield threads.time + random.below(30);
        const remedy = random.pick(remedies);
        yield* this.#locked(seen, (isStill) => {
          if (remedy === 'rescue') return this.#rescue(isStill);
          if (remedy === 'answer') return this.#answer(seen, isStill);
          return remedy === 'kill' ? this.#kill(seen, isStill) : this.#crash();
        });
      }
    }
  }

  *#recall() {
    const { commands, main } = this.#process;
    const unread = commands.map(({ command }) => command.ticket);
    const { steps } = main.thread;
    yield* call(() => this.#takeover.recall());
    if (main.thread.steps !== steps) return;
    const recalls = this.#process.fromSentinel.at(-1)?.message;
    must(
      recalls?.type === 'recall' && unread.every((ticket) => ticket < recalls.next),
      'a recall covers all that is on its way',
    );
  }

  /** `act` is told whether the main thread has stood in one stall throughout, so that the outcome is certain. */
  *#locked({ progress, moves }, act) {
    const { main } = this.#process;
    const { stall } = main;
    const isStill = () => stall !== undefined && main.stall === stall;
    const hadMovedOn = main.moves !== moves;
    const wasStuck = this.#ledger.progress === progress;
    this.hasLocked = true;
    if (yield* call(() => this.#takeover.lock(progress))) {
      must(!hadMovedOn, 'nothing is taken from a loop that has moved on');
      yield* act(isStill);
    } else {
      must(!(wasStuck && isStill()), 'a stuck loop can be locked');
    }
    yield* call(() => this.#takeover.unlock());
  }

  *#rescue(isStill) {
    const most = this.#world.random.pick([1, 64]);
    if (this.#world.random.oneIn(2)) yield* this.#rescueWaiting(most, isStill);
    const idle = this.#process.main.idle.length;
    const count = yield* call(() => this.#takeover.rescue(most));
    if (isStill())
      must(count === (this.#process.main.stall.isFenced ? Math.min(most, idle) : 0), 'a fenced stall is rescued');
  }

  *#rescueWaiting(most, isStill) {
    const { main, descriptors } = this.#process;
    const waiting = main.idle.filter(({ client }) => client.unread).length;
    const { threads, random } = this.#world;
    let withBytes = 0;
    const states = new Map();
    const read = (slot) => {
      const { fd } = slot;
      // A system call, during which the main thread can get far.
      return slowAccess(function* () {
        yield threads.time + random.below(200);
        const connection = descriptors[fd];
        must(connection?.slot === slot && connection.client.owner === connection, 'a connection has one reader');
        if (connection.client.unread) withBytes++;
        states.set(slot, slot.state);
        return connection.client.read();
      });
    };
    const count = yield* call(() => this.#takeover.rescueWaiting(most, read));
    must(count === withBytes && count <= most, 'only those with a request go first, a batch at a time');
    for (const [slot, state] of states) must(state !== FREE || slot.state === FREE, 'a closed connection stays closed');
    if (!isStill()) return;
    must(main.stall.isFenced ? count >= Math.min(most, waiting) : count === 0, 'waiting requests are rescued');
    must(
      main.idle.every(({ slot }) => slot.state === IDLE),
      'the rest stay idle',
    );
  }

  *#claim(slots, culprit, isStill) {
    const isOffered = (slot, state) => {
      const exchange = this.#process.main.exchangeIn(slot);
      return exchange?.offeredAs === state && !exchange.request.client.isDismissed;
    };
    const owed = slots.filter((slot) => isOffered(slot, WAITING));
    if (isOffered(culprit, QUEUED) && owed.some(({ fd }) => fd === culprit.fd)) owed.push(culprit);
    const claims = yield* call(() => this.#takeover.claim(slots, culprit));
    must(
      claims.every(({ state }) => state === WAITING),
      'a claim says how to answer',
    );
    if (isStill()) must(claims.length === owed.length, 'every waiting request is claimed');
    return claims.map(({ slot }) => slot);
  }

  *#answer({ culprit }, isStill) {
    const overdue = this.#ledger.requests.used().filter(() => !this.#world.random.oneIn(4));
    yield* this.#process.writeRaw(yield* this.#claim(overdue, culprit, isStill));
  }

  *#kill({ culprit }, isStill) {
    const { movesIdle } = this.#world;
    const { main } = this.#process;
    const takeover = this.#takeover;
    const owed = [];
    for (const slot of yield* this.#claim(this.#ledger.requests.used(), culprit, isStill)) {
      const { connection } = main.exchangeIn(slot);
      const canReplay = yield* call(() => takeover.canReplay(slot));
      const isSpared = culprit !== undefined && slot !== culprit;
      const isReplayed = isSpared && (yield* call(() => takeover.replay(slot)));
      must(!isReplayed || connection.handedAs, 'a replayed request is passed on');
      if (isStill())
        must(
          canReplay === connection.isReplayable && isReplayed === (isSpared && canReplay),
          'a bystander is replayed',
        );
      if (!isReplayed) owed.push(slot);
    }
    yield* this.#process.writeRaw(owed);
    const { idle } = main;
    const closed = yield* call(() => takeover.abandon(owed, movesIdle));
    if (isStill()) {
      const hasLeft = ({ fd }) => this.#process.descriptors[fd].handedAs !== undefined;
      must(
        idle.every((connection) => hasLeft(connection) === movesIdle),
        'idle connections outlive their worker',
      );
      must(owed.every(hasLeft), 'a client has time to read its 503');
      must(closed === main.kept.length, 'counts are true');
    }
    yield;
    this.#process.die();
    yield;
  }

  /** The thread dies with the lock held. */
  *#crash() {
    this.thread.isDone = true;
    yield;
  }
}
