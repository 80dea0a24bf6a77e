import { expect, test } from 'vitest';
import { runJob } from '../../packages/core/src/main/deadline/job.ts';
import { Runtime } from '../../packages/core/src/main/runtime.ts';
import { DeadlineExceededError } from '../../packages/core/src/shared/error.ts';
import { NO_COUNTS } from '../../packages/core/src/shared/ledger.ts';

test('two runtimes in one process share no state', async () => {
  const [one, other] = [new Runtime({}), new Runtime({})];
  const logger = { error() {}, warn() {}, info() {} };
  const whileRunning = [];
  const job = runJob(one, one.policy(10, { logger }), () => {
    for (const { ledger, watches, entries } of [one, other])
      whileRunning.push([ledger.open, watches.bySlot.length, entries.current !== undefined]);
    return new Promise(() => {});
  });

  await expect(job).rejects.toBeInstanceOf(DeadlineExceededError);
  expect(whileRunning).toEqual([
    [1, 1, true],
    [0, 0, false],
  ]);
  expect(one.ledger.counters()).toEqual({ ...NO_COUNTS, timedOut: 1 });
  expect(other.ledger.counters()).toEqual(NO_COUNTS);
  expect(other.ledger.progress).toBe(0);
  expect(other.reporter.defaultLogger).toBeUndefined();
});
