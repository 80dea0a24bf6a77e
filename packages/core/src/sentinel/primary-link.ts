import { Socket } from 'node:net';
import { beatOf } from '../shared/beat.ts';
import { killGroup } from '../shared/kill.ts';
import { BEAT_INTERVAL, encode, onMessages, SENTINEL_FD, type WorkerMessage } from '../shared/protocol.ts';
import { ledger } from './state.ts';

let pipe: Socket | undefined;

export function connectToPrimary(onRescue: () => void): void {
  pipe = new Socket({ fd: SENTINEL_FD });
  // The pipe closes when the primary dies, and the main thread may be too stuck to notice.
  pipe.on('error', () => {}).on('close', () => killGroup(process.pid));
  onMessages(pipe, onRescue);
  tellPrimary(beatOf(ledger));
  setInterval(() => pipe?.writableLength || tellPrimary(beatOf(ledger)), BEAT_INTERVAL);
}

/** `then` runs once the message is with the kernel. */
export function tellPrimary(message: WorkerMessage, then?: () => void): void {
  pipe?.write(encode(message), then);
}
