// Finds the row in which a method and a route are counted. There are only so many, whatever clients send.
import { JOB } from '../../shared/events.ts';
import { MOST_ROWS, NO_ROUTE, NOWHERE, OVERFLOW, type RouteName } from '../../shared/figures.ts';
import type { Ledger } from '../../shared/ledger.ts';
import type { RowSlot } from '../../shared/slots.ts';

/** HTTP/2 lets a client make up a method, so any other is counted as the last. */
const METHODS = ['GET', 'POST', 'PUT', 'DELETE', 'PATCH', 'HEAD', 'OPTIONS', JOB, 'OTHER'];
/** A pattern that was worked out ahead of the router can hold a part of the path, so few may come that way. */
const MOST_GUESSES = 50;

export class Rows {
  readonly #ledger: Ledger;
  /** By pattern, and then by the method's index. */
  readonly #known = new Map<string, (RowSlot | undefined)[]>();
  #overflow: RowSlot | undefined;
  #size = 0;
  #guesses = 0;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
    // The first row is for what belongs to no watch.
    this.#take(NOWHERE);
  }

  of(method: string, route: string = NO_ROUTE): RowSlot {
    const found = method === 'GET' ? 0 : METHODS.indexOf(method);
    const index = found < 0 ? METHODS.length - 1 : found;
    return this.#known.get(route)?.[index] ?? this.#add(index, route);
  }

  /** For a request that has not reached its route. */
  guess(method: string, route: string | undefined): RowSlot {
    const isAllowed = route === undefined || this.#known.has(route) || this.#guesses++ < MOST_GUESSES;
    return this.of(method, isAllowed ? route : NO_ROUTE);
  }

  #add(index: number, route: string): RowSlot {
    if (this.#size >= MOST_ROWS) {
      this.#overflow ??= this.#take(OVERFLOW);
      return this.#overflow;
    }
    const byMethod = this.#known.get(route) ?? [];
    this.#known.set(route, byMethod);
    byMethod[index] = this.#take({ method: METHODS[index] as string, route });
    return byMethod[index];
  }

  #take(name: RouteName): RowSlot {
    const slot = this.#ledger.rows.take();
    slot.open(name);
    this.#size++;
    return slot;
  }
}
