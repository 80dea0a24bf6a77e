// A PostgreSQL transaction that is released even when an interrupt skips its `finally`. Only code under
// `interrupt: true` needs this: by default the process ends, and its connections close with it.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { currentDeadline } from 'stallguard';

export async function transaction(pool, work) {
  const signal = currentDeadline()?.signal;
  // An interrupt discards the promise continuations queued behind the hang, and one of them could be carrying a
  // connection to its next user. So a connection changes hands only in a turn of its own.
  await nextTurn();
  const client = await pool.connect();
  let isReleased = false;
  // With `true`, pg closes the connection, and PostgreSQL rolls back and frees the locks.
  const release = (destroy) => {
    if (!isReleased) setImmediate(() => client.release(destroy));
    isReleased = true;
  };
  const onAbort = () => release(true);
  signal?.addEventListener('abort', onAbort);
  try {
    signal?.throwIfAborted();
    await client.query('BEGIN');
    const result = await work(client);
    signal?.throwIfAborted();
    // An abort from here on may come too late to roll back.
    await client.query('COMMIT');
    release(false);
    return result;
  } finally {
    signal?.removeEventListener('abort', onAbort);
    release(true);
  }
}
