// The records in the ledger, and the paged table that holds them. No other module knows their layout.
import { added, BOUNDS, COUNTS, type Count, type Figures, HISTOGRAMS, noFigures, type RouteName } from './figures.ts';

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

class Slot {
  readonly index: number;
  protected readonly page: Page;
  protected readonly word: number;

  constructor(page: Page, offset: number, index: number) {
    this.page = page;
    this.word = offset / 4;
    this.index = index;
  }

  /** Atomic, so that whoever sees a state also sees the fields that were written before it. */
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
export const HTTP2 = 5;
/** The sentinel has answered it, closed its connection or passed it on. */
export const ANSWERED = 6;

/** The states in which another thread may answer. */
export const UNANSWERED: readonly number[] = [WAITING, ENCRYPTED, HTTP2];

export const UNKNOWN_BODY = -1;

const LABEL_OFFSET = 96;
const LABEL_SIZE = 184;
const SPACE = 0x20;
const QUESTION_MARK = 0x3f;

export const LONGEST_ID = 64;
const TRACEPARENT_SIZE = 56;
/** After the label come four words, and then the two ids. */
const TAIL_OFFSET = LABEL_OFFSET + LABEL_SIZE;
const IDS_OFFSET = TAIL_OFFSET + 16;

/** What a request has been counted as. Either thread may be the first to count it. */
export const Counted = { request: 1, givenUp: 2 } as const;

/** `METHOD path`, as {@link RequestSlot.writeLabel} stores it. */
export function labelOf(method: string, url: string): string {
  const query = url.indexOf('?');
  return `${method} ${query < 0 ? url : url.slice(0, query)}`.slice(0, LABEL_SIZE);
}

/** Returns how much of `text` fitted, up to `stop`. For short text, a loop is quicker than a call into C++. */
function copyText(text: string, bytes: Uint8Array, start: number, room: number, stop = -1): number {
  const length = Math.min(text.length, room);
  for (let i = 0; i < length; i++) {
    const code = text.charCodeAt(i);
    if (code === stop) return i;
    bytes[start + i] = code;
  }
  return length;
}

export class RequestSlot extends Slot {
  static readonly size = IDS_OFFSET + LONGEST_ID + TRACEPARENT_SIZE;
  readonly #tail: number = this.word + TAIL_OFFSET / 4;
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
  get pattern(): number {
    return this.page.words[this.word + 9] as number;
  }
  set pattern(value: number) {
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

  writeLabel(method: string, url: string): void {
    const { bytes, words } = this.page;
    const start = this.word * 4 + LABEL_OFFSET;
    const space = start + copyText(method, bytes, start, LABEL_SIZE - 1);
    bytes[space] = SPACE;
    const at = space + 1;
    words[this.word + 5] = at - start + copyText(url, bytes, at, start + LABEL_SIZE - at, QUESTION_MARK);
  }

  /** The index of its {@link RowSlot}. */
  get row(): number {
    return this.page.words[this.#tail] as number;
  }
  set row(value: number) {
    this.page.words[this.#tail] = value;
  }

  get requestId(): string {
    return this.#readText(2, 0);
  }
  set requestId(value: string) {
    this.#writeText(2, 0, value, LONGEST_ID);
  }

  get traceparent(): string {
    return this.#readText(3, LONGEST_ID);
  }
  set traceparent(value: string) {
    this.#writeText(3, LONGEST_ID, value, TRACEPARENT_SIZE);
  }

  /** Forgets the ids and the counting of the request that had the slot before. */
  clearTail(): void {
    const { words } = this.page;
    words[this.#tail + 1] = words[this.#tail + 2] = words[this.#tail + 3] = 0;
  }

  /** True for the one caller that is to count it as this. */
  markCounted(what: (typeof Counted)[keyof typeof Counted]): boolean {
    return (Atomics.or(this.page.words, this.#tail + 1, what) & what) === 0;
  }

  #readText(word: number, offset: number): string {
    const start = this.word * 4 + IDS_OFFSET + offset;
    return this.page.bytes.toString('latin1', start, start + (this.page.words[this.#tail + word] as number));
  }

  #writeText(word: number, offset: number, text: string, room: number): void {
    const { bytes, words } = this.page;
    const start = this.word * 4 + IDS_OFFSET + offset;
    words[this.#tail + word] = copyText(text, bytes, start, room);
  }
}

/** Each thread counts in its own half of a {@link RowSlot}, so neither needs atomics. */
export const MAIN = 0;
export const SENTINEL = 1;
export type Writer = typeof MAIN | typeof SENTINEL;

const NAME_SIZE = 256;
/** The buckets, the sum and the largest. */
const HISTOGRAM_LENGTH = BOUNDS.length + 2;
/** The number of changes, the counts and the histograms. */
const HALF_LENGTH = 1 + COUNTS.length + HISTOGRAMS.length * HISTOGRAM_LENGTH;

/** Where each begins in a half. */
const AT = Object.fromEntries([
  ...COUNTS.map((name, index) => [name, 1 + index]),
  ...HISTOGRAMS.map((name, index) => [name, 1 + COUNTS.length + index * HISTOGRAM_LENGTH]),
]) as Record<Count | (typeof HISTOGRAMS)[number], number>;

/** A row: the figures of one method and route. It is never given back. */
export class RowSlot extends Slot {
  static readonly size = 8 + NAME_SIZE + 2 * 8 * HALF_LENGTH;
  readonly #first: number = this.word / 2 + 1 + NAME_SIZE / 8;

  open({ method, route }: RouteName): void {
    this.page.words[this.word + 1] = this.page.bytes.write(`${method} ${route}`, this.word * 4 + 8, NAME_SIZE);
    this.state = OPEN;
  }

  get name(): RouteName {
    const start = this.word * 4 + 8;
    const text = this.page.bytes.toString('utf8', start, start + (this.page.words[this.word + 1] as number));
    const space = text.indexOf(' ');
    return { method: text.slice(0, space), route: text.slice(space + 1) };
  }

  /** Grows with every change. */
  get version(): number {
    return this.#both(0);
  }

  get figures(): Figures {
    return added(this.#half(MAIN), this.#half(SENTINEL));
  }

  total(name: Count): number {
    return this.#both(AT[name]);
  }

  count(name: Count, writer: Writer = MAIN): void {
    const { times } = this.page;
    const half = this.#first + writer * HALF_LENGTH;
    (times[half + AT[name]] as number)++;
    (times[half] as number)++;
  }

  record(name: (typeof HISTOGRAMS)[number], length: number, writer: Writer = MAIN): void {
    const { times } = this.page;
    const start = this.#histogramAt(name, writer);
    let bucket = 0;
    while (length > (BOUNDS[bucket] as number)) bucket++;
    (times[start + bucket] as number)++;
    const sum = start + BOUNDS.length;
    (times[sum] as number) += length;
    if (length > (times[sum + 1] as number)) times[sum + 1] = length;
    (times[this.#first + writer * HALF_LENGTH] as number)++;
  }

  #both(index: number): number {
    const { times } = this.page;
    return (times[this.#first + index] as number) + (times[this.#first + HALF_LENGTH + index] as number);
  }

  #histogramAt(name: (typeof HISTOGRAMS)[number], writer: Writer): number {
    return this.#first + writer * HALF_LENGTH + AT[name];
  }

  #half(writer: Writer): Figures {
    const { times } = this.page;
    const figures = noFigures(this.name);
    for (const name of COUNTS) figures[name] = times[this.#first + writer * HALF_LENGTH + AT[name]] as number;
    for (const name of HISTOGRAMS) {
      const start = this.#histogramAt(name, writer);
      const buckets = [...times.subarray(start, start + HISTOGRAM_LENGTH)];
      const [sum = 0, max = 0] = buckets.splice(BOUNDS.length);
      figures[name] = { buckets, sum, max };
    }
    return figures;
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
  readonly #buffers: SharedArrayBuffer[] = [];
  readonly #kind: SlotClass<S>;
  /** Runs before any slot of the new page is used. */
  onGrow: (buffer: SharedArrayBuffer) => void = () => {};

  constructor(kind: SlotClass<S>) {
    this.#kind = kind;
  }

  /** Gives `listener` every page, those so far and those to come. */
  share(listener: (buffer: SharedArrayBuffer) => void): void {
    for (const buffer of this.#buffers) listener(buffer);
    this.onGrow = listener;
  }

  addPage(buffer: SharedArrayBuffer): void {
    this.#buffers.push(buffer);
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
