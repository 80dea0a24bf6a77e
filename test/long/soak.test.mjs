import { expect, test } from 'vitest';
import { inRepo, run } from '../support/harness.mjs';

test('a short soak stops every kind of hang twice, and finds no fault', async () => {
  const soak = run([inRepo('scripts/soak.mjs'), '--interrupts', 50]);
  expect((await soak.exited).code, JSON.stringify(soak.logs.all)).toBe(0);
  expect(soak.notes.all.at(-1)).toMatchObject({ interrupts: 50, faults: [] });
});
