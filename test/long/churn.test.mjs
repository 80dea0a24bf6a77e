// Recycling and reloads under load.
import { expect, test } from 'vitest';
import { inRepo, run } from '../support/harness.mjs';

test.each([1, 4])('keep-alive clients that never retry lose nothing, with %i workers', async (workers) => {
  const churn = run([inRepo('scripts/churn.mjs'), '--workers', workers, '--requests', 5000, '--reloads', 2]);
  expect((await churn.exited).code, JSON.stringify(churn.logs.all)).toBe(0);
  expect(churn.notes.all.at(-1)).toMatchObject({ lost: 0, reloads: 2 });
});
