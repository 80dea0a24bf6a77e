import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  EMPTY_POOL,
  FORK_INTERVAL,
  mostWorkers,
  RENEWAL_INTERVAL,
  step,
  takesWork,
} from '../../packages/core/src/primary/lifecycle.ts';

const SEEDED = { seed: 20_270_102, numRuns: 400 };

/** The machine, with a record of the processes that its orders have made. */
class World {
  pool = EMPTY_POOL;
  time = 0;
  alive = new Set();
  orders = [];

  constructor(workers, startTimeout = 5000) {
    this.rules = { workers, startTimeout, drainTimeout: 2000 };
    this.feed({ type: 'tick' });
  }

  feed(input) {
    if (input.type === 'exited') this.alive.delete(input.id);
    const frozen = Object.freeze({ ...this.pool, members: Object.freeze(this.pool.members) });
    const { pool, orders } = step(frozen, this.rules, input, this.time);
    this.pool = pool;
    for (const order of orders) {
      if (order.type === 'fork') this.alive.add(order.id);
      this.orders.push({ ...order, time: this.time });
    }
    return orders;
  }

  play({ after, who, ...input }) {
    this.time += after;
    return this.feed({ ...input, id: [...this.alive][who % this.alive.size] });
  }

  /** Lets every worker do as it should, until nothing is left to do. */
  settle() {
    for (let round = 0; round < 100; round++) {
      this.time += 500;
      this.feed({ type: 'tick' });
      for (const { id, phase } of this.pool.members) {
        if (phase.name === 'draining' || phase.name === 'killed') this.feed({ type: 'exited', id, isOwnFault: false });
        else for (const type of ['ready', 'proven', 'recovered']) this.feed({ type, id });
      }
    }
  }

  count(type) {
    return this.orders.filter((order) => order.type === type).length;
  }
}

const event = (...bodies) =>
  fc
    .tuple(fc.constantFrom(...bodies), fc.nat(20), fc.oneof(fc.nat(50), fc.nat(3000)))
    .map(([body, who, after]) => ({ ...body, who, after }));
const LOSSES = [
  { type: 'exited', isOwnFault: false },
  { type: 'kill', reason: 'deadline' },
  { type: 'retire', reason: 'max-requests' },
  { type: 'retire', reason: 'interrupt' },
];
const ORDINARY = [
  ...LOSSES,
  ...['tick', 'ready', 'ready', 'proven', 'at-risk', 'recovered', 'reload'].map((type) => ({ type })),
  { type: 'exited', isOwnFault: true },
];
const history = (bodies) => fc.array(event(...bodies), { maxLength: 80, size: 'max' });
const sizes = fc.integer({ min: 1, max: 5 });

test('there are never more workers than the bound, and forks are bounded in rate', () => {
  fc.assert(
    fc.property(sizes, history([...ORDINARY, { type: 'stop' }]), (workers, events) => {
      const world = new World(workers);
      for (const each of events) {
        world.play(each);
        expect(world.alive.size).toBeLessThanOrEqual(2 * workers);
        expect(world.pool.members.map(({ id }) => id)).toEqual([...world.alive]);
      }
      const forks = world.orders.filter(({ type }) => type === 'fork');
      for (const [index, { time }] of forks.entries()) {
        const inASecond = forks.slice(index).filter((later) => later.time < time + 1000).length;
        expect(inASecond).toBeLessThanOrEqual(mostWorkers(world.rules) + 1000 / FORK_INTERVAL);
      }
    }),
    SEEDED,
  );
});

test('each loss has exactly one replacement', () => {
  fc.assert(
    fc.property(sizes, history([...LOSSES, { type: 'ready' }, { type: 'tick' }]), (workers, events) => {
      const world = new World(workers, Infinity);
      const lost = new Set();
      for (const each of events) {
        const member = world.pool.members[each.who % world.alive.size];
        const isLoss =
          each.type === 'retire' ? member && takesWork(member) : each.type === 'kill' || each.type === 'exited';
        if (member && isLoss) lost.add(member.id);
        world.play(each);
      }
      world.settle();
      expect(world.count('fork')).toBe(workers + lost.size);
    }),
    SEEDED,
  );
});

test('in a stream of interrupts, replacements are paced, and none is put off for longer than the interval', () => {
  fc.assert(
    fc.property(sizes, history([{ type: 'retire', reason: 'interrupt' }, { type: 'tick' }]), (workers, events) => {
      const world = new World(workers, Infinity);
      const obey = () => {
        for (const { id, phase } of world.pool.members)
          world.feed({ type: phase.name === 'draining' ? 'exited' : 'ready', id, isOwnFault: false });
      };
      for (const each of events) {
        obey();
        world.play(each);
        for (const { phase } of world.pool.members)
          expect(phase.replaceAt ?? 0).toBeLessThanOrEqual(world.time + RENEWAL_INTERVAL);
      }
      expect(world.count('fork') - workers).toBeLessThanOrEqual(workers * (1 + world.time / RENEWAL_INTERVAL));
    }),
    SEEDED,
  );
});

