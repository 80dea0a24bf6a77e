// A pipe between the primary and one thread of a worker. Its messages are lines of JSON, and one can carry a socket.
// Node's own channel cannot be used from a thread, and waits for an answer to each socket before it sends more.
import { Socket } from 'node:net';
import { StringDecoder } from 'node:string_decoder';
import { VERSION } from '../shared/version.ts';
import type { Handle } from './http.ts';

interface Pipe extends Handle {
  pendingHandle?: Handle | null;
  readonly writeQueueSize: number;
  onread(buffer: ArrayBuffer | undefined): void;
  readStart(): number;
  open(fd: number): number;
  setBlocking(isBlocking: boolean): void;
  writeUtf8String(request: object, text: string, handle?: Handle): number;
}

interface Bindings {
  pipe: { Pipe: new (kind: number) => Pipe; constants: { IPC: number } };
  tcp: { TCP: new (kind: number) => Pipe; constants: { SOCKET: number } };
  stream: {
    WriteWrap: new () => object;
    streamBaseState: Int32Array;
    kLastWriteWasAsync: number;
    kReadBytesOrError: number;
    kArrayBufferOffset: number;
  };
}

function loadBindings(): Bindings | null {
  // A socket has no descriptor there.
  if (process.platform === 'win32') return null;
  try {
    const binding = Reflect.get(process, 'binding');
    return { pipe: binding('pipe_wrap'), tcp: binding('tcp_wrap'), stream: binding('stream_wrap') };
  } catch {
    // The permission model denies them.
    return null;
  }
}

let loaded: Bindings | null | undefined;

function bindings(): Bindings | null {
  if (loaded === undefined) loaded = loadBindings();
  return loaded;
}

/** A pipe that can carry sockets, where this process can make one. */
export function createCarrier(): Pipe | undefined {
  const pipe = bindings()?.pipe;
  return pipe && new pipe.Pipe(pipe.constants.IPC);
}

/** Closing a wrapper would close its descriptor, so each is kept, and serves whatever has that number at the time. */
const wrappers: Handle[] = [];

/** A handle by which to send a descriptor that belongs to another thread. */
export function borrowHandle(fd: number): Handle | undefined {
  const tcp = bindings()?.tcp;
  if (tcp && fd >= 0 && !wrappers[fd]) {
    const wrapper = new tcp.TCP(tcp.constants.SOCKET);
    if (wrapper.open(fd) === 0) wrappers[fd] = wrapper;
  }
  return wrappers[fd];
}

/** The remote address of a connection that has no socket here. A pipe has none. */
export function peerOf(handle: (Handle & { getpeername?(out: object): number }) | undefined): string | undefined {
  const peer: { address?: string } = {};
  handle?.getpeername?.(peer);
  return peer.address || undefined;
}

/** Node can shut a descriptor down only through a socket, which is then never closed: the descriptor is not ours. */
export function shutDown(fd: number): Promise<unknown> {
  return new Promise((resolve) => {
    const socket = new Socket({ fd, readable: true, writable: true, allowHalfOpen: true, manualStart: true } as never);
    socket.destroy = () => socket;
    socket.unref().end(() => resolve(undefined));
    setTimeout(resolve, 100);
  });
}

/** Begins the line of a message that has a socket. The system delivers that with the message's first byte. */
const HAS_HANDLE = ' ';

export interface ChannelEvents<In> {
  /** `handle` is missing if this process is out of descriptors. */
  message(message: In, handle: Handle | undefined): void;
  /** A message of another version was dropped. */
  clash?(version: unknown): void;
  close(): void;
}

export class Channel<Out, In> {
  readonly socket: Socket;
  readonly #carrier: Pipe | undefined;
  readonly #events: ChannelEvents<In>;
  readonly #decoder = new StringDecoder();
  #sent = Promise.resolve();
  /** The message that has begun to arrive. One that a kill has cut short is never delivered. */
  #line = '';
  #handle: Handle | undefined;

  /** The worker's end. */
  static open<Out, In>(fd: number, events: ChannelEvents<In>): Channel<Out, In> {
    const handle = createCarrier();
    handle?.open(fd);
    return new Channel(new Socket(handle ? ({ handle, readable: true, writable: true } as never) : { fd }), events);
  }

  constructor(socket: Socket, events: ChannelEvents<In>) {
    this.socket = socket;
    this.#events = events;
    const stream = bindings()?.stream;
    const carrier: Pipe | undefined = stream && Reflect.get(socket, '_handle');
    this.#carrier = carrier;
    socket.on('error', () => {}).on('close', events.close);
    if (carrier && stream) this.#readCarrier(carrier, stream);
    else socket.on('data', (chunk) => this.#receive(chunk, undefined));
  }

  get carriesHandles(): boolean {
    return this.#carrier !== undefined;
  }

  /** Whether all that has been sent is with the kernel. */
  get isClear(): boolean {
    return (this.#carrier?.writeQueueSize ?? this.socket.writableLength) === 0;
  }

  /** Resolves when all that has been sent so far is with the kernel. */
  get sent(): Promise<void> {
    return this.#sent;
  }

  /** `handle` must stay open until `done` is called. A failure means that the other end has gone, which `close` says. */
  send(message: Out, handle?: Handle, done?: () => void): void {
    const text = `${handle ? HAS_HANDLE : ''}${JSON.stringify({ version: VERSION, ...message })}\n`;
    const stream = bindings()?.stream;
    this.#sent = new Promise((resolve) => {
      const oncomplete = (): void => {
        done?.();
        resolve();
      };
      if (!this.#carrier || !stream || this.socket.destroyed) return void this.socket.write(text, oncomplete);
      const request = Object.assign(new stream.WriteWrap(), { handle: this.#carrier, oncomplete, async: false });
      const hasFailed = this.#carrier.writeUtf8String(request, text, handle) !== 0;
      if (hasFailed || !stream.streamBaseState[stream.kLastWriteWasAsync]) oncomplete();
    });
  }

  /** For a thread whose loop will not turn again: from now on, `send` waits until the kernel has the message. */
  block(): void {
    this.#carrier?.setBlocking(true);
  }

  #readCarrier(carrier: Pipe, { streamBaseState, kReadBytesOrError, kArrayBufferOffset }: Bindings['stream']): void {
    let hasRead = false;
    carrier.onread = (buffer) => {
      const handle = carrier.pendingHandle ?? undefined;
      carrier.pendingHandle = null;
      // A read stops at each socket. Once the other end has gone, libuv takes such a short read for the last, so the
      // end counts only when it comes twice in a row.
      if (!buffer && !(hasRead && carrier.readStart() === 0)) this.socket.destroy();
      hasRead = buffer !== undefined;
      if (buffer)
        this.#receive(
          Buffer.from(buffer, streamBaseState[kArrayBufferOffset], streamBaseState[kReadBytesOrError]),
          handle,
        );
    };
  }

  #receive(chunk: Buffer, handle: Handle | undefined): void {
    for (const piece of this.#decoder.write(chunk).split(/(?<=\n)/)) {
      if (this.#line === '') this.#handle = piece[0] === HAS_HANDLE ? handle : undefined;
      this.#line += piece;
      if (!piece.endsWith('\n')) continue;
      const message = JSON.parse(this.#line);
      this.#line = '';
      if (message.version === VERSION) this.#events.message(message, this.#handle);
      else this.#events.clash?.(message.version);
    }
  }
}
