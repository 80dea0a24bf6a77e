// Answers requests in place of a blocked thread. All of it happens under the ledger's lock.
import { shutDown } from '../node/channel.ts';
import { type Claim, Takeover } from '../ownership/takeover.ts';
import { isHead, writeRaw } from '../shared/raw-answer.ts';
import { type PlainResponse, toBytes, withHeaders } from '../shared/response.ts';
import { ENCRYPTED, HTTP2, type RequestSlot, SENTINEL, WAITING } from '../shared/slots.ts';
import type { StallEvidence } from './evidence.ts';
import type { Parts } from './parts.ts';

/** How long a probe has to write the answers that only it can encrypt. Its thread may have to wait for a CPU. */
const PROBE_PATIENCE = 250;

type Links = Pick<Parts, 'ledger' | 'main' | 'primary'>;

export interface Answered {
  slot: RequestSlot;
  /** Nothing where the connection could only be closed. */
  status: number | undefined;
}

export class Answers {
  readonly takeover: Takeover;
  readonly #links: Links;

  constructor(links: Links) {
    this.#links = links;
    this.takeover = new Takeover(links.ledger, {
      tellMain: (message) => links.main.tell(message),
      tellPrimary: (message, connection) => links.primary.tell(message, connection),
    });
  }

  /** Runs `act` unless the loop has moved on since `progress`. Until it is done, the main thread waits at a checkpoint. */
  async locked(progress: number, act: () => unknown): Promise<void> {
    try {
      if (!this.takeover.lock(progress)) return;
      this.#links.main.drain();
      await act();
    } finally {
      this.takeover.unlock();
    }
  }

  /** Writes the response to each HTTP/1 client where that is possible, and hangs up on the rest. */
  async write(claims: Claim[], evidence: StallEvidence): Promise<Answered[]> {
    const { ledger, main } = this.#links;
    const slotsIn = (...states: number[]): RequestSlot[] =>
      claims.flatMap(({ slot, state }) => (states.includes(state) ? slot : []));
    const responseOf = (slot: RequestSlot): PlainResponse =>
      withHeaders(main.profileOf(slot).response, evidence.headers?.get(slot.index));
    writeRaw(slotsIn(WAITING), responseOf);
    const answers = slotsIn(ENCRYPTED).map((slot): [number, string] => [
      slot.index,
      toBytes(responseOf(slot), isHead(slot)).toString('latin1'),
    ]);
    const hasEncrypted = answers.length > 0 && (await evidence.ask({ answers }, PROBE_PATIENCE));
    for (const { slot } of claims) ledger.countTakenOver(slot, SENTINEL);
    await Promise.allSettled([...new Set(slotsIn(ENCRYPTED, HTTP2).map(({ fd }) => fd))].map(shutDown));
    return claims.map(({ slot, state }) => {
      const isAnswered = state === WAITING || (state === ENCRYPTED && hasEncrypted);
      return { slot, status: isAnswered ? main.profileOf(slot).response.status : undefined };
    });
  }
}