test.each([
  { shed: 'repeats', forks: [1, 0] },
  { shed: 'all', forks: [1, 1] },
])('with shed $shed, two interrupts in a row fork $forks workers at once', ({ shed, forks }) => {
  const world = new World(1);
  world.rules.shed = shed;
  const interrupt = (id) => {
    world.time += 500;
    world.feed({ type: 'ready', id });
    world.feed({ type: 'exited', id: id - 1, isOwnFault: false });
    return world.feed({ type: 'retire', reason: 'interrupt', id }).length;
  };
  expect([1, 2].map(interrupt)).toEqual(forks);
});

test('a worker is drained only while a full set takes work', () => {
  fc.assert(
    fc.property(sizes, history(ORDINARY), (workers, events) => {
      const world = new World(workers);
      for (const each of events) {
        if (world.play(each).some(({ type, final }) => type === 'drain' && !final)) {
          expect(world.pool.members.filter(takesWork).length).toBeGreaterThanOrEqual(workers);
        }
      }
    }),
    SEEDED,
  );
});

test('once faults stop, each slot has one worker', () => {
  fc.assert(
    fc.property(sizes, history(ORDINARY), (workers, events) => {
      const world = new World(workers);
      for (const each of events) world.play(each);
      world.settle();
      fc.pre(world.pool.mode === 'running');
      expect(world.pool.members.map(({ slot }) => slot).sort((a, b) => a - b)).toEqual([...Array(workers).keys()]);
    }),
    SEEDED,
  );
});

test('once faults stop, the pool is whole, or has given up, and no reload is left open', () => {
  fc.assert(
    fc.property(sizes, history(ORDINARY), (workers, events) => {
      const world = new World(workers);
      for (const each of events) world.play(each);
      world.settle();
      const { members, mode, isReloading } = world.pool;
      expect(members.map(({ phase }) => phase.name)).toEqual(Array(mode === 'stopped' ? 0 : workers).fill('serving'));
      expect(world.count('gave-up')).toBe(mode === 'stopped' ? 1 : 0);
      expect(isReloading).toBe(false);
    }),
    SEEDED,
  );
});

test('a reload ends once no old code serves, though a new worker is being recycled', () => {
  const world = new World(2);
  const start = (id) =>
    ['ready', 'proven'].flatMap((type) => world.play({ type, after: 1000, who: [...world.alive].indexOf(id) }));
  [1, 2].map(start);
  world.feed({ type: 'reload' });
  start(3);
  for (const { id, phase } of world.pool.members) if (phase.name === 'draining') world.feed({ type: 'exited', id });
  world.feed({ type: 'retire', id: 3, reason: 'max-requests' });
  expect(start(4)).toContainEqual({ type: 'reloaded' });
});

test('a reload that succeeds leaves only new code', () => {
  fc.assert(
    fc.property(sizes, history(ORDINARY), (workers, events) => {
      const world = new World(workers);
      for (const each of events) {
        if (!world.play(each).some(({ type }) => type === 'reloaded')) continue;
        for (const { generation } of world.pool.members.filter(takesWork))
          expect(generation).toBe(world.pool.generation);
      }
    }),
    SEEDED,
  );
});

test('stop() always ends, even if workers obey nothing but a kill', () => {
  fc.assert(
    fc.property(
      sizes,
      history(ORDINARY),
      history([...ORDINARY, { type: 'stop' }, { type: 'abort' }]),
      (workers, before, after) => {
        const world = new World(workers);
        for (const each of before) world.play(each);
        world.feed({ type: 'stop' });
        const forks = world.count('fork');
        for (const each of after) world.play(each);
        world.time += world.rules.drainTimeout;
        world.feed({ type: 'tick' });
        for (const { type, id } of [...world.orders])
          if (type === 'kill') world.feed({ type: 'exited', id, isOwnFault: false });
        expect([world.count('fork'), world.count('stopped'), world.alive.size]).toEqual([forks, 1, 0]);
      },
    ),
    SEEDED,
  );
});

/** A pool of one, whose first worker has been replaced and drains. */
function replaced() {
  const world = new World(1);
  world.feed({ type: 'ready', id: 1 });
  world.feed({ type: 'retire', id: 1, reason: 'max-requests' });
  expect(world.feed({ type: 'ready', id: 2 })).toEqual([{ type: 'drain', id: 1, final: false }]);
  return world;
}

function killedAfter(world, wait) {
  world.time += wait;
  return world.feed({ type: 'tick' }).flatMap(({ type, id }) => (type === 'kill' ? id : []));
}

test('a replaced worker has no drainTimeout until it is settled, and settling again does not extend it', () => {
  const world = replaced();
  expect(killedAfter(world, 100 * world.rules.drainTimeout)).toEqual([]);
  world.feed({ type: 'settled', id: 1 });
  expect(killedAfter(world, world.rules.drainTimeout - 1)).toEqual([]);
  world.feed({ type: 'settled', id: 1 });
  expect(killedAfter(world, 1)).toEqual([1]);
});

test('at a stop, every worker has a drainTimeout at once', () => {
  const world = replaced();
  world.feed({ type: 'stop' });
  expect(killedAfter(world, world.rules.drainTimeout - 1)).toEqual([]);
  expect(killedAfter(world, 1)).toEqual([1, 2]);
});

test('a worker that is not draining cannot be settled', () => {
  const world = replaced();
  world.feed({ type: 'settled', id: 2 });
  expect(killedAfter(world, world.rules.drainTimeout)).toEqual([]);
});
