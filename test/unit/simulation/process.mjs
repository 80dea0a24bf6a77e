// One worker process: the ledger, descriptors and pipes that its two threads share.
import { Ledger } from '../../../packages/core/src/shared/ledger.ts';
import { MOVED } from '../../../packages/core/src/shared/slots.ts';
import { MainThread } from './main-thread.mjs';
import { Handle } from './network.mjs';
import { Sentinel } from './sentinel.mjs';
import { access, must, shared, slowAccess } from './threads.mjs';

/** A scan of a whole page would be most of a run's steps. */
const SLOTS = { requests: 12, connections: 6, heads: 6 };

/** Pages are slow to make, so every run uses the same ones. */
const ledgers = [];

function makeLedger() {
  const ledger = new Ledger();
  for (const [table, count] of Object.entries(SLOTS)) {
    ledger[table].take();
    ledger[table].slots.splice(0, Infinity, ...ledger[table].slots.slice(0, count).map(shared));
  }
  return shared(ledger);
}

function emptyLedger(index) {
  ledgers[index] ??= makeLedger();
  const ledger = ledgers[index];
  new Uint8Array(ledger.buffer).fill(0);
  for (const slot of [...ledger.requests.slots, ...ledger.connections.slots]) slot.state = 0;
  return ledger;
}

export class Process {
  /** By number. As in the kernel, the lowest free one is used next. */
  descriptors = [];
  commands = [];
  fromMain = [];
  fromSentinel = [];
  /** From the sentinel to the main thread. */
  port = [];
  isDead = false;

  constructor(world, index) {
    this.world = world;
    const ledger = emptyLedger(index);
    this.ledger = ledger;
    const main = new MainThread(this);
    this.main = main;
    const isLost = () => this.sentinel.thread.isDone;
    // A wait times out only when the sentinel has died.
    ledger.awaitLockChange = (value) =>
      slowAccess(function* () {
        main.unreported = undefined;
        yield () => ledger.lock !== value || isLost();
        return ledger.lock !== value;
      });
    this.sentinel = new Sentinel(this);
  }

  open(connection) {
    const free = this.descriptors.indexOf(undefined);
    connection.fd = free < 0 ? this.descriptors.length : free;
    this.descriptors[connection.fd] = connection;
  }

  close({ fd, client }) {
    this.descriptors[fd] = undefined;
    client.closeCopy();
  }

  /** Sends `message` down `pipe`, with the descriptor that `slot` names. Returns that connection. */
  tell(pipe, message, slot) {
    const fd = slot?.fd;
    return access(() => {
      const connection = this.descriptors[fd];
      if (slot) this.#handOver(connection, slot, message);
      if (message.type === 'read') {
        must(this.ledger.connections.slots[message.slot].state === MOVED, 'only what has moved has its reads reported');
        this.main.unreported = undefined;
      }
      pipe.push({ message, handle: connection && new Handle(connection.client) });
      return connection;
    });
  }

  /** Writes 503s straight to descriptors, as `writeRaw` does. */
  *writeRaw(slots) {
    for (const slot of slots) {
      yield;
      const request = this.world.network.requests[slot.digest];
      const connection = this.descriptors[slot.fd];
      must(connection?.client === request.client, 'nothing is written to a closed or reused descriptor');
      must(request.client.owner === connection, 'nothing is written to a connection that has moved');
      request.client.answer(request);
      if (slots.findLast(({ fd }) => fd === slot.fd) === slot) request.client.dismiss();
    }
  }

  die() {
    this.isDead = this.main.thread.isDone = this.sentinel.thread.isDone = true;
    // The known gap: the kill lands between a read and the message that reports it.
    const { client, bytes, handedAs } = this.main.unreported ?? {};
    if (handedAs === 'last-connection') client.awaited = client.awaited.filter(({ byte }) => !bytes.includes(byte));
    for (const connection of this.descriptors) {
      if (!connection) continue;
      if (!connection.handedAs) connection.client.mayClose = true;
      this.close(connection);
    }
    for (const { handle } of this.commands.splice(0)) handle.close();
  }

  #handOver(connection, slot, { type, origin }) {
    must(connection?.slot === slot, 'nothing is sent from a closed or reused descriptor');
    const { client } = connection;
    must(client.owner === connection, 'a connection is handed over once');
    must(client.isDismissed === (type === 'answered'), 'a connection is sent to be closed if it has had a 503');
    client.owner = undefined;
    connection.handedAs = type;
    if (origin !== 'replayed') return;
    const [request] = client.awaited;
    must(request.isGet && !request.isReplayed, 'only a GET is replayed, and only once');
    request.isReplayed = true;
    request.runsLeft++;
  }
}
