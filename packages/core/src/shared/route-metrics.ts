import { BOUNDS, type Figures, type Histogram, joined, sizeOf } from './figures.ts';
import type { Metric, Series } from './status.ts';

function seriesOf(labels: Series['labels'], histogram: Histogram): Series[] {
  if (sizeOf(histogram) === 0) return [];
  let count = 0;
  const buckets = BOUNDS.map((bound, index): Series => {
    count += histogram.buckets[index] as number;
    const le = bound === Infinity ? '+Inf' : String(bound / 1000);
    return { suffix: '_bucket', labels: { ...labels, le }, value: count };
  });
  return [
    ...buckets,
    { suffix: '_sum', labels, value: histogram.sum / 1000 },
    { suffix: '_count', labels, value: count },
  ];
}

export function routeMetrics(routes: Figures[]): Metric[] {
  const labelsOf = ({ method, route }: Figures): Series['labels'] => ({ method, route });
  const counter = (name: string, help: string, read: (figures: Figures) => number): Metric => ({
    name: `route_${name}_total`,
    help: `${help}, by route`,
    value: routes.map((figures) => ({ labels: labelsOf(figures), value: read(figures) })),
  });
  const histogram = (name: string, help: string, read: (figures: Figures) => Histogram): Metric => ({
    name: `route_${name}_seconds`,
    help: `${help}, by route`,
    type: 'histogram',
    value: routes.flatMap((figures) => seriesOf(labelsOf(figures), read(figures))),
  });
  return [
    counter('requests', 'Requests served', ({ requests }) => requests),
    counter('timeouts', 'Requests and jobs that were given up on', ({ timedOut }) => timedOut),
    counter('shed', 'Requests refused without being run', ({ shed }) => shed),
    counter('observed', 'Limits that were passed under observe', ({ observed }) => observed),
    counter('stalls', 'Times that the event loop was blocked', ({ ended, stopped }) => sizeOf(ended) + sizeOf(stopped)),
    counter('stops', 'Stalls that ended in an interrupt or a kill', ({ stopped }) => sizeOf(stopped)),
    histogram('response', 'Time to the first byte of the response', ({ answered, cutOff }) => joined(answered, cutOff)),
    histogram('stall', 'Length of stalls', ({ ended, stopped }) => joined(ended, stopped)),
  ];
}
