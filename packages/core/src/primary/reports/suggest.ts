// Limits for a route, from the requests that it answered and the stalls that ended by themselves.
import { JOB } from '../../shared/events.ts';
import { type Figures, NO_ROUTE, OTHER_ROUTES, quantile, sizeOf } from '../../shared/figures.ts';

export const LEAST_SAMPLES = 100;
/** The limits are twice what this share of the requests needed. */
const SHARE = 0.999;
const MARGIN = 2;
/** Anything shorter would be passed on a busy machine, or in a garbage collection. */
const LEAST_DEADLINE = 1000;
const LEAST_BLOCK = 250;
const LEAST_FOR_OTHERS = 30_000;
const ROUND = [250, 500, 1000, 2000, 3000, 5000, 10_000, 15_000, 20_000, 30_000];
const MINUTE = 60_000;

export interface Suggestion {
  /** How many answered requests it rests on. */
  samples: number;
  /** In milliseconds. Missing with too few samples, and for what is no route. */
  limits?: { deadline: number; block: number };
  /** Why there are no limits, or why they may be too short. */
  caveat?: string;
}

const roundUp = (length: number): number => ROUND.find((each) => each >= length) ?? Math.ceil(length / MINUTE) * MINUTE;

export function suggest({ method, route, answered, ended, timedOut }: Figures): Suggestion {
  const samples = sizeOf(answered);
  if (method === JOB || route === OTHER_ROUTES || !method) return { samples };
  if (samples < LEAST_SAMPLES) return { samples, caveat: `too few samples (${samples} of ${LEAST_SAMPLES})` };
  // Requests that did not stall count too, or one stall in a million requests would set the limit.
  const [shortest = 0, ...rest] = ended.buckets;
  const holds = { ...ended, buckets: [shortest + Math.max(0, samples - sizeOf(ended)), ...rest] };
  const block = roundUp(Math.max(LEAST_BLOCK, MARGIN * quantile(holds, SHARE)));
  const deadline = roundUp(Math.max(LEAST_DEADLINE, block, MARGIN * quantile(answered, SHARE)));
  const caveats = [
    ...(route === NO_ROUTE ? ['for requests that reached no known route'] : []),
    ...(timedOut > samples / 100 ? [`leaves out ${timedOut} that timed out: use observe to see what they need`] : []),
  ];
  return { samples, limits: { deadline, block }, ...(caveats.length > 0 && { caveat: caveats.join('; ') }) };
}

/** For the routes that have no limits of their own. Little is known of them, so it is generous. */
export function deadlineOfOthers(routes: { p99: number; suggestion: Suggestion }[]): number {
  const needs = routes.flatMap(({ p99, suggestion }) => (suggestion.caveat ? MARGIN * p99 : []));
  return roundUp(Math.max(LEAST_FOR_OTHERS, ...needs));
}
