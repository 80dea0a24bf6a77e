// A lock that is released even when an interrupt skips its `finally`. Only code under `interrupt: true` needs this:
//
//     app.post('/total', deadline('1s', { interrupt: true }), async (req, res) => {
//       res.json(await withLock(mutex, () => compute(req.body)));
//     });
//
// `work` must be synchronous: the signal also aborts when a request waits too long, and its code then runs on. And the
// next holder sees whatever `work` left half done, so it should change nothing until its last step.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { currentDeadline } from 'stallguard';

export async function withLock(mutex, work) {
  const signal = currentDeadline()?.signal;
  // An interrupt discards the promise continuations queued behind the hang, and one of them could be carrying the lock
  // to its next holder. So the lock changes hands only in a turn of its own.
  await nextTurn();
  const unlock = await mutex.acquire();
  // async-mutex ignores a second call of `unlock`.
  const release = () => setImmediate(unlock);
  signal?.addEventListener('abort', release);
  try {
    // A signal aborts once. If it did so during the wait, nothing would release the lock after an interrupt.
    signal?.throwIfAborted();
    const result = work();
    if (typeof result?.then === 'function') throw new TypeError('withLock() takes only synchronous work');
    return result;
  } finally {
    signal?.removeEventListener('abort', release);
    release();
  }
}
