// The records in the ledger, and the paged table that holds them. No other module knows their layout.

const PAGE_SLOTS = 256;

export class Page {
  readonly words: Int32Array;
  readonly times: Float64Array;
  readonly bytes: Buffer;

  constructor(buffer: SharedArrayBuffer) {
    this.words = new Int32Array(buffer);
    this.times = new Float64Array(buffer);
    this.bytes = Buffer.from(buffer);
  }
}

export const FREE = 0;

export class Slot {
  readonly index: number;
  protected readonly page: Page;
  protected readonly word: number;

  constructor(page: Page, offset: number, index: number) {
    this.page = page;
    this.word = offset / 4;
    this.index = index;
  }

  /** Atomic, and written last, so that whoever sees a state also sees the other fields. */
  get state(): number {
    return Atomics.load(this.page.words, this.word);
  }
  set state(value: number) {
    Atomics.store(this.page.words, this.word, value);
  }

  /** Changes the state only if it is `from`, and says whether it did. */
  swapState(from: number, to: number): boolean {
    return Atomics.compareExchange(this.page.words, this.word, from, to) === from;
  }

  /** The socket's descriptor, or -1. */
  get fd(): number {
    return this.page.words[this.word + 1] as number;
  }
  set fd(value: number) {
    this.page.words[this.word + 1] = value;
  }
}

/** No byte of a next request has been read, and none of a response is left to write. */
export const IDLE = 1;
export const BUSY = 2;
/** All that has been read is one request that may run again, and its head is in the ledger. */
export const REPLAYABLE = 3;
/** The connection has been handed to the primary. */
export const MOVED = 4;

export class ConnectionSlot extends Slot {
  static readonly size = 16;

  /** The primary's number for the port that it came to. */
  get listener(): number {
    return this.page.words[this.word + 2] as number;
  }
  set listener(value: number) {
    this.page.words[this.word + 2] = value;
  }

  /** While it is replayable, the index of its {@link HeadSlot}. */
  get head(): number {
    return this.page.words[this.word + 3] as number;
  }
  set head(value: number) {
    this.page.words[this.word + 3] = value;
  }
}

/** A request's line and headers. The system gives memory only to the part that is written. */
export class HeadSlot extends Slot {
  /** Room for Node's default `maxHeaderSize`, and for the separators that it does not count. */
  static readonly size = 20_480;
  static readonly capacity = HeadSlot.size - 12;
  readonly #start: number = this.word * 4 + 12;

