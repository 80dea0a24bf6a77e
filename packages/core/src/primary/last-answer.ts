import { toSocket } from '../node/cluster.ts';
import type { Handle } from '../node/http.ts';
import type { Passage } from '../shared/protocol.ts';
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

export function closeAnswered(handle: Handle, onClose: () => void): void {
  lingering(handle, onClose).end().resume();
}

/** Answers a request that no worker will run. A connection that has sent none gets no answer that it did not ask for. */
export function refuse(handle: Handle, { origin, bytes }: Passage, onAnswer: () => void, onClose: () => void): void {
  const socket = lingering(handle, onClose);
  const answer = (request: string): void => {
    // A request that has begun once must not be invited to come again.
    socket.end(toBytes(origin === 'replayed' ? DEFAULT_RESPONSE : UNAVAILABLE, request.startsWith('HEAD '))).resume();
    onAnswer();
  };
  if (bytes) answer(bytes);
  else socket.once('data', (chunk: Buffer) => answer(chunk.toString('latin1', 0, 5)));
}
