// One run of the simulation: clients, a primary and its workers, all decided by a seed.
import { Network } from './network.mjs';
import { Primary } from './primary.mjs';
import { Process } from './process.mjs';
import { must, Random, Threads } from './threads.mjs';

const WHIMS = ['stall', 'stall', 'stall', 'stall', 'pulse', 'close', 'release', 'release', 'exit'];
const REMEDIES = ['rescue', 'rescue', 'rescue', 'answer', 'answer', 'answer', 'kill', 'kill', 'kill', 'crash'];
/** Later workers are healthy, so that a run ends. */
const WILD_WORKERS = 3;

class World {
  workers = [];
  #forks = 0;

  constructor(ownership, seed) {
    const random = new Random(seed);
    this.ownership = ownership;
    this.random = random;
    this.threads = new Threads(random);
    this.network = new Network(random);
    // A run that has only a few kinds of event goes deeper into each.
    this.whims = ['stall', random.pick(WHIMS), random.pick(WHIMS)];
    this.remedies = [random.pick(REMEDIES), random.pick(REMEDIES)];
    this.forwards = seed % 7 === 3;
    this.movesIdle = !random.oneIn(6);
    this.primaryAccepts = random.oneIn(3);
    this.killsAtWill = random.oneIn(8);
    this.availability = random.pick([1, 2, 10]);
    for (let count = random.pick([1, 1, 2]); count > 0; count--) this.workers.push(new Process(this, this.#forks++));
    this.primary = new Primary(this);
  }

  get isWild() {
    return this.workers.some(({ main }) => main.isWild);
  }

  takeTurns() {
    return this.#forks <= WILD_WORKERS ? 8 + this.random.below(20) : 0;
  }

  replace(worker) {
    this.workers[this.workers.indexOf(worker)] = new Process(this, this.#forks++);
  }
}

/** Throws if a promise is broken. `ownership` has the classes under test. */
export function simulate(ownership, seed) {
  const world = new World(ownership, seed);
  try {
    world.threads.run();
    world.network.checkAtRest();
    world.primary.checkAtRest();
    for (const { main } of world.workers) must(main.isAtRest, 'a main thread is not held for good');
  } catch (error) {
    error.message += ` (seed ${seed})`;
    throw error;
  }
}
