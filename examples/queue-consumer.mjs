// node examples/queue-consumer.mjs. One poisoned message does not stop the queue.
import { DeadlineExceededError, runWithDeadline } from 'stallguard';

const messages = ['first', `${'a'.repeat(50)}!`, 'last'];

for (const message of messages) {
  try {
    const validate = () => /^([a-z]+)+$/.test(message);
    // The job changes nothing that others share, so it is safe to stop midway. Otherwise a hang ends the process.
    const isValid = await runWithDeadline('200ms', validate, { interrupt: true });
    console.log(`${message}: ${isValid ? 'valid' : 'invalid'}`);
  } catch (error) {
    if (!(error instanceof DeadlineExceededError)) throw error;
    console.log(`${message}: sent to the dead-letter queue`);
  }
}