  get text(): string {
    return this.page.bytes.toString('latin1', this.#start, this.#start + (this.page.words[this.word + 2] as number));
  }
  set text(value: string) {
    this.page.words[this.word + 2] = this.page.bytes.write(value, this.#start, HeadSlot.capacity, 'latin1');
  }
}

/** Nobody but the main thread may write to this request's client. */
export const OPEN = 1;
/** The client waits on a plaintext HTTP/1 socket, and no byte of its response has been written. */
export const WAITING = 2;
/** The same, but it is pipelined, so its answer must follow that of the request ahead of it. */
export const QUEUED = 3;
/** The client waits on an HTTPS/1 socket, which only the main thread or a probe can write to. */
export const ENCRYPTED = 4;
/** The client waits on an HTTP/2 connection, which others can only close. */
export const SEALED = 5;
/** The sentinel has answered it, closed its connection or passed it on. */
export const ANSWERED = 6;

/** The states in which another thread may answer. */
export const UNANSWERED: readonly number[] = [WAITING, ENCRYPTED, SEALED];

export const UNKNOWN_BODY = -1;

const LABEL_OFFSET = 96;
const LABEL_SIZE = 184;
const QUESTION_MARK = 0x3f;

/** `METHOD path`, as {@link RequestSlot.writeLabel} stores it. */
export function labelOf(method: string, url: string): string {
  const query = url.indexOf('?');
  return `${method} ${query < 0 ? url : url.slice(0, query)}`.slice(0, LABEL_SIZE);
}

export class RequestSlot extends Slot {
  static readonly size = LABEL_OFFSET + LABEL_SIZE;
  readonly #time: number = this.word / 2 + 6;

  get isUnanswered(): boolean {
    return UNANSWERED.includes(this.state);
  }

  /** The index of its {@link ConnectionSlot}, or -1. */
  get connection(): number {
    return this.page.words[this.word + 2] as number;
  }
  set connection(value: number) {
    this.page.words[this.word + 2] = value;
  }

  get profile(): number {
    return this.page.words[this.word + 3] as number;
  }
  set profile(value: number) {
    this.page.words[this.word + 3] = value;
  }

  /** A checksum of its URL, host and client. */
  get digest(): number {
    return this.page.words[this.word + 4] as number;
  }
  set digest(value: number) {
    this.page.words[this.word + 4] = value;
  }

  /** A checksum of its whole body: 0 for none, and {@link UNKNOWN_BODY} until it has all come. */
  get body(): number {
    return this.page.words[this.word + 6] as number;
  }
  set body(value: number) {
    this.page.words[this.word + 6] = value;
  }

  /** A checksum of its credentials. */
  get credential(): number {
    return this.page.words[this.word + 7] as number;
  }
  set credential(value: number) {
    this.page.words[this.word + 7] = value;
  }

  /** A checksum of the address that a proxy gave for it. */
  get forwarded(): number {
    return this.page.words[this.word + 8] as number;
  }
  set forwarded(value: number) {
    this.page.words[this.word + 8] = value;
  }

  /** The number of its route's pattern, or -1. */
  get route(): number {
    return this.page.words[this.word + 9] as number;
  }
  set route(value: number) {
    this.page.words[this.word + 9] = value;
  }

  /** It is a breaker's short trial. */
  get isShortTrial(): boolean {
    return this.page.words[this.word + 10] === 1;
  }
  set isShortTrial(value: boolean) {
    this.page.words[this.word + 10] = Number(value);
  }

  get startedAt(): number {
    return this.page.times[this.#time] as number;
  }
  get due(): number {
    return this.page.times[this.#time + 1] as number;
  }
  /** When the 503 is owed. A request header can make this earlier than `due`. */
  get answerAt(): number {
    return this.page.times[this.#time + 2] as number;
  }
  /** `answerAt` after the largest refund that the request can still get. */
  get answerBy(): number {
    return this.page.times[this.#time + 3] as number;
  }
  get block(): number {
    return this.page.times[this.#time + 4] as number;
  }
  get timeout(): number {
    return this.page.times[this.#time + 5] as number;
  }

  writeTimes(from: Pick<RequestSlot, 'startedAt' | 'due' | 'answerAt' | 'answerBy' | 'block' | 'timeout'>): void {
    const { times } = this.page;
    const at = this.#time;
    times[at] = from.startedAt;
    times[at + 1] = from.due;
    times[at + 2] = from.answerAt;
    times[at + 3] = from.answerBy;
    times[at + 4] = from.block;
    times[at + 5] = from.timeout;
  }

  get label(): string {
    const start = this.word * 4 + LABEL_OFFSET;
    return this.page.bytes.toString('latin1', start, start + (this.page.words[this.word + 5] as number));
  }

  /** Copies byte by byte: for a short path that is cheaper than building a string and calling into C++. */
  writeLabel(method: string, url: string): void {
    const { bytes, words } = this.page;
    const start = this.word * 4 + LABEL_OFFSET;
    let at = start;
    for (let i = 0; i < method.length; i++) bytes[at++] = method.charCodeAt(i);
    bytes[at++] = 0x20;
    const length = Math.min(url.length, start + LABEL_SIZE - at);
    for (let i = 0; i < length; i++) {
      const code = url.charCodeAt(i);
      if (code === QUESTION_MARK) break;
      bytes[at++] = code;
    }
    words[this.word + 5] = at - start;
  }
}

interface SlotClass<S> {
  readonly size: number;
  new (page: Page, offset: number, index: number): S;
}

/** Grows a page at a time and has no upper limit. The main thread takes slots; the sentinel only adds pages. */
export class Table<S extends Slot> {
  readonly slots: S[] = [];
  readonly #free: S[] = [];
  readonly #kind: SlotClass<S>;
  /** Runs before any slot of the new page is used. */
  onGrow: (buffer: SharedArrayBuffer) => void = () => {};

  constructor(kind: SlotClass<S>) {
    this.#kind = kind;
  }

  addPage(buffer: SharedArrayBuffer): void {
    const page = new Page(buffer);
    for (let i = 0; i < PAGE_SLOTS; i++) this.slots.push(new this.#kind(page, i * this.#kind.size, this.slots.length));
  }

  take(): S {
    if (this.#free.length === 0) {
      const buffer = new SharedArrayBuffer(PAGE_SLOTS * this.#kind.size);
      this.addPage(buffer);
      this.#free.push(...this.slots.slice(-PAGE_SLOTS).reverse());
      this.onGrow(buffer);
    }
    return this.#free.pop() as S;
  }

  give(slot: S): void {
    this.#free.push(slot);
  }

  used(): S[] {
    return this.slots.filter((slot) => slot.state !== FREE);
  }
}
