import type { Reporter } from './reporter.ts';

/** The callers of `reload()` that wait for its outcome. */
export class Reloads {
  readonly #waiting: { resolve(): void; reject(error: Error): void }[] = [];
  readonly #reporter: Reporter;

  constructor(reporter: Reporter) {
    this.#reporter = reporter;
  }

  outcome(): Promise<void> {
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  succeeded(): void {
    for (const { resolve } of this.#waiting.splice(0)) resolve();
    this.#reporter.notice('reloaded');
  }

  failed(cause: string): void {
    this.#reject(cause);
    this.#reporter.notice(`the reload failed, and the old workers serve on: ${cause}`);
  }

  abandoned(): void {
    this.#reject('the supervisor is stopping');
  }

  #reject(cause: string): void {
    const error = Object.assign(new Error(`stallguard: the reload failed: ${cause}`), {
      code: 'ERR_STALLGUARD_RELOAD',
    });
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }
}
