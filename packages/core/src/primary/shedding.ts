import type { Command, ShedMode } from '../shared/protocol.ts';

interface Conviction {
  readonly key: string;
  readonly worker: number;
  readonly until: number;
  isReplaced: boolean;
}

/** Which requests the workers refuse after a hang. A function of its inputs and time only. */
export class Shedding {
  readonly #mode: ShedMode;
  #convictions: Conviction[] = [];

  constructor(mode: ShedMode) {
    this.#mode = mode;
  }

  get command(): Command & { type: 'shed' } {
    const all = this.#mode === 'all' && this.#convictions.some(({ isReplaced }) => !isReplaced);
    return { type: 'shed', all, keys: [...new Set(this.#convictions.map(({ key }) => key))] };
  }

  convict(key: string, worker: number, until: number): void {
    if (this.#mode !== 'none') this.#convictions.push({ key, worker, until, isReplaced: false });
  }

  /** Ends the convictions whose worker is replaced and whose time is up. True if anything changed. */
  update(time: number, isReplaced: (worker: number) => boolean): boolean {
    let hasChanged = false;
    this.#convictions = this.#convictions.filter((conviction) => {
      const before = conviction.isReplaced;
      conviction.isReplaced ||= isReplaced(conviction.worker);
      const stands = !conviction.isReplaced || time < conviction.until;
      hasChanged ||= !stands || before !== conviction.isReplaced;
      return stands;
    });
    return hasChanged;
  }
}
