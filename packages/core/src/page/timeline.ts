// A lane for each worker, with its stalls. A replacement takes the lane of the worker that it follows.
import { scaleTime } from 'd3-scale';
import type { PageData } from '../primary/admin.ts';
import { formatTime } from '../shared/units.ts';
import { bar, element } from './dom.ts';

type Life = PageData['timeline']['workers'][number];

const SHORTEST_SPAN = 5000;
const TICK_WIDTH = 130;

function lanesOf(lives: Life[]): Life[][] {
  const lanes: Life[][] = [];
  for (const life of lives.toSorted((a, b) => a.start - b.start)) {
    const free = lanes.find((lane) => (lane.at(-1)?.end ?? Infinity) <= life.start);
    if (free) free.push(life);
    else lanes.push([life]);
  }
  return lanes;
}

export function timeline(
  { time, timeline: { workers, stalls } }: PageData,
  span: number,
  width: number,
): HTMLElement[] {
  const first = Math.min(time - SHORTEST_SPAN, ...workers.map(({ start }) => start));
  const from = Math.max(first, time - span);
  const x = scaleTime([from, time], [0, 100]).clamp(true);
  const draw = ({ id, start, end = time, reason }: Life): HTMLElement[] => {
    const life = bar('div', 'life', x(start), x(end), `Worker ${id}${reason ? `, ended: ${reason}` : ''}`);
    life.append(`worker ${id}`);
    const own = stalls.filter((stall) => stall.worker === id && stall.start + stall.length > from);
    const marks = own.map(({ start: at, length, state, title, line }) =>
      bar('div', `stall ${state}`, x(at), x(at + length), `${title}: ${formatTime(length)}, ${state}\n${line}`),
    );
    return [life, ...marks];
  };
  const lanes = lanesOf(workers.filter(({ end = time }) => end > from));
  const ticks = x
    .ticks(Math.max(2, width / TICK_WIDTH))
    .filter((tick) => x(tick) > 8 && x(tick) < 92)
    .map((tick) => {
      const mark = bar('div', 'tick', x(tick), x(tick), '');
      mark.append(element('span', '', tick.toLocaleTimeString([], { hourCycle: 'h23' })));
      return mark;
    });
  return [...lanes.map((lane) => element('div', 'lane', ...lane.flatMap(draw))), element('div', 'axis', ...ticks)];
}
