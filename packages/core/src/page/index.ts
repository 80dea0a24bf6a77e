// The admin page. It runs in a browser, and asks the primary for its figures once a second.
import type { PageData } from '../primary/admin.ts';
import { byId, element, empty, show, table } from './dom.ts';
import { flame } from './flame.ts';
import { BREAKER_COLUMNS, formatCount, LINE_COLUMNS, ROUTE_COLUMNS } from './tables.ts';
import { timeline } from './timeline.ts';

const INTERVAL = 1000;
const PATIENCE = 5000;
const MOST_ROUTES = 50;
const MOST_LINES = 10;
const NO_REQUESTS = 'No requests yet. Each route appears here once a request under a deadline has reached it.';
const NO_STALLS = 'No stalls yet. When code blocks the event loop for 50 ms or more, its route and line appear here.';

const view: { data?: PageData; zoom: string[] } = { zoom: [] };
const span = byId('span') as HTMLSelectElement;

function showState({ ready, workers }: PageData): void {
  const stuck = workers.filter(({ state }) => state === 'stalled').length;
  const text = `${ready ? 'Ready' : 'Not ready'}${stuck > 0 ? `: ${stuck} of ${workers.length} workers stalled` : ''}`;
  show('state', element('span', `pill ${!ready ? 'bad' : stuck > 0 ? 'warn' : 'good'}`, text));
}

function showTotals({ workers, requests, timedOut, shed, kills, interrupts }: PageData): void {
  const totals = {
    Workers: workers.length,
    Requests: requests,
    Timeouts: timedOut,
    Refused: shed,
    Kills: kills,
    Interrupts: interrupts,
  };
  const tile = ([name, count]: [string, number]): HTMLElement =>
    element('p', 'tile', element('strong', '', formatCount(count)), name);
  show('totals', ...Object.entries(totals).map(tile));
}

function zoom(path: string[]): void {
  view.zoom = path;
  render();
}

function render(): void {
  const { data } = view;
  if (!data) return;
  const { routes, lines, breakers, calls, config } = data;
  showState(data);
  showTotals(data);
  show('timeline', ...timeline(data, Number(span.value), byId('timeline').clientWidth));
  const more =
    routes.length > MOST_ROUTES ? [empty(`${routes.length - MOST_ROUTES} cheaper routes are not shown.`)] : [];
  show('routes', routes.length > 0 ? table(ROUTE_COLUMNS, routes.slice(0, MOST_ROUTES)) : empty(NO_REQUESTS), ...more);
  show('flame', calls.time > 0 ? flame(calls, view.zoom, zoom) : empty(NO_STALLS));
  show('lines', ...(lines.length > 0 ? [table(LINE_COLUMNS, lines.slice(0, MOST_LINES))] : []));
  show(
    'breakers',
    breakers.length > 0 ? table(BREAKER_COLUMNS, breakers) : empty('None is open, so nothing is being refused.'),
  );
  show(
    'config',
    config ? element('pre', '', config) : empty('Limits are suggested from the requests that a route has answered.'),
  );
}

async function poll(): Promise<void> {
  try {
    const response = await fetch('page.json', { signal: AbortSignal.timeout(PATIENCE) });
    view.data = await response.json();
    render();
  } catch {
    show('state', element('span', 'pill bad', 'No answer from the supervisor'));
  }
  setTimeout(poll, INTERVAL);
}

span.addEventListener('change', render);
window.addEventListener('resize', render);
void poll();
