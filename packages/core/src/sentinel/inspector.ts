import type { Debugger, Runtime, Session } from 'node:inspector';
import { loadInspector } from '../node/scope.ts';
import type { Ledger } from '../shared/ledger.ts';
import { type Frame, PROBE, type ProbeOrder } from '../shared/probe.ts';

const DEBUGGER_TIMEOUT = 1000;
const THE_PROBE = `globalThis[Symbol.for('${PROBE}')]`;
/** The variables of these scopes are the whole module's, and say nothing of one call. */
const SHARED_SCOPES = ['global', 'module', 'script'];

const callOf = (order: ProbeOrder): Runtime.EvaluateParameterType => ({
  expression: `${THE_PROBE}.run(${JSON.stringify(order)})`,
  silent: true,
});

function scopesOf(frames: Debugger.CallFrame[]): Runtime.CallArgument[] {
  const scopes = frames.flatMap(({ scopeChain }) => scopeChain.filter(({ type }) => !SHARED_SCOPES.includes(type)));
  return scopes.map(({ object: { objectId } }) => ({ objectId }));
}

/** The sentinel's way onto the blocked thread. */
export class Inspector {
  readonly #ledger: Ledger;
  #sessions = 0;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  /** The probe runs at the main thread's next function call or loop turn, and answers with a sighting. */
  sendProbe(order: ProbeOrder): void {
    void this.#withSession((session, done) => {
      session.post('Runtime.evaluate', callOf(order));
      done();
    });
  }

  /** Sends a probe and waits for its outcome. Resolves with frames if it landed on a stack too full to run it. */
  probeForOverflow(order: ProbeOrder): Promise<Frame[] | undefined> {
    return this.#withSession((session, done) =>
      session.post('Runtime.evaluate', callOf(order), (_error, reply) => {
        const { className, description = '' } = reply?.result ?? {};
        if (className !== 'RangeError') return done();
        const calls = [...description.matchAll(/^ +at (?:(.+) \()?(.+):(\d+):(\d+)\)?$/gm)];
        done(
          calls.map(([, name = '', file = '', line, column]) => ({
            name,
            file,
            line: Number(line),
            column: Number(column),
          })),
        );
      }),
    );
  }

  /** A session that enables the debugger is told of a pause in progress. Leaving resumes nothing that another holds. */
  isPaused(): Promise<boolean | undefined> {
    return this.#withSession((session, done) => {
      session.on('Debugger.paused', () => done(true));
      session.post('Debugger.enable', () => done(false));
      setTimeout(done, DEBUGGER_TIMEOUT);
    });
  }

  /**
   * The slot of the one request that the running functions have in their variables. It takes the debugger, which is slow
   * to start and slows the app for good, so it is only for a process that is about to end.
   */
  findSlotInScopes(): Promise<number | undefined> {
    return this.#withSession((session, done) => {
      session.once('Debugger.paused', ({ params }) => {
        const scopes = scopesOf(params.callFrames);
        const functionDeclaration = `(...scopes) => ${THE_PROBE}.slotIn(scopes)`;
        const call: Runtime.CallFunctionOnParameterType = {
          functionDeclaration,
          objectId: scopes[0]?.objectId,
          arguments: scopes,
          silent: true,
        };
        session.post('Runtime.callFunctionOn', call, (_error, reply) => done(reply?.result.value));
      });
      session.post('Debugger.enable');
      session.post('Debugger.pause');
      setTimeout(done, DEBUGGER_TIMEOUT);
    });
  }

  /** Connects until `use` calls `done`, and no longer, because Node complains at exit of a session that is connected. */
  #withSession<T>(use: (session: Session, done: (result?: T) => void) => void): Promise<T | undefined> {
    return new Promise((resolve) => {
      let session: Session | undefined;
      let isDone = false;
      const done = (result?: T): void => {
        if (isDone) return;
        isDone = true;
        session?.disconnect();
        if (--this.#sessions === 0) this.#ledger.endInspecting();
        resolve(result);
      };
      this.#sessions++;
      if (!this.#ledger.beginInspecting()) return done();
      session = new (loadInspector().Session)();
      session.connectToMainThread();
      use(session, done);
    });
  }
}
