// What is counted for each route.

/** The upper bounds of every histogram's buckets, in milliseconds. */
export const BOUNDS: readonly number[] = [
  5,
  10,
  25,
  50,
  100,
  250,
  500,
  1000,
  2500,
  5000,
  10_000,
  30_000,
  60_000,
  Infinity,
];

/** The route of requests that reached none, and of stalls that were no request's. */
export const NO_ROUTE = '(none)';
/** The route of whatever comes after {@link MOST_ROWS} others. */
export const OTHER_ROUTES = '(other)';
export const MOST_ROWS = 1000;

export const COUNTS = ['requests', 'timedOut', 'shed', 'observed'] as const;
/** Response times, of requests that the app answered and of the rest; stalls, that ended and that were stopped. */
export const HISTOGRAMS = ['answered', 'cutOff', 'ended', 'stopped'] as const;

export type Count = (typeof COUNTS)[number];

export interface Histogram {
  /** One for each of {@link BOUNDS}, and not cumulative. */
  buckets: number[];
  sum: number;
  max: number;
}

export interface RouteName {
  /** `job` for a job, and empty when there is no one method. */
  method: string;
  route: string;
}

export type Figures = RouteName & Record<Count, number> & Record<(typeof HISTOGRAMS)[number], Histogram>;

export const NOWHERE: RouteName = { method: '', route: NO_ROUTE };
export const OVERFLOW: RouteName = { method: '', route: OTHER_ROUTES };

export const titleOf = ({ method, route }: RouteName): string => (method ? `${method} ${route}` : route);

export const sizeOf = ({ buckets }: Histogram): number => buckets.reduce((all, count) => all + count, 0);

export function joined(a: Histogram, b: Histogram): Histogram {
  const buckets = a.buckets.map((count, index) => count + (b.buckets[index] as number));
  return { buckets, sum: a.sum + b.sum, max: Math.max(a.max, b.max) };
}

export function noFigures({ method, route }: RouteName): Figures {
  const none = { buckets: BOUNDS.map(() => 0), sum: 0, max: 0 };
  const counts = { requests: 0, timedOut: 0, shed: 0, observed: 0 };
  return { method, route, ...counts, answered: none, cutOff: none, ended: none, stopped: none };
}

/** Keeps the first one's name. */
export function added(a: Figures, b: Figures): Figures {
  const sum = { ...a };
  for (const name of COUNTS) sum[name] += b[name];
  for (const name of HISTOGRAMS) sum[name] = joined(a[name], b[name]);
  return sum;
}

/** A length that at least this share of the samples did not pass. */
export function quantile(histogram: Histogram, share: number): number {
  let left = Math.ceil(sizeOf(histogram) * share);
  for (const [index, count] of histogram.buckets.entries()) {
    left -= count;
    if (left <= 0) return Math.min(BOUNDS[index] as number, histogram.max);
  }
  return histogram.max;
}
