// The numbers by which slots name their profiles. An app may call `deadline()` for each request, so they are reused.
import type { Ledger } from '../../shared/ledger.ts';
import type { Profile } from '../../shared/profile.ts';
import type { SentinelLink } from './sentinel-link.ts';

/** The table grows by this much at a time, and only while open requests use most of it. */
const ROOM = 256;

interface Entry {
  /** Undefined once the number has been taken back. */
  id: number | undefined;
}

export class Profiles {
  /** By number. */
  readonly all: Profile[] = [];
  readonly #ledger: Ledger;
  readonly #sentinel: SentinelLink;
  readonly #entries = new Map<string, Entry>();
  readonly #free: number[] = [];
  #size = 0;

  constructor(ledger: Ledger, sentinel: SentinelLink) {
    this.#ledger = ledger;
    this.#sentinel = sentinel;
  }

  entryOf(profile: Profile): Entry {
    const key = JSON.stringify(profile);
    let entry = this.#entries.get(key);
    if (!entry) {
      if (this.#free.length === 0) this.#makeRoom();
      const id = this.#free.shift() as number;
      entry = { id };
      this.#entries.set(key, entry);
      this.all[id] = profile;
      this.#sentinel.tell({ type: 'profile', id, profile });
    }
    return entry;
  }

  /** For a sentinel that has just started. */
  tellAll(): void {
    for (const [id, profile] of this.all.entries()) this.#sentinel.tell({ type: 'profile', id, profile });
  }

  #makeRoom(): void {
    const used = new Set(this.#ledger.requests.used().map((slot) => slot.profile));
    for (const [key, entry] of this.#entries) {
      if (entry.id === undefined || used.has(entry.id)) continue;
      this.#free.push(entry.id);
      entry.id = undefined;
      this.#entries.delete(key);
    }
    while (this.#free.length < ROOM) this.#free.push(this.#size++);
  }
}

/** A profile, with a number that is good for as long as a slot in use holds it. Equal profiles share one. */
export class NumberedProfile {
  readonly #profiles: Profiles;
  readonly #profile: Profile;
  #entry: Entry | undefined;

  constructor(profiles: Profiles, profile: Profile) {
    this.#profiles = profiles;
    this.#profile = profile;
    // `slow` also applies to stalls before the first request, so the sentinel learns the app's first profiles at once.
    if (profiles.all.length < ROOM) this.#entry = profiles.entryOf(profile);
  }

  get id(): number {
    if (this.#entry?.id === undefined) this.#entry = this.#profiles.entryOf(this.#profile);
    return this.#entry.id as number;
  }
}
