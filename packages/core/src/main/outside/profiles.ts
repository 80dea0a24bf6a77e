// The numbers by which slots name their profiles. An app may call `deadline()` for each request, so they are reused.
import type { Ledger } from '../../shared/ledger.ts';
import type { Profile } from '../../shared/profile.ts';
import type { SentinelLink } from './sentinel-link.ts';

/** The table grows by this much at a time, and only while open requests use most of it. */
const ROOM = 256;

interface Numbering {
  /** Undefined once the number has been taken back. */
  id: number | undefined;
}

export class Profiles {
  /** By number. */
  readonly all: Profile[] = [];
  readonly #ledger: Ledger;
  readonly #sentinel: SentinelLink;
  readonly #numberings = new Map<string, Numbering>();
  readonly #free: number[] = [];
  #size = 0;

  constructor(ledger: Ledger, sentinel: SentinelLink) {
    this.#ledger = ledger;
    this.#sentinel = sentinel;
  }

  numberingOf(profile: Profile): Numbering {
    const key = JSON.stringify(profile);
    let numbering = this.#numberings.get(key);
    if (!numbering) {
      if (this.#free.length === 0) this.#makeRoom();
      const id = this.#free.shift() as number;
      numbering = { id };
      this.#numberings.set(key, numbering);
      this.all[id] = profile;
      this.#sentinel.tell({ type: 'profile', id, profile });
    }
    return numbering;
  }

  /** For a sentinel that has just started. */
  tellAll(): void {
    for (const [id, profile] of this.all.entries()) this.#sentinel.tell({ type: 'profile', id, profile });
  }

  #makeRoom(): void {
    const used = new Set(this.#ledger.requests.used().map((slot) => slot.profile));
    for (const [key, numbering] of this.#numberings) {
      if (numbering.id === undefined || used.has(numbering.id)) continue;
      this.#free.push(numbering.id);
      numbering.id = undefined;
      this.#numberings.delete(key);
    }
    while (this.#free.length < ROOM) this.#free.push(this.#size++);
  }
}

/** A profile, with a number that is good for as long as a slot in use holds it. Equal profiles share one. */
export class NumberedProfile {
  readonly #profiles: Profiles;
  readonly #profile: Profile;
  #numbering: Numbering | undefined;

  constructor(profiles: Profiles, profile: Profile) {
    this.#profiles = profiles;
    this.#profile = profile;
    // `slow` also applies to stalls before the first request, so the sentinel learns the app's first profiles at once.
    if (profiles.all.length < ROOM) this.#numbering = profiles.numberingOf(profile);
  }

  get id(): number {
    if (this.#numbering?.id === undefined) this.#numbering = this.#profiles.numberingOf(this.#profile);
    return this.#numbering.id as number;
  }
}
