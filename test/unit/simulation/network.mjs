// The clients, and what is promised to them. A request is one character on the wire.
import { must } from './threads.mjs';

export const LISTENERS = [1, 2];

export class Client {
  /** Its requests that have no answer yet, in order. */
  awaited = [];
  /** What the kernel holds for the next reader. */
  unread = '';
  /** Its one reader. There is none while it is between two workers. */
  owner;
  /** Its descriptors, in every process and pipe. */
  copies = 1;
  /** Something has happened that excuses a close. */
  mayClose = false;
  /** It has had an answer that says `Connection: close`. */
  isDismissed = false;

  constructor(listener) {
    this.listener = listener;
  }

  read() {
    const bytes = this.unread;
    this.unread = '';
    return bytes;
  }

  own(reader) {
    must(this.owner === undefined, 'a connection has one reader');
    this.owner = reader;
  }

  answer(request) {
    must(!this.isDismissed, 'nothing follows a closing answer');
    must(this.awaited.shift() === request, 'a client gets one answer, and it is its own');
  }

  dismiss() {
    this.isDismissed = this.mayClose = true;
  }

  closeCopy() {
    must(--this.copies > 0 || this.mayClose, 'a healthy connection is not cut off');
  }
}

/** A descriptor outside a worker's table: in a pipe, or in the primary. */
export class Handle {
  #isOpen = true;

  constructor(client) {
    this.client = client;
    client.copies++;
  }

  copy() {
    must(this.#isOpen, 'no closed descriptor is sent');
    return new Handle(this.client);
  }

  close() {
    must(this.#isOpen, 'a descriptor is closed once');
    this.#isOpen = false;
    this.client.closeCopy();
  }
}

export class Network {
  clients = [];
  /** Those that nobody has accepted. */
  backlog = [];
  requests = [];
  #random;
  #most;

  constructor(random) {
    this.#random = random;
    this.#most = random.pick([1, 2, 3, 5]);
  }

  requestOf(byte) {
    return this.requests[byte.charCodeAt(0)];
  }

  /** A client connects or sends a request, perhaps before its last one is answered. */
  stir() {
    const random = this.#random;
    const open = this.clients.filter(({ copies }) => copies > 0);
    if (open.length < this.#most) {
      const client = new Client(random.pick(LISTENERS));
      this.clients.push(client);
      this.backlog.push(client);
      open.push(client);
    }
    const client = random.pick(open);
    if (random.oneIn(3) || (client.awaited.length > 0 && random.oneIn(2))) return;
    const id = this.requests.length;
    const byte = String.fromCharCode(id);
    const request = { id, byte, client, isGet: !random.oneIn(5), isGuarded: !random.oneIn(6), runsLeft: 1 };
    this.requests.push(request);
    client.awaited.push(request);
    client.unread += byte;
  }

  checkAtRest() {
    for (const { copies, awaited, owner, isDismissed } of this.clients) {
      if (copies === 0) continue;
      must(copies === 1 && owner && !isDismissed, 'no connection is leaked or stranded');
      must(awaited.length === 0, 'no request is lost');
    }
  }
}
