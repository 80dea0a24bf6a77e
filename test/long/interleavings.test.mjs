import { expect, test } from 'vitest';
import { loadOwnership } from '../unit/simulation/ownership.mjs';
import { simulate } from '../unit/simulation/world.mjs';

test('none of 25,000 interleavings breaks a promise', { timeout: 600_000 }, async () => {
  const { source } = await loadOwnership();
  for (let seed = 0; seed < 25_000; seed++) expect(() => simulate(source, seed)).not.toThrow();
});
