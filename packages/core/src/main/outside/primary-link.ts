import { Channel } from '../../node/channel.ts';
import type { Handle } from '../../node/http.ts';
import { killGroup } from '../../shared/kill.ts';
import { type Command, MAIN_FD, type WorkerMessage } from '../../shared/protocol.ts';

/** The main thread's pipe to its primary. In a standalone process it stays closed, and takes messages nowhere. */
export class PrimaryLink {
  channel: Channel<WorkerMessage, Command> | undefined;

  open(onCommand: (command: Command, handle: Handle | undefined) => void): void {
    // An orphan must not outlive the primary.
    this.channel = Channel.open(MAIN_FD, { message: onCommand, close: () => killGroup(process.pid) });
    this.channel.socket.unref();
  }

  tell(message: WorkerMessage, handle?: Handle, done?: () => void): void {
    this.channel?.send(message, handle, done);
  }
}
