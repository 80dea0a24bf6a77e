import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { upstreamBudget } from '../../packages/core/src/main/deadline/upstream.ts';
import { Heap } from '../../packages/core/src/main/loop/heap.ts';
import { usableCpus } from '../../packages/core/src/primary/machine.ts';
import { excessLoads, shouldRescue, spareTime } from '../../packages/core/src/primary/stall-policy.ts';
import { answerTime, judge, remedy, withBreakers } from '../../packages/core/src/sentinel/verdict.ts';
import { subjectOf } from '../../packages/core/src/shared/events.ts';
import { Role } from '../../packages/core/src/shared/limits.ts';
import { describe as sentence } from '../../packages/core/src/shared/log.ts';
import { labelOf, RequestSlot, Table } from '../../packages/core/src/shared/slots.ts';

const holds = (...args) => fc.assert(fc.property(...args), { seed: 20_270_102, numRuns: 500 });
const time = fc.nat(100_000);
const limit = fc.oneof(fc.integer({ min: 1, max: 100_000 }), fc.constant(Infinity));

describe('verdicts', () => {
  const nobody = { lastBlamedAt: -Infinity, hangTimeout: 30_000 };

  test("a culprit is guilty at its block, or past its deadline after 250 ms, whatever the others' limits", () => {
    holds(time, limit, limit, fc.array(limit), time, (since, due, block, blocks, stalled) => {
      const { overdueAt } = judge({ ...nobody, since, blocks, culprit: { since, due, block, timeout: due } });
      expect(since + stalled >= overdueAt).toBe(stalled >= block || (since + stalled >= due && stalled >= 250));
    });
  });

  test('an error handler gets 250 ms under a shorter block, and a relapse 25 ms under any', () => {
    holds(time, limit, (since, block) => {
      const lengthAs = (role) =>
        judge({ ...nobody, since, blocks: [], culprit: { since, due: Infinity, block, role } }).overdueAt - since;
      expect([lengthAs(Role.errorHandler), lengthAs(Role.relapse)]).toEqual([Math.max(block, 250), 25]);
    });
  });

  test('a breaker only shortens a limit, never that of an exempt request, and says when it has', () => {
    holds(time, limit, limit, fc.boolean(), (since, block, stopsUpTo, isShortTrial) => {
      const culprit = { since, due: Infinity, block, timeout: Infinity };
      const own = judge({ ...nobody, since, blocks: [], culprit });
      const earlyStops = [{ site: 'here', limit: stopsUpTo }];
      const found = withBreakers(own, { culprit, site: { key: 'here' } }, [{ isShortTrial }], earlyStops);
      const cut = block === Infinity ? block : Math.min(block, block <= stopsUpTo ? 25 : isShortTrial ? 50 : block);
      expect([found.overdueAt - since, found.isEarly]).toEqual([cut, cut < block]);
    });
  });

  test('with no culprit, every block must have passed, and hangTimeout stands in for none', () => {
    holds(time, fc.array(limit), time, (since, blocks, stalled) => {
      const limits = blocks.length > 0 ? blocks.map((block) => (block === Infinity ? 30_000 : block)) : [30_000];
      const expected = limits.every((block) => stalled >= block);
      expect(since + stalled >= judge({ ...nobody, since, blocks }).overdueAt).toBe(expected);
    });
  });

  test('JavaScript that is caught ends the process at once, and native code never before its grace is over', () => {
    holds(time, limit, fc.boolean(), limit, time, (graceEnd, caughtAt, mayInterrupt, endAt, now) => {
      const action = remedy({ graceEnd, caughtAt, mayInterrupt, endAt }, now);
      if (now >= caughtAt && !mayInterrupt) expect(action).toBe('end');
      if (now < caughtAt && now < graceEnd) expect(action).toBe('wait');
      if (now < caughtAt && now >= graceEnd) expect(action).toBe(now < endAt ? 'answer' : 'end');
      // One that can be interrupted gets time for that, and not for ever.
      if (mayInterrupt && now < graceEnd && now < caughtAt + 1000) expect(action).toBe('wait');
      if (now >= caughtAt + 1000) expect(action).toBe('end');
    });
  });

  test('a bystander is never answered early, nor later than its largest refund', () => {
    holds(time, time, fc.option(time, { nil: undefined }), (answerAt, refund, stolenSince) => {
      const at = answerTime({ due: answerAt, answerAt, answerBy: answerAt + refund }, false, stolenSince);
      expect(at).toBeGreaterThan(answerAt);
      expect(at).toBeLessThanOrEqual(answerAt + (stolenSince === undefined ? 0 : refund) + 100);
    });
  });
});

