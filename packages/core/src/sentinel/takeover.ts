// What the sentinel does to a blocked thread's requests and connections. All of it happens under the ledger's lock.
import { writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { Value, Word } from '../shared/ledger.ts';
import { toBytes, withHeaders } from '../shared/response.ts';
import { ENCRYPTED, IDLE, MOVED, type RequestSlot, SEALED, WAITING } from '../shared/slots.ts';
import { takeSnapshot } from '../shared/snapshot.ts';
import type { StallEvidence } from './evidence.ts';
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

/** Node can shut a descriptor down only through a socket, which is then never closed: the descriptor is not ours. */
function shutDown(fd: number): Promise<unknown> {
  return new Promise((resolve) => {
    const socket = new Socket({ fd, readable: true, writable: true, allowHalfOpen: true, manualStart: true } as never);
    socket.destroy = () => socket;
    socket.unref().end(() => resolve(undefined));
    setTimeout(resolve, 100);
  });
}

/** How long a probe has to write the answers that only it can encrypt. */
const PROBE_PATIENCE = 50;

export interface Answered {
  slot: RequestSlot;
  /** False where the connection could only be closed. */
  hasResponse: boolean;
}

/** Writes the response to each HTTP/1 client where that is possible, and hangs up on the rest. */
export async function answer(slots: RequestSlot[], evidence: StallEvidence): Promise<Answered[]> {
  // The stall can end at any moment, so a state is read only once.
  const claims = slots.map((slot) => ({ slot, state: slot.claim() })).filter(({ state }) => state !== undefined);
  if (claims.length === 0) return [];
  const slotsIn = (wanted: number): RequestSlot[] =>
    claims.flatMap(({ slot, state }) => (state === wanted ? slot : []));
  const bytesFor = (slot: RequestSlot): Buffer =>
    toBytes(withHeaders(profileOf(slot).response, evidence.headers?.get(slot.index)), slot.label.startsWith('HEAD '));
  // First, or after a crash the primary would answer them again.
  tellPrimary({ type: 'answered', tickets: claims.map(({ slot }) => slot.ticket) });
  for (const slot of slotsIn(WAITING)) {
    try {
      writeSync(slot.fd, bytesFor(slot));
    } catch {
      // The client has left.
    }
  }
  const answers = slotsIn(ENCRYPTED).map((slot): [number, string] => [slot.index, bytesFor(slot).toString('latin1')]);
  const isEncrypted = answers.length > 0 && (await evidence.ask({ answers }, PROBE_PATIENCE));
  tellMain({ type: 'answered', slots: claims.map(({ slot }) => slot.index) });
  ledger.add(Value.answered, claims.length);
  await Promise.allSettled([...new Set([...slotsIn(ENCRYPTED), ...slotsIn(SEALED)].map(({ fd }) => fd))].map(shutDown));
  return claims.map(({ slot, state }) => ({
    slot,
    hasResponse: state === WAITING || (state === ENCRYPTED && isEncrypted),
  }));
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
