// The recipes that release a lock or a transaction after an interrupt. Each careless version is the control.
import { afterAll, describe, expect, test } from 'vitest';
import { fixture, run, times } from './support/harness.mjs';
import { sharedPostgres } from './support/postgres.mjs';

const EXCEEDED = 'ERR_DEADLINE_EXCEEDED';
const LOCK_NOT_AVAILABLE = '55P03';

const result = (args, env) => run([fixture('recipes.mjs'), ...args], { env }).notes.seen({ event: 'result' });

describe('examples/lock.mjs', () => {
  test.each([
    ['withLock', false],
    ['runExclusive', true],
  ])('after a hang under %s, locked is %s', async (version, isLocked) => {
    expect(await result(['hang-under-lock', version])).toMatchObject({
      before: 'done',
      outcome: EXCEEDED,
      hangs: 1,
      isLocked,
    });
  });

  test.each([
    ['withLock', false, 0],
    ['listenerOnly', true, 1],
  ])('after an abort while %s waits for the lock, locked is %s', async (version, isLocked, hangs) => {
    expect(await result(['abort-during-acquire', version])).toMatchObject({ outcome: EXCEEDED, hangs, isLocked });
  });

  describe.each(['hang-after-release', 'hang-beside-acquire'])('%s, while the lock changes hands', (scenario) => {
    test.each([
      ['withLock', false],
      ['listenerOnly', true],
    ])('with %s, locked is %s', async (version, isLocked) => {
      expect(await result([scenario, version])).toMatchObject({ outcome: EXCEEDED, hangs: 1, isLocked });
    });
  });
});

describe('examples/transaction.mjs', () => {
  const postgres = sharedPostgres(afterAll);

  test('each interrupt rolls back, and frees the lock and the connection', async (context) => {
    // More rounds than the pool has connections, so a leak would exhaust it.
    const rounds = 3;
    expect(await result(['hang-in-transaction', 'transaction', rounds], (await postgres(context)).env)).toMatchObject({
      hangs: rounds,
      outcomes: times(rounds, () => [EXCEEDED, 'done']).flat(),
      stored: times(rounds, () => 'next'),
    });
  });

  test('a hang just after a commit does not lose the connection on its way to the next user', async (context) => {
    const { outcomes } = await result(['hang-after-commit', 'transaction'], (await postgres(context)).env);
    expect(outcomes).toEqual([EXCEEDED, 'done']);
  });

  test('a transaction that is released only in `finally` keeps its lock', async (context) => {
    expect(await result(['hang-in-transaction', 'finallyOnly', 1], (await postgres(context)).env)).toMatchObject({
      outcomes: [EXCEEDED, LOCK_NOT_AVAILABLE],
      stored: [],
    });
  });
});
