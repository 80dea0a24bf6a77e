/** A queue whose `shift` takes constant time at any length, which an array's does not. */
export class Fifo<T> {
  #incoming: T[] = [];
  /** In reverse order. */
  #outgoing: T[] = [];

  get size(): number {
    return this.#incoming.length + this.#outgoing.length;
  }

  get first(): T | undefined {
    if (this.#outgoing.length === 0) [this.#outgoing, this.#incoming] = [this.#incoming.reverse(), this.#outgoing];
    return this.#outgoing.at(-1);
  }

  push(item: T): void {
    this.#incoming.push(item);
  }

  shift(): T | undefined {
    return this.first && this.#outgoing.pop();
  }
}
