// The numbers by which slots name their profiles. An app may call `deadline()` for each request, so they are reused.
import type { Profile } from '../shared/snapshot.ts';
import { profiles, tellSentinel } from './sentinel-link.ts';
import { ledger } from './state.ts';

/** The table grows by this much at a time, and only while open requests use most of it. */
const ROOM = 256;

interface Entry {
  /** Undefined once the number has been taken back. */
  id: number | undefined;
}

const entries = new Map<string, Entry>();
const free: number[] = [];
let size = 0;

function makeRoom(): void {
  const used = new Set(ledger.requests.used().map((slot) => slot.profile));
  for (const [key, entry] of entries) {
    if (entry.id === undefined || used.has(entry.id)) continue;
    free.push(entry.id);
    entry.id = undefined;
    entries.delete(key);
  }
  while (free.length < ROOM) free.push(size++);
}

function entryOf(profile: Profile): Entry {
  const key = JSON.stringify(profile);
  let entry = entries.get(key);
  if (!entry) {
    if (free.length === 0) makeRoom();
    const id = free.shift() as number;
    entry = { id };
    entries.set(key, entry);
    profiles[id] = profile;
    tellSentinel({ type: 'profile', id, profile });
  }
  return entry;
}

/** A profile, with a number that is good for as long as a slot in use holds it. Equal profiles share one. */
export class NumberedProfile {
  readonly #profile: Profile;
  #entry: Entry | undefined;

  constructor(profile: Profile) {
    this.#profile = profile;
    // `slow` also applies to stalls before the first request, so the sentinel learns the app's first profiles at once.
    if (profiles.length < ROOM) this.#entry = entryOf(profile);
  }

  get id(): number {
    if (this.#entry?.id === undefined) this.#entry = entryOf(this.#profile);
    return this.#entry.id as number;
  }
}
