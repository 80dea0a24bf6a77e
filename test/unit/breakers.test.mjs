import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Breakers } from '../../packages/core/src/breakers/breakers.ts';
import { templateOf } from '../../packages/core/src/breakers/escalation.ts';
import { credentialOf, forwardedOf, seenAt } from '../../packages/core/src/shared/client.ts';
import { covers, isTelling, plainPath } from '../../packages/core/src/shared/shedding.ts';
import { seeded } from '../../scripts/chaos/random.mjs';
import { request, simulate } from './stream.mjs';

const timers = vi.hoisted(() => ({ time: 0, due: [] }));
vi.mock('node:timers', () => ({
  setTimeout(callback, delay) {
    timers.due.push({ callback, at: timers.time + delay });
    return { unref() {} };
  },
}));

function advanceTimers(length) {
  timers.time += length;
  while (timers.due[0]?.at <= timers.time) timers.due.shift().callback();
}

const LAST_HANG = 20_000;

describe.each([1, 2])('seed %i', (seed) => {
  function run(options) {
    const { between } = seeded([seed]);
    const random = () => between(0, 1e6) / 1e6;
    vi.spyOn(Math, 'random').mockImplementation(random);
    timers.due = [];
    return simulate({ length: LAST_HANG + 12_000, random, advanceTimers, ...options });
  }
  const hangs = (rate, make) => ({ rate, make, until: LAST_HANG });
  const users = (route, rate = 100, more) => ({
    rate,
    make: (i) => request(route, { credential: 100 + (i % 50), ...more }),
  });
  const varied = (hang) => (i) =>
    request('/reports/:id', { path: `/reports/${i}`, hang, credential: 1000 + i, address: 1000 + i });
  const isOk = ({ route }) => route === '/ok';
  const isBack = (result) => expect(result.served(LAST_HANG + 10_000, Infinity)).toBe(1);

  test.each(['js', 'native', 'unknown'].flatMap((hang) => [10, 100].map((rate) => [hang, rate])))(
    '%s hangs on one route, %i a second, from a sender who varies everything',
    (hang, rate) => {
      const result = run({ sources: [users('/ok'), users('/reports/:id', 5), hangs(rate, varied(hang))] });
      expect(result.served(5000, LAST_HANG, isOk)).toBeGreaterThanOrEqual(0.99);
      expect(result.refused(0, Infinity, isOk)).toBe(0);
      expect(result.forks).toBeLessThan(15);
      // Those who have been served lately are let through to the route itself.
      expect(result.served(8000, LAST_HANG, (seen) => !isOk(seen))).toBeGreaterThan(0.8);
      isBack(result);
    },
  );

  test('with no pattern, varying the path evades nothing and grows nothing', () => {
    const file = (i) => request(undefined, { path: `/files/${'d/'.repeat(i % 5)}${i}`, hang: 'native', address: i });
    const others = { rate: 100, make: (i) => request(undefined, { path: `/users/${i}` }) };
    const result = run({ sources: [others, hangs(100, file)] });
    expect(result.served(6000, LAST_HANG)).toBeGreaterThanOrEqual(0.99);
    expect(result.events.findLast(({ step }) => step === 'route').covers).toMatch(/^GET \/files\/.*\*/);
    expect(result.mostState).toBeLessThan(20_000);
  });

  test.each([
    ['address', (i) => ({ address: 7, credential: 1000 + i })],
    ['credentials, behind the proxy that all use', () => ({ credential: 7 })],
  ])('one client, known by its %s, is refused alone', (_name, identity) => {
    const result = run({
      sources: [users('/all'), hangs(100, (i) => request('/all', { hang: 'js', ...identity(i) }))],
    });
    expect(result.served(5000, LAST_HANG)).toBeGreaterThanOrEqual(0.95);
    expect(result.opened).toContain('client');
    expect(result.refused(3000, Infinity)).toBe(0);
  });

  test('a sender who earns a good record for each hang gets only a few', () => {
    const warmUp = { rate: 200, make: () => request('/ok', { credential: 5000 + Math.floor(timers.time / 100) }) };
    const hang = () => request('/reports/:id', { hang: 'native', credential: 4995 + Math.floor(timers.time / 100) });
    const result = run({ sources: [users('/ok', 20), warmUp, hangs(10, hang)] });
    expect(result.served(9000, LAST_HANG)).toBeGreaterThanOrEqual(0.99);
    expect(result.forks).toBeLessThan(20);
  });

  describe('on the only endpoint, with nothing to tell the hangs by', () => {
    const sources = (rate) => [
      { rate: 100, make: () => request('/graphql') },
      hangs(rate, () => request('/graphql', { hang: 'js' })),
    ];

    test('interrupts are only made early', () => {
      const result = run({ sources: sources(10), interrupt: true });
      expect(result.served(5000, LAST_HANG)).toBeGreaterThanOrEqual(0.95);
      expect(result.opened).toEqual(['request', 'code']);
    });

    test('with kills that leave a worker free, nobody is refused', () => {
      const [healthy] = sources(1);
      const rare = hangs(0.7, () => request('/graphql', { hang: 'native' }));
      const result = run({ workers: 3, limit: 400, sources: [healthy, rare] });
      expect(result.forks).toBeGreaterThan(6);
      expect(result.refused(0, Infinity)).toBe(0);
    });

    test.each([1, 3, 10])('with kills, at %i a second, it does better than no breaker', (rate) => {
      const [ours, none] = [true, false].map((sheds) => run({ sources: sources(rate), sheds }));
      expect(ours.served(5000, LAST_HANG)).toBeGreaterThan(none.served(5000, LAST_HANG));
      isBack(ours);
    });
  });

  test.each([
    ['native', 1, 1.9],
    ['native', 1, 3],
    ['unknown', 0.85, 1.9],
  ])(
    '%s hangs on a route with %d of the traffic, %d a second, lose at most 3% more than with no breaker',
    (hang, share, rate) => {
      const on = (route, more) => (i) => request(route, { path: `${route}/${i}`, ...more });
      const sources = [
        { rate: 60 * share, make: on('/a') },
        { rate: 60 * (1 - share), make: on('/ok') },
        { rate, make: on('/a', { hang }) },
      ];
      const [ours, none] = [true, false].map((sheds) =>
        run({ workers: 3, limit: 400, length: 90_000, sources, sheds }).served(0, Infinity),
      );
      expect(ours).toBeGreaterThan(none - 0.03);
    },
  );

  test.each(['js', 'native'])('64 workers that take 3 s to start outlast %s hangs', (hang) => {
    const result = run({ workers: 64, startUp: 3000, sources: [users('/ok', 300), hangs(100, varied(hang))] });
    expect(result.served(6000, LAST_HANG)).toBeGreaterThanOrEqual(0.99);
    expect(result.forks).toBeLessThan(2 * 64);
  });

  test('64 workers refuse nobody for hangs that they can afford', () => {
    const result = run({ workers: 64, sources: [users('/reports/:id'), hangs(1, varied('native'))] });
    expect(result.refused(0, Infinity)).toBe(0);
  });

  test.each([
    ['anywhere', varied('native')],
    ['the proxy that all use', (i) => request('/reports/:id', { path: `/reports/${i}`, hang: 'native' })],
  ])('two workers that take 3 s to start lose no third to native hangs from %s', (_name, make) => {
    const result = run({ startUp: 3000, sources: [users('/ok'), hangs(100, make)] });
    expect(result.served(5000, LAST_HANG)).toBeGreaterThanOrEqual(0.99);
  });

  test('two workers that take 10 s to start come back', () => {
    const result = run({
      startUp: 10_000,
      length: 70_000,
      sources: [users('/ok'), { ...hangs(10, varied('native')), until: 70_000 }],
    });
    expect(result.served(35_000, Infinity)).toBeGreaterThan(0.9);
  });

  test('with no culprit, the route that is always open is not the one refused', () => {
    const sources = [
      users('/ok', 100, { wait: 30 }),
      users('/poll', 5, { wait: 3000, credential: 0 }),
      hangs(10, varied('unknown')),
    ];
    const result = run({ sources });
    expect(result.refused(8000, Infinity)).toBe(0);
    expect(result.served(8000, LAST_HANG, isOk)).toBeGreaterThan(0.95);
  });

  test('a function that is merely slow gets its whole limit back', () => {
    const slow = { rate: 2, make: () => request('/render', { hang: 'js', stall: 80 }) };
    isBack(run({ interrupt: true, sources: [slow, hangs(10, () => request('/render', { hang: 'js' }))] }));
  });

  test.each(['js', 'native', 'unknown'])('one %s hang a minute refuses nobody, and is forgotten', (hang) => {
    const once = (minute) => ({
      rate: 100,
      from: minute * 60_000,
      until: minute * 60_000 + 10,
      make: () => request('/all', { hang }),
    });
    const result = run({
      length: 260_000,
      sources: [users('/all', 5, { credential: 0 }), ...[0, 1, 2, 3, 4].map(once)],
    });
    expect(result).toMatchObject({ forks: 5, opened: ['request'], isAlert: false });
    expect(result.refused(0, Infinity)).toBe(0);
  });
});

