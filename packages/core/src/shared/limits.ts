/** Past its deadline, a request may still compute for this long: slow I/O and then a little CPU is not a hang. */
export const LEAST_STALL = 250;

/** How long past a limit the main thread has to answer, before the sentinel does it. */
export const GRACE = 100;

/** A probe that has waited this long is behind native code. */
export const NATIVE_AFTER = 50;

/** Time enough for code that is about to finish, or for one more probe. */
export const MOMENT = 10;

export const DEFAULT_HANG_TIMEOUT = 30_000;

/** Which of a request's code is running. A relapse is tick starvation that has gone on after its interrupt. */
export const Role = { handler: 0, errorHandler: 1, relapse: 2 } as const;

/** A request's hold on the loop, and the limits to it. */
export interface Holding {
  /** When it began to hold the loop. */
  since: number;
  /** When the deadline passes; Infinity once the clock has stopped. */
  due: number;
  /** The longest stall allowed. */
  block: number;
  role: (typeof Role)[keyof typeof Role];
}
