// A PostgreSQL transaction that is released even when an interrupt skips its `finally`. Only code under
// `interrupt: true` needs this: by default the process ends, and its connections close with it.
import { currentDeadline } from 'stallguard';

export async function transaction(pool, work) {
  const signal = currentDeadline()?.signal;
  const client = await pool.connect();
  let isReleased = false;
  // With `true`, pg closes the connection, and PostgreSQL rolls back and frees the locks.
  const release = (destroy) => {
    if (!isReleased) client.release(destroy);
    isReleased = true;
  };
  const onAbort = () => release(true);
  signal?.addEventListener('abort', onAbort);
  try {
    signal?.throwIfAborted();
    await client.query('BEGIN');
    const result = await work(client);
    await client.query('COMMIT');
    release(false);
    return result;
  } finally {
    signal?.removeEventListener('abort', onAbort);
    release(true);
  }
}