describe('stalled workers', () => {
  test('connections move only toward a worker that is calm, or after a long stall', () => {
    expect([
      shouldRescue(5000, []),
      shouldRescue(100, [200]),
      shouldRescue(100, [200, 5000]),
      shouldRescue(600, [200]),
    ]).toEqual([false, false, true, true]);
  });

  test('a spare starts in time, and after a third of the way where that is possible', () => {
    holds(time, fc.integer({ min: 200, max: 100_000 }), fc.nat(10_000), (since, length, startUp) => {
      const at = spareTime(since, since + length, startUp);
      expect(at + startUp).toBeLessThanOrEqual(since + length);
      if (startUp < length / 3) expect(at).toBeGreaterThanOrEqual(since + length / 3);
    });
    for (const limit of [100, Infinity]) expect(spareTime(0, limit, 500)).toBe(Infinity);
  });

  test('balancing takes nobody below the mean, and leaves an even load alone', () => {
    holds(fc.array(fc.nat(10_000), { minLength: 1 }), (loads) => {
      const mean = loads.reduce((a, b) => a + b) / loads.length;
      for (const [i, excess] of excessLoads(loads).entries())
        if (excess !== 0) expect(loads[i] - excess).toBeGreaterThanOrEqual(mean);
    });
    expect([excessLoads([100, 0]), excessLoads([51, 49])]).toEqual([
      [50, 0],
      [0, 0],
    ]);
  });
});

test('the heap always yields the earliest', () => {
  holds(fc.array(fc.tuple(fc.nat(15), fc.option(fc.nat(50))), { size: 'large' }), (changes) => {
    const heap = new Heap();
    const items = Array.from({ length: 16 }, () => ({ wakeAt: Infinity, place: -1 }));
    for (const [index, wakeAt] of changes) {
      items[index].wakeAt = wakeAt ?? Infinity;
      heap[wakeAt === null ? 'delete' : 'set'](items[index]);
      expect(heap.first?.wakeAt ?? Infinity).toBe(Math.min(...items.map((item) => item.wakeAt)));
    }
  });
});

describe('the ledger', () => {
  test('holds 150,000 requests, and another thread sees each', () => {
    const [main, sentinel] = [new Table(RequestSlot), new Table(RequestSlot)];
    main.onGrow = (buffer) => sentinel.addPage(buffer);
    for (let i = 0; i < 150_000; i++) Object.assign(main.take(), { fd: i, state: 1 });
    expect(new Set(sentinel.used().map(({ fd }) => fd)).size).toBe(150_000);
  });

  test('a label has no query, and never spills into the next slot', () => {
    holds(fc.string({ maxLength: 400, size: 'max' }), (url) => {
      const table = new Table(RequestSlot);
      const [slot, next] = [table.take(), table.take()];
      slot.writeLabel('GET', url);
      expect([slot.label, slot.label.includes('?'), next.state]).toEqual([labelOf('GET', url), false, 0]);
    });
  });

  test("a request's text cannot start a line or steer a terminal", () => {
    const line = sentence({ type: 'shed', action: 'answered 503', method: 'GET', path: '/a\n\x1b[2J\x9b\u202e' });
    expect(line).toMatch(/^GET \/a\\u\{a\}\\u\{1b\}\[2J\\u\{9b\}\\u\{202e\} was refused/);
  });

  test('a password in a proxy-style target is not reported', () => {
    expect(subjectOf('GET http://user:secret@host/a')).toEqual({ method: 'GET', path: '/a' });
  });
});

test.each([
  [{ 'x-envoy-expected-rq-timeout-ms': ' 150 ' }, 150],
  [{ 'grpc-timeout': '2S' }, 2000],
  [{ 'grpc-timeout': '300m', 'x-envoy-expected-rq-timeout-ms': '400' }, 300],
  [{ 'x-request-start': 't=1799999999.750' }, 2750],
  [{ 'x-request-start': '1799999999750' }, 2750],
  [{ 'x-request-start': 't=1799999999750000' }, 2750],
  ...['0', '-5', '1e3', 'soon', '', '5, 6'].map((value) => [
    { 'x-envoy-expected-rq-timeout-ms': value, 'grpc-timeout': value, 'x-request-start': value },
    Infinity,
  ]),
  [{ 'x-request-start': '1800000005000' }, Infinity],
  [{ 'x-request-start': '1700000000000' }, Infinity],
])('the headers %j leave %d ms of 3 s', (headers, expected) => {
  expect(upstreamBudget(headers, 3000, 1_800_000_000_000)).toBe(expected);
});

test.each([
  ['cgroup v2', { '/proc/self/cgroup': '0::/\n', '/sys/fs/cgroup/cpu.max': '200000 100000\n' }, 2],
  [
    'a quota on a parent',
    {
      '/proc/self/cgroup': '0::/a/b\n',
      '/sys/fs/cgroup/a/b/cpu.max': 'max 100000',
      '/sys/fs/cgroup/a/cpu.max': '350000 100000',
    },
    3,
  ],
  ['half a CPU', { '/proc/self/cgroup': '0::/\n', '/sys/fs/cgroup/cpu.max': '50000 100000' }, 1],
  [
    'cgroup v1',
    {
      '/proc/self/cgroup': '4:cpu,cpuacct:/docker/x\n',
      '/sys/fs/cgroup/cpu/cpu.cfs_quota_us': '200000\n',
      '/sys/fs/cgroup/cpu/cpu.cfs_period_us': '100000\n',
    },
    2,
  ],
  [
    'no quota',
    {
      '/proc/self/cgroup': '4:cpu:/\n',
      '/sys/fs/cgroup/cpu/cpu.cfs_quota_us': '-1',
      '/sys/fs/cgroup/cpu/cpu.cfs_period_us': '100000',
    },
    64,
  ],
  ['no cgroups', {}, 64],
])('64 host cores with %s', (_name, files, expected) => {
  expect(usableCpus(64, (path) => files[path] ?? '')).toBe(expected);
});
