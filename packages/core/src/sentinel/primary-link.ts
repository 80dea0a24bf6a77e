import { borrowHandle, Channel } from '../node/channel.ts';
import { beatOf } from '../shared/beat.ts';
import { killGroup } from '../shared/kill.ts';
import { BEAT_INTERVAL, SENTINEL_FD, type SentinelCommand, type WorkerMessage } from '../shared/protocol.ts';
import type { ConnectionSlot } from '../shared/slots.ts';
import { ledger } from './state.ts';

let channel: Channel<WorkerMessage, SentinelCommand> | undefined;

export function connectToPrimary(onCommand: (command: SentinelCommand) => void): void {
  // The pipe closes when the primary dies, and the main thread may be too stuck to notice.
  channel = Channel.open(SENTINEL_FD, { message: onCommand, close: () => killGroup(process.pid) });
  tellPrimary(beatOf(ledger));
  setInterval(() => channel?.isClear && tellPrimary(beatOf(ledger)), BEAT_INTERVAL);
}

export function canSendConnections(): boolean {
  return channel?.carriesHandles ?? false;
}

/** `connection` is one whose descriptor goes with the message. */
export function tellPrimary(message: WorkerMessage, connection?: ConnectionSlot): void {
  channel?.send(message, connection && borrowHandle(connection.fd));
}

/** Resolves when all that has been told so far is with the kernel. */
export async function toldPrimary(): Promise<void> {
  await channel?.sent;
}
