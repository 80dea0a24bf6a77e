/** Past its deadline, a request may still compute for this long: slow I/O and then a little CPU is not a hang. */
export const LEAST_STALL = 250;

/** How long past a limit the main thread has to answer, before the sentinel does it. */
export const GRACE = 100;

/** A probe that has waited this long is behind native code. */
export const NATIVE_AFTER = 50;

export interface Limits {
  /** When the deadline passes; Infinity once the clock has stopped. */
  due: number;
  /** The longest stall allowed. */
  block: number;
}

/** When a request that has held the loop from `since` on becomes guilty. */
export function guiltyAt(since: number, { due, block }: Limits): number {
  return Math.min(since + block, Math.max(due, since + LEAST_STALL));
}
