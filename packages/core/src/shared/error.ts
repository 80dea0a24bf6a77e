const BRAND = Symbol.for('stallguard.DeadlineExceededError');

/** Given to the app's error handler, and as the reason of the aborted signal, when a limit has passed. */
export class DeadlineExceededError extends Error {
  override readonly name = 'DeadlineExceededError';
  readonly code = 'ERR_DEADLINE_EXCEEDED';
  readonly status = 503;
  readonly statusCode = 503;
  /** As in `http-errors`: the message is safe to show. NestJS takes the status only from an error that has this. */
  declare expose: boolean;

  constructor() {
    super('Deadline Exceeded');
    // The frames would be ours, not the app's. An interrupt adds those of the code that it stopped.
    this.stack = `${this.name}: ${this.message}`;
    Object.defineProperties(this, { [BRAND]: { value: true }, expose: { value: true, writable: true } });
  }

  /** The ESM and CJS builds each have a copy of this class, and `instanceof` must accept both. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}
