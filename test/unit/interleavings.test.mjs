// Steps main threads, sentinels and the primary through their interleavings. A failure names its seed.
import { expect, test } from 'vitest';
import { loadOwnership } from './simulation/ownership.mjs';
import { call, Random, shared, Threads } from './simulation/threads.mjs';
import { simulate } from './simulation/world.mjs';

const { source, switches } = await loadOwnership();

/** Runs that meet the rarest races. They only save time: if a change makes them stale, later seeds are tried. */
const RARE_SEEDS = [14_391, 935, 505, 436, 300, 280, 240];
const MOST_SEEDS = 100_000;

function* runs(count) {
  for (const seed of RARE_SEEDS) yield () => simulate(source, seed);
  for (let seed = 0; seed < count; seed++) yield () => simulate(source, seed);
}

test('the scheduler preempts between two accesses of one call, and repeats neither', () => {
  class Counter {
    #value = 0;
    get value() {
      return this.#value;
    }
    set value(value) {
      this.#value = value;
    }
  }
  const totals = Array.from({ length: 50 }, (_, seed) => {
    const counter = shared(new Counter());
    const threads = new Threads(new Random(seed));
    threads.start(call(() => counter.value++));
    threads.start(call(() => counter.value++));
    threads.run();
    return counter.value;
  });
  expect(new Set(totals)).toEqual(new Set([1, 2]));
});

test('no interleaving breaks a promise', () => {
  for (const run of runs(2000)) expect(run).not.toThrow();
});

test('no check of who owns a connection can be removed unnoticed', () => {
  expect(switches.names).toEqual(
    expect.arrayContaining([
      'keeper.ts close: this.checkpoint() left out',
      'takeover.ts rescue: slot.swapState(IDLE, MOVED) as a store',
      'takeover.ts rescue: this.isFenced always',
    ]),
  );
  expect(switches.unnoticed(runs(MOST_SEEDS))).toEqual([]);
});
