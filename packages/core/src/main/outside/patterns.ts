// The numbers by which slots name the patterns of their routes.
import type { SentinelLink } from './sentinel-link.ts';

/** Patterns come from the app, so only one that makes routes without end gets this far. */
const MOST_PATTERNS = 4096;

export class Patterns {
  /** By number. */
  readonly all: string[] = [];
  readonly #sentinel: SentinelLink;
  readonly #ids = new Map<string, number>();

  constructor(sentinel: SentinelLink) {
    this.#sentinel = sentinel;
  }

  /** -1 for none. */
  idOf(pattern: string | undefined): number {
    if (pattern === undefined) return -1;
    const known = this.#ids.get(pattern);
    if (known !== undefined || this.all.length >= MOST_PATTERNS) return known ?? -1;
    const id = this.all.push(pattern) - 1;
    this.#ids.set(pattern, id);
    this.#sentinel.tell({ type: 'pattern', id, pattern });
    return id;
  }
}
