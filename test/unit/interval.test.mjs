// The intervals that the benchmark prints.
import { expect, test } from 'vitest';
import { meanOf, ratioOf, show } from '../../bench/interval.mjs';
import { Random } from './simulation/threads.mjs';

test('about 95% of intervals hold the true mean and the true ratio', () => {
  const random = new Random(1);
  const noise = () => Array.from({ length: 12 }, () => random.below(1000) / 1000).reduce((a, b) => a + b) - 6;
  const launches = (mean) => Array.from({ length: 5 }, () => mean + noise());
  const shareHolding = (truth, measure) =>
    Array.from({ length: 2000 }, measure).filter(({ low, high }) => low <= truth && truth <= high).length / 2000;
  expect(shareHolding(3, () => meanOf(launches(3)))).toBeCloseTo(0.95, 1.4);
  expect(shareHolding(0.5, () => ratioOf(launches(5), launches(10)))).toBeCloseTo(0.95, 1.4);
});

test('a ratio whose divisor may be zero is unresolved', () => {
  expect(show(ratioOf([2, 2, 2], [3, -1, 1]))).toBe('2.00 (unresolved)');
});
