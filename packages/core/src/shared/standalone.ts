/** Set in a process that was restarted for a hang during start-up, so that a second such hang ends the loop. */
export const EARLY_HANG_ENV = 'STALLGUARD_EARLY_HANG';

/** Carries the event of a hang to the process that replaces this one, which publishes it. */
export const KILL_ENV = 'STALLGUARD_KILL';

/** What the sentinel must know of a standalone process, to end it and to start it again. */
export interface StandaloneInfo {
  hangTimeout: number;
  /** Some deadline has set `exit`. */
  exits: boolean;
  /** False once a deadline has set `shed: 'none'`. */
  sheds: boolean;
  /** What the process before this one had learnt of hangs, as JSON. */
  breakers: string | undefined;
  /** Infinity while no server listens. */
  listeningSince: number;
  /** Its Unix sockets, whose files would keep the next process from listening. */
  socketFiles: string[];
  /** Why it must not be run again. */
  obstacle: string | undefined;
  followsEarlyHang: boolean;
  /** How it was started. */
  launch: { args: string[]; env: Record<string, string | undefined> };
}
