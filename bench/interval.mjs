// 95% intervals over launches. Two launches of one program differ by more than two turns of one launch do.

/** Student's t at 97.5%, by degrees of freedom from 1. The last stands for all after it. */
const T = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.2, 2.18, 2.16, 2.14, 2.13];

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The covariance of the two means, times t squared. */
function spread(a, b) {
  const [meanA, meanB] = [mean(a), mean(b)];
  const freedom = a.length - 1;
  const t = T[Math.min(freedom, T.length) - 1];
  return (t * t * mean(a.map((value, index) => (value - meanA) * (b[index] - meanB)))) / freedom;
}

export function meanOf(values) {
  const [value, half] = [mean(values), Math.sqrt(spread(values, values))];
  return { value, low: value - half, high: value + half };
}

/** Fieller's interval for a ratio of paired means. It has no bounds when the divisor cannot be told from zero. */
export function ratioOf(tops, bottoms) {
  const [top, bottom] = [mean(tops), mean(bottoms)];
  const a = bottom * bottom - spread(bottoms, bottoms);
  const b = top * bottom - spread(tops, bottoms);
  const c = top * top - spread(tops, tops);
  const root = a > 0 ? Math.sqrt(Math.max(0, b * b - a * c)) : Number.NaN;
  return { value: top / bottom, low: (b - root) / a, high: (b + root) / a };
}

export function show({ value, low, high }, digits = 2) {
  const range = Number.isFinite(low) ? `${low.toFixed(digits)} to ${high.toFixed(digits)}` : 'unresolved';
  return `${value.toFixed(digits)} (${range})`;
}
