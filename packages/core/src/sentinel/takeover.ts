// What the sentinel does to a blocked thread's requests and connections. All of it happens under the ledger's lock.
import { writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { Value, Word } from '../shared/ledger.ts';
import { toBytes } from '../shared/response.ts';
import { IDLE, MOVED, type RequestSlot, SEALED, WAITING } from '../shared/slots.ts';
import { takeSnapshot } from '../shared/snapshot.ts';
import { tellPrimary } from './primary-link.ts';
import { drainMain, ledger, profileOf, profiles, tellMain } from './state.ts';

/** Runs `act` unless the loop has moved on since `progress`. Until it is done, the main thread waits at a checkpoint. */
export async function locked(progress: number, act: () => unknown): Promise<void> {
  if (!ledger.tryLock()) return;
  try {
    drainMain();
    if (ledger.load(Word.progress) === progress) await act();
  } finally {
    ledger.unlock();
  }
}

export function isUnanswered(slot: RequestSlot): boolean {
  return slot.state === WAITING || slot.state === SEALED;
}

/** Node can shut a descriptor down only through a socket, which is then never closed: the descriptor is not ours. */
function shutDown(fd: number): Promise<unknown> {
  return new Promise((resolve) => {
    const socket = new Socket({ fd, readable: true, writable: true, allowHalfOpen: true, manualStart: true } as never);
    socket.destroy = () => socket;
    socket.unref().end(() => resolve(undefined));
    setTimeout(resolve, 100);
  });
}

/** Writes the response to each plaintext client, and hangs up on each TLS or HTTP/2 one. */
export async function answer(
  slots: RequestSlot[],
  onAnswer?: (slot: RequestSlot, isPlain: boolean) => void,
): Promise<void> {
  // The stall can end at any moment, so a state is read only once.
  const claims = slots.map((slot) => ({ slot, state: slot.claim() })).filter(({ state }) => state !== undefined);
  if (claims.length === 0) return;
  // First, or after a crash the primary would answer them again.
  tellPrimary({ type: 'answered', tickets: claims.map(({ slot }) => slot.ticket) });
  const sealed = new Set<number>();
  for (const { slot, state } of claims) {
    onAnswer?.(slot, state === WAITING);
    try {
      if (state === SEALED) sealed.add(slot.fd);
      else writeSync(slot.fd, toBytes(profileOf(slot).response, slot.label.startsWith('HEAD ')));
    } catch {
      // The client has left.
    }
  }
  tellMain({ type: 'answered', slots: claims.map(({ slot }) => slot.index) });
  ledger.add(Value.answered, claims.length);
  await Promise.allSettled([...sealed].map(shutDown));
}

/** Tells the primary of the stall, and what to do with each connection if the worker dies in it. */
export function announce(elapsed: number, left: number): void {
  const epoch = ledger.load(Word.epoch) + 1;
  ledger.store(Word.epoch, epoch);
  const snapshot = takeSnapshot(ledger, profiles);
  tellPrimary({ type: 'stalled', epoch, snapshot, elapsed, left: left === Infinity ? null : left });
}

/** Whether the main thread is certain to reach a checkpoint before it reads any socket. */
export function isFenced(): boolean {
  return ledger.load(Word.running) !== 0 || ledger.load(Word.fenced) !== 0;
}

/** Gives the idle connections back to the primary. The main thread drops them at its checkpoint, unread. */
export function moveIdle(): void {
  if (!isFenced()) return;
  const idle = ledger.connections.slots.filter((slot) => slot.state === IDLE);
  for (const slot of idle) slot.state = MOVED;
  tellMain({ type: 'moved', slots: idle.map((slot) => slot.index) });
  tellPrimary({ type: 'released', tickets: idle.map((slot) => slot.ticket), toBalance: false });
}
