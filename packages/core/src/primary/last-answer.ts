import { toSocket } from '../node/cluster.ts';
import type { Handle } from '../node/http.ts';
import { DEFAULT_RESPONSE, type PlainResponse, RETRY_AFTER, toBytes } from '../shared/response.ts';

/** Closing with bytes unread sends a reset, which can destroy the answer on its way. So the client gets time to close. */
const LINGER = 1000;

const UNAVAILABLE: PlainResponse = {
  ...DEFAULT_RESPONSE,
  headers: { ...DEFAULT_RESPONSE.headers, 'retry-after': RETRY_AFTER },
  body: DEFAULT_RESPONSE.statusText,
};

function lingering(handle: Handle, onClose: () => void): ReturnType<typeof toSocket> {
  const socket = toSocket(handle);
  const timer = setTimeout(() => socket.destroy(), LINGER);
  return socket
    .on('error', () => {})
    .on('close', () => {
      clearTimeout(timer);
      onClose();
    });
}

/** Answers a request that a dead worker had begun. */
export function answerBegun(handle: Handle, response: PlainResponse, isHead: boolean, onClose: () => void): void {
  lingering(handle, onClose).end(toBytes(response, isHead)).resume();
}

export function closeAnswered(handle: Handle, onClose: () => void): void {
  lingering(handle, onClose).end().resume();
}

/** Refuses a request that no worker has read. A connection that has sent none gets no answer that it did not ask for. */
export function refuseUnread(handle: Handle, onClose: () => void): void {
  const socket = lingering(handle, onClose);
  socket.once('data', (chunk: Buffer) => socket.end(toBytes(UNAVAILABLE, chunk.toString('latin1', 0, 5) === 'HEAD ')));
}
