export interface Scheduled {
  wakeAt: number;
  /** Its place in the heap, or -1. */
  place: number;
}

/** A binary min-heap whose items know their place, so that removing one needs no search. */
export class Heap<T extends Scheduled> {
  readonly #items: T[] = [];

  get first(): T | undefined {
    return this.#items.length > 0 ? this.#items[0] : undefined;
  }

  /** Adds the item, or moves it after a change of `wakeAt`. */
  set(item: T): void {
    if (item.place < 0) item.place = this.#items.push(item) - 1;
    this.#sift(item, item.place);
  }

  delete(item: T): void {
    if (item.place < 0) return;
    const last = this.#items.pop() as T;
    if (last !== item) this.#sift(last, item.place);
    item.place = -1;
  }

  #sift(item: T, from: number): void {
    const items = this.#items;
    let at = from;
    for (;;) {
      let next = at > 0 ? (at - 1) >> 1 : 0;
      if (at === 0 || (items[next] as T).wakeAt <= item.wakeAt) {
        next = 2 * at + 1;
        if (next + 1 < items.length && (items[next + 1] as T).wakeAt < (items[next] as T).wakeAt) next++;
        if (next >= items.length || (items[next] as T).wakeAt >= item.wakeAt) break;
      }
      const other = items[next] as T;
      items[at] = other;
      other.place = at;
      at = next;
    }
    items[at] = item;
    item.place = at;
  }
}
