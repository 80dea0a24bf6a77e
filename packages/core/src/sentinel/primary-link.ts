import { borrowHandle, Channel } from '../node/channel.ts';
import { beatOf } from '../shared/beat.ts';
import { killGroup } from '../shared/kill.ts';
import type { Ledger } from '../shared/ledger.ts';
import { BEAT_INTERVAL, SENTINEL_FD, type SentinelCommand, type WorkerMessage } from '../shared/protocol.ts';
import type { ConnectionSlot } from '../shared/slots.ts';

/** The sentinel's pipe to the primary. In a standalone process it stays closed, and takes messages nowhere. */
export class PrimaryLink {
  readonly #ledger: Ledger;
  #channel: Channel<WorkerMessage, SentinelCommand> | undefined;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  get carriesConnections(): boolean {
    return this.#channel?.carriesHandles ?? false;
  }

  connect(onCommand: (command: SentinelCommand) => void): void {
    // The pipe closes when the primary dies, and the main thread may be too stuck to notice.
    this.#channel = Channel.open(SENTINEL_FD, { message: onCommand, close: () => killGroup(process.pid) });
    this.tell(beatOf(this.#ledger));
    setInterval(() => this.#channel?.isClear && this.tell(beatOf(this.#ledger)), BEAT_INTERVAL);
  }

  /** `connection` is one whose descriptor goes with the message. */
  tell(message: WorkerMessage, connection?: ConnectionSlot): void {
    this.#channel?.send(message, connection && borrowHandle(connection.fd));
  }

  /** Resolves when all that has been told so far is with the kernel. */
  async told(): Promise<void> {
    await this.#channel?.sent;
  }
}
