// A socket keeps the context of whoever opened it, and a pool then uses it for everyone. So it gets nobody's.
import type { ClientRequest } from 'node:http';
import { aroundConnect, onClientRequest } from '../../node/sockets.ts';
import { type Scope, SHARED, scopes } from './context.ts';

/** An `http.request` has one caller, whose scope also applies to the errors and timeouts that its socket reports. */
function keepCallersScope(request: ClientRequest): void {
  const scope = scopes.getStore();
  if (!scope?.owner) return;
  const { emit } = request;
  const emitInScope: typeof emit = (...args: Parameters<typeof emit>) =>
    // After an upgrade the socket is anyone's.
    scopes.getStore() === SHARED && args[0] !== 'upgrade' && args[0] !== 'connect'
      ? scopes.run(scope, () => emit.apply(request, args))
      : emit.apply(request, args);
  request.emit = emitInScope;
}

export class SharedSockets {
  /** The scopes of those who are opening a socket right now, outermost first. */
  readonly #openers: (Scope | undefined)[] = [];

  /** For code that Node calls as a socket is opened: the scope of whoever is opening it. */
  get opener(): Scope | undefined {
    return this.#openers.length > 0 ? this.#openers[0] : scopes.getStore();
  }

  install(): void {
    aroundConnect((open) => {
      this.#openers.push(scopes.getStore());
      try {
        return scopes.run(SHARED, open);
      } finally {
        this.#openers.pop();
      }
    });
    onClientRequest(keepCallersScope);
  }
}
