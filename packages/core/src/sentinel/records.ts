// Passes the records of finished stalls to the primary. Only the main thread can map one to the source, and it may hang
// first, so each is kept here until it comes back.
import type { StallRecord } from '../shared/stall-record.ts';
import type { Parts } from './parts.ts';

type Links = Pick<Parts, 'main' | 'primary'>;

export class Records {
  readonly unmapped: Map<number, StallRecord> = new Map();
  readonly #links: Links;
  #lastId = 0;

  constructor(links: Links) {
    this.#links = links;
  }

  send(record: StallRecord): void {
    this.#links.primary.tell({ type: 'stall-record', record });
  }

  sendWhenMapped(record: StallRecord): void {
    const id = ++this.#lastId;
    this.unmapped.set(id, record);
    this.#links.main.tell({ type: 'stall-record', id, record });
  }

  mapped(id: number, record: StallRecord): void {
    if (this.unmapped.delete(id)) this.send(record);
  }

  /** At a kill in native code, a line of the built file is all that can be had. */
  sendUnmapped(): void {
    for (const [id, record] of this.unmapped) this.mapped(id, record);
  }
}
