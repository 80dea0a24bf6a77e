import type { Session } from 'node:inspector';
import { Word } from '../shared/ledger.ts';
import { PROBE } from '../shared/protocol.ts';
import { ledger } from './state.ts';

const PAUSE_CHECK_TIMEOUT = 1000;

/** Connects only for as long as `use` takes, because Node complains at exit of a session that is connected. */
async function withSession(use: (session: Session) => void | Promise<void>): Promise<void> {
  ledger.store(Word.inspecting, 1);
  if (ledger.load(Word.exiting) === 0) {
    const session = new (process.getBuiltinModule('node:inspector').Session)();
    session.connectToMainThread();
    const using = use(session);
    if (using) await using;
    session.disconnect();
  }
  ledger.release(Word.inspecting, 0);
}

/** The probe runs at the main thread's next function call or loop turn, and answers with a sighting. */
export function sendProbe(): void {
  void withSession((session) =>
    session.post('Runtime.evaluate', { expression: `globalThis[Symbol.for('${PROBE}')]()`, silent: true }),
  );
}

/** A session that enables the debugger is told of a pause in progress. Leaving resumes nothing that another holds. */
export async function isPaused(): Promise<boolean> {
  let paused = false;
  await withSession(
    (session) =>
      new Promise((resolve) => {
        session.on('Debugger.paused', () => {
          paused = true;
        });
        session.post('Debugger.enable', () => resolve());
        setTimeout(resolve, PAUSE_CHECK_TIMEOUT);
      }),
  );
  return paused;
}
