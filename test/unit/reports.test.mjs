// Counting by route, suggestions, and the passing on of a killed worker's events.
import { describe, expect, test } from 'vitest';
import { Rows } from '../../packages/core/src/main/outside/rows.ts';
import { Relay } from '../../packages/core/src/primary/relay.ts';
import { configText } from '../../packages/core/src/primary/reports/config-text.ts';
import { RouteTotals, rankRoutes } from '../../packages/core/src/primary/reports/routes.ts';
import { Stacks } from '../../packages/core/src/primary/reports/stacks.ts';
import { MOST_ROWS } from '../../packages/core/src/shared/figures.ts';
import { Ledger } from '../../packages/core/src/shared/ledger.ts';
import { Counted, SENTINEL } from '../../packages/core/src/shared/slots.ts';

function worker() {
  const ledger = new Ledger();
  return { ledger, rows: new Rows(ledger) };
}

/** `seen` has, for each histogram, how many samples there are of each length. */
function statsOf(title, seen, timedOut = 0) {
  const row = worker().rows.of(...title.split(' '));
  for (const [name, lengths] of Object.entries(seen))
    for (const [length, count] of Object.entries(lengths))
      for (let i = 0; i < count; i++) row.record(name, Number(length));
  return rankRoutes([{ ...row.figures, timedOut }])[0];
}

describe('counts', () => {
  test('a request that both threads give up on is counted once', () => {
    const { ledger, rows } = worker();
    const slot = ledger.requests.take();
    const row = rows.of('GET', '/a');
    slot.row = row.index;
    if (slot.markCounted(Counted.givenUp)) row.count('timedOut');
    ledger.countTakenOver(slot, SENTINEL);
    expect(slot.markCounted(Counted.request)).toBe(false);
    expect(ledger.counters()).toMatchObject({ requests: 1, timedOut: 1 });
  });

  test('routes are bounded in a worker and across workers, and no count is lost', () => {
    const totals = new RouteTotals();
    for (const id of [1, 2, 3]) {
      const { ledger, rows } = worker();
      for (let i = 0; i < 3000; i++) rows.of('GET', `/${id}/${i}`).count('requests');
      expect(ledger.rows.used()).toHaveLength(MOST_ROWS + 1);
      totals.update(id, ledger.changedFigures());
      if (id < 3) totals.exited(id);
    }
    const all = totals.all([]);
    expect(all.length).toBeLessThanOrEqual(MOST_ROWS + 1);
    expect(all.reduce((sum, { requests }) => sum + requests, 0)).toBe(9000);
  });

  test('made-up methods and patterns that were guessed from a path take few slots', () => {
    const { ledger, rows } = worker();
    for (let i = 0; i < 3000; i++) rows.guess(`M${i}`, `/v${i}/users`);
    expect(ledger.rows.used().length).toBeLessThan(60);
  });

  test('busy routes do not keep others out of the heartbeats', () => {
    const { ledger, rows } = worker();
    const beat = () => {
      for (const route of ['/a', '/b', '/c']) rows.of('GET', route).count('requests');
      return ledger.changedFigures(2).map(({ route }) => route);
    };
    expect([beat(), beat()]).toEqual([
      ['/a', '/b'],
      ['/c', '/a'],
    ]);
  });

  test('stacks are bounded, and the costliest stay', () => {
    const stacks = new Stacks();
    for (let line = 1; line <= 5000; line++) {
      const samples = [{ frames: [{ name: 'f', file: 'app.js', line, column: 1 }], time: line === 1 ? 900 : 50 }];
      stacks.add({ method: 'GET', route: '/a', samples });
    }
    expect(stacks.tree([]).children[0].children.length).toBeLessThanOrEqual(1000);
    expect(stacks.lines([])[0]).toMatchObject({ line: 'app.js:1', stallTime: 900 });
  });
});

describe('suggestions', () => {
  test.each([
    ['a quick route gets the least limits', { answered: { 3: 100 } }, 1000, 250],
    ['a wait raises only the deadline', { answered: { 3: 95, 1400: 5 } }, 3000, 250],
    ['a stall raises both', { answered: { 3: 99, 900: 1 }, ended: { 900: 1 } }, 2000, 2000],
    ['one outlier in thousands sets neither', { answered: { 3: 5000, 9000: 1 }, ended: { 9000: 1 } }, 1000, 250],
    ['nor do hangs that were stopped', { answered: { 3: 100 }, cutOff: { 5000: 9 }, stopped: { 5000: 9 } }, 1000, 250],
  ])('%s', (_name, seen, deadline, block) => {
    expect(statsOf('GET /a', seen).suggestion.limits).toEqual({ deadline, block });
  });

  test('they say when samples are few, or many were cut off', () => {
    expect(statsOf('GET /a', { answered: { 3: 99 } }).suggestion).toEqual({
      samples: 99,
      caveat: 'too few samples (99 of 100)',
    });
    expect(statsOf('GET /a', { answered: { 3: 100 } }, 9).suggestion.caveat).toMatch(/9 that timed out/);
  });

  test('the text has the most exact keys first, and no key that the config file would misread', async () => {
    const titles = [
      'GET /users/*',
      'GET /users/:id',
      'GET /users/me',
      'HEAD /users/me',
      'GET /:n(\\d+)',
      "GET /it's\n",
      'GET (none)',
    ];
    const text = configText(titles.map((title) => statsOf(title, { answered: { 3: 100 } })));
    const { deadline, routes } = (await import(`data:text/javascript,${encodeURIComponent(text)}`)).default;
    expect(deadline).toBe('30s');
    expect(Object.keys(routes)).toEqual(['HEAD /users/me', 'GET /users/me', 'GET /users/:id', 'GET /users/*']);
    expect(text).toContain('// Write a key for GET /:n(\\d+)');
  });
});

test("a kill's event waits for a worker, and goes to another if that one dies before it has published it", () => {
  const relay = new Relay();
  const got = [];
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((name) => ({ send: ({ event }) => got.push(`${name} ${event.type}`) }));
  relay.exited(a, { type: 'kill' });
  relay.flush(() => undefined);
  relay.flush(() => b);
  relay.exited(b, { type: 'notice' });
  relay.flush(() => c);
  relay.published(c);
  relay.exited(c, { type: 'notice' });
  relay.flush(() => d);
  expect(got).toEqual(['b kill', 'c kill']);
});
