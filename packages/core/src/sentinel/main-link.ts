// The sentinel's port to the main thread, and what has come through it.
import type { MessagePort } from 'node:worker_threads';
import type { Ledger } from '../shared/ledger.ts';
import type { Profile } from '../shared/profile.ts';
import { drainPort, type FromSentinel, type ToSentinel } from '../shared/protocol.ts';
import type { StandaloneInfo } from '../shared/standalone.ts';

export class MainLink {
  /** Both by the numbers that slots have. */
  readonly patterns: string[] = [];
  readonly profiles: Profile[] = [];
  standalone: StandaloneInfo | undefined;
  readonly #port: MessagePort;
  readonly #ledger: Ledger;
  readonly #onMessage: (message: ToSentinel) => void;

  constructor(port: MessagePort, ledger: Ledger, onMessage: (message: ToSentinel) => void) {
    this.#port = port;
    this.#ledger = ledger;
    this.#onMessage = onMessage;
  }

  /** `wake` is not called for a message that is drained, since the sentinel is then awake. */
  listen(wake: () => void): void {
    this.#port.on('message', (message: ToSentinel) => {
      this.#receive(message);
      if (message.type === 'wake') wake();
    });
  }

  /** The main thread posts a page or a profile before it uses it, so after this every slot can be read. */
  drain(): void {
    drainPort(this.#port, this.#receive);
  }

  profileOf({ profile }: { profile: number }): Profile {
    // The main thread may have come back to life since the last look.
    if (profile >= this.profiles.length) this.drain();
    return this.profiles[profile] as Profile;
  }

  tell(message: FromSentinel): void {
    this.#port.postMessage(message);
  }

  readonly #receive = (message: ToSentinel): void => {
    if (message.type === 'page') this.#ledger[message.table].addPage(message.buffer);
    else if (message.type === 'profile') this.profiles[message.id] = message.profile;
    else if (message.type === 'pattern') this.patterns[message.id] = message.pattern;
    else if (message.type === 'standalone') this.standalone = message.info;
    this.#onMessage(message);
  };
}
