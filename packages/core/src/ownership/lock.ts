// The states of the ledger's lock. The sentinel locks and then reads a slot; the main thread writes a slot and then
// reads the lock. So either the sentinel sees the new state, or the main thread sees the lock and learns what was done.

export const UNLOCKED = 0;
export const SENTINEL_HOLDS = 1;
/** The sentinel has let go, and the main thread has not yet caught up. */
export const TOUCHED = 2;

/** How many connections may be on their way to one worker. A recall skips more tickets than this. */
export const MOST_IN_FLIGHT = 32;
