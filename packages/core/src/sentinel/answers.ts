// Answers requests in place of a blocked thread. All of it happens under the ledger's lock.
import { Socket } from 'node:net';
import { type Claim, Takeover } from '../ownership/takeover.ts';
import { isHead, writeRaw } from '../shared/raw-answer.ts';
import { type PlainResponse, toBytes, withHeaders } from '../shared/response.ts';
import { ENCRYPTED, type RequestSlot, SEALED, SENTINEL, WAITING } from '../shared/slots.ts';
import type { StallEvidence } from './evidence.ts';
import { tellPrimary } from './primary-link.ts';
import { drainMain, ledger, profileOf, tellMain } from './state.ts';

export const takeover: Takeover = new Takeover(ledger, { tellMain, tellPrimary });

/** Runs `act` unless the loop has moved on since `progress`. Until it is done, the main thread waits at a checkpoint. */
export async function locked(progress: number, act: () => unknown): Promise<void> {
  try {
    if (!takeover.lock(progress)) return;
    drainMain();
    await act();
  } finally {
    takeover.unlock();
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
  /** Nothing where the connection could only be closed. */
  status: number | undefined;
}

/** Writes the response to each HTTP/1 client where that is possible, and hangs up on the rest. */
export async function answer(claims: Claim[], evidence: StallEvidence): Promise<Answered[]> {
  const slotsIn = (...states: number[]): RequestSlot[] =>
    claims.flatMap(({ slot, state }) => (states.includes(state) ? slot : []));
  const responseOf = (slot: RequestSlot): PlainResponse =>
    withHeaders(profileOf(slot).response, evidence.headers?.get(slot.index));
  writeRaw(slotsIn(WAITING), responseOf);
  const answers = slotsIn(ENCRYPTED).map((slot): [number, string] => [
    slot.index,
    toBytes(responseOf(slot), isHead(slot)).toString('latin1'),
  ]);
  const hasEncrypted = answers.length > 0 && (await evidence.ask({ answers }, PROBE_PATIENCE));
  for (const { slot } of claims) ledger.countTakenOver(slot, SENTINEL);
  await Promise.allSettled([...new Set(slotsIn(ENCRYPTED, SEALED).map(({ fd }) => fd))].map(shutDown));
  return claims.map(({ slot, state }) => ({
    slot,
    status: state === WAITING || (state === ENCRYPTED && hasEncrypted) ? profileOf(slot).response.status : undefined,
  }));
}