test('what is saved opens the same breakers in the next process', () => {
  const cluster = { workers: 1, healthy: [0], startUp: 300 };
  const stop = (i) => ({
    suspects: [request('/r', { address: i }).seen()],
    isKnown: true,
    elapsed: 1000,
    limit: 1000,
    isKill: true,
  });
  let breakers = new Breakers(() => {});
  for (const i of [1, 2, 3]) {
    breakers.stopped(0, stop(i), cluster, 1300 * i);
    breakers = new Breakers(() => {}, JSON.parse(JSON.stringify(breakers.save())));
  }
  expect(breakers.rulesFor(0).refusals).toMatchObject([{ route: '/r' }]);
});

describe('routes', () => {
  test('a template fits every path that it was made from', () => {
    const path = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 4 }).map((parts) => `/${parts.join('/')}`);
    const fitsAll = (paths) =>
      paths.every((each) => covers({ route: templateOf(paths), isInferred: true }, { path: each }));
    fc.assert(fc.property(fc.array(path, { minLength: 1 }), fitsAll), { seed: 1 });
    expect([templateOf(['/a/1/b', '/a/2/b']), templateOf(['/a/1', '/a/2/3'])]).toEqual(['/a/*/b', '/a/**']);
  });

  test('case, slashes and escapes do not make another path', () => {
    expect(['/Users//%61b/', '/users/ab', '/users/%zz%2f'].map(plainPath)).toEqual([
      '/users/ab',
      '/users/ab',
      '/users/%zz%2f',
    ]);
  });

  test('a pattern that takes everything names no route', () => {
    expect(['/', '/a/:b', '/*', '/:page', '/{*splat}', '(.*)'].filter(isTelling)).toEqual(['/', '/a/:b']);
  });
});

describe('clients', () => {
  const addressOf = (peer, list) =>
    seenAt({ label: 'GET /', forwarded: forwardedOf({ 'x-forwarded-for': list }) }, peer).address;

  test('a forwarded address counts only from a proxy, and only the part that the client cannot forge', () => {
    expect(addressOf('10.0.0.1', '192.0.2.9, 203.0.113.5, 10.0.0.2')).toBe(addressOf('::1', '203.0.113.5'));
    expect(addressOf('10.0.0.1', '203.0.113.5')).not.toBe(addressOf('10.0.0.1', '203.0.113.6'));
    expect(addressOf('198.51.100.1', '203.0.113.5')).toBe(addressOf('198.51.100.1'));
  });

  test('each kind of credential tells them apart', () => {
    for (const name of ['authorization', 'cookie', 'x-api-key', 'api-key', 'x-auth-token', 'x-access-token'])
      expect(new Set([{}, { [name]: 'a' }, { [name]: 'b' }].map(credentialOf)).size).toBe(3);
  });
});
