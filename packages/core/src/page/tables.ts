import type { RouteStats } from '../primary/reports/routes.ts';
import type { LineStats } from '../primary/reports/stacks.ts';
import { type RouteName, titleOf } from '../shared/figures.ts';
import type { BreakerInfo } from '../shared/shedding.ts';
import { formatTime } from '../shared/units.ts';
import { type Column, element } from './dom.ts';

const nothing = (): HTMLElement => element('span', 'quiet', '–');

/** Lets a path break at its slashes. */
const wrappable = (path: string): HTMLElement =>
  element('span', '', ...path.split(/(?=\/)/).map((part) => element('span', 'part', part)));

const routeCell = (name: RouteName): HTMLElement => wrappable(titleOf(name));

/** A `minor` column is left out on a narrow window. */
function figure<Row>(
  title: string,
  read: (row: Row) => number,
  format: (value: number) => string,
  more = '',
): Column<Row> {
  return { title, className: `number ${more}`, cell: (row) => (read(row) > 0 ? format(read(row)) : nothing()) };
}

export const formatCount = (count: number): string => count.toLocaleString('en');

export const ROUTE_COLUMNS: Column<RouteStats>[] = [
  { title: 'Route', className: 'code', cell: routeCell },
  figure('Requests', (row) => row.requests, formatCount),
  figure('Timeouts', (row) => row.timedOut, formatCount),
  figure('Refused', (row) => row.shed, formatCount, 'minor'),
  figure('Observed', (row) => row.observed, formatCount, 'minor'),
  figure('Stalls', (row) => row.stalls, formatCount, 'minor'),
  figure('Blocked', (row) => row.stallTime, formatTime),
  figure('Longest', (row) => row.longestStall, formatTime, 'minor'),
  figure('p50', (row) => row.p50, formatTime, 'minor'),
  figure('p99', (row) => row.p99, formatTime, 'minor'),
];

export const LINE_COLUMNS: Column<LineStats>[] = [
  { title: 'Line', className: 'code', cell: ({ line }) => wrappable(line) },
  { title: 'Function', className: 'code minor', cell: ({ name }) => name || nothing() },
  { title: 'Route', className: 'code', cell: routeCell },
  figure('Blocked', (row) => row.stallTime, formatTime),
];

export const BREAKER_COLUMNS: Column<BreakerInfo>[] = [
  { title: 'Step', className: '', cell: ({ step }) => step },
  { title: 'Covers', className: 'code', cell: ({ covers }) => covers },
  { title: 'Why', className: '', cell: ({ reason }) => reason },
];
