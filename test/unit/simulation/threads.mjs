// Runs generators as threads, in a seeded order, and lets plain synchronous code be preempted inside them.
// A thread yields nothing to be preempted, a time to sleep until, or a condition to wait for.

const MOST_STEPS = 20_000;

export class Random {
  #state;

  constructor(seed) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1);
  }

  below(limit) {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) % limit;
  }

  oneIn(count) {
    return this.below(count) === 0;
  }

  pick(list) {
    return list[this.below(list.length)];
  }
}

export function must(holds, promise) {
  if (!holds) throw new Error(`broken: ${promise}`);
}

/** How many more steps the running thread takes before another has its turn. */
let burst = 0;
/** The {@link call} that is running: the results of its accesses so far, and how many this attempt has used. */
let attempt;
const SUSPENDED = Symbol('suspended');

/** Runs `code`, which must change nothing except by {@link access}. It is left by a throw, and resumed by a replay. */
export function* call(code) {
  const own = { results: [], used: 0, next: undefined };
  for (;;) {
    attempt = own;
    own.used = 0;
    try {
      return code();
    } catch (thrown) {
      if (thrown !== SUSPENDED) throw thrown;
    } finally {
      attempt = undefined;
    }
    own.results.push(yield* own.next);
  }
}

/** An access that takes several steps, given as a generator function. */
export function slowAccess(routine) {
  if (attempt.used < attempt.results.length) return attempt.results[attempt.used++];
  attempt.next = routine();
  throw SUSPENDED;
}

function* afterPreemption(operation) {
  yield;
  return operation();
}

/** One indivisible operation on what threads share. Inside a {@link call}, the thread can be preempted before it. */
export function access(operation) {
  const own = attempt;
  if (!own) return operation();
  if (own.used < own.results.length || burst === 0) return slowAccess(() => afterPreemption(operation));
  burst--;
  attempt = undefined;
  const result = operation();
  attempt = own;
  own.results[own.used++] = result;
  return result;
}

/** A view of `target` in which each accessor and method of its class is an {@link access}. */
export function shared(target) {
  const view = { ...target };
  const stepped =
    (method) =>
    (...args) =>
      access(() => method.apply(target, args));
  for (let kind = Object.getPrototypeOf(target); kind !== Object.prototype; kind = Object.getPrototypeOf(kind)) {
    for (const [name, { get, set, value }] of Object.entries(Object.getOwnPropertyDescriptors(kind))) {
      if (value) view[name] = stepped(value);
      else Object.defineProperty(view, name, { get: stepped(get), set: set && stepped(set) });
    }
  }
  return view;
}

export class Threads {
  /** The clock: one tick for each step of any thread. */
  time = 0;
  #all = [];
  #random;

  constructor(random) {
    this.#random = random;
  }

  start(routine) {
    const thread = { routine, waitsFor: undefined, isDone: false, steps: 0 };
    this.#all.push(thread);
    return thread;
  }

  /** Returns when every thread has ended or waits for a condition. */
  run() {
    const random = this.#random;
    // Some races need a switch at every step, and others need one thread to get far while another stands.
    const bursts = random.pick([[0], [0, 1, 3], [0, 1, 2, 30], [0, 2, 5, 12, 60]]);
    while (this.time < MOST_STEPS) {
      const ready = this.#all.filter((thread) => this.#isReady(thread));
      if (ready.length === 0) {
        const alarms = this.#all.filter(({ isDone, waitsFor }) => !isDone && typeof waitsFor === 'number');
        if (alarms.length === 0) return;
        this.time = Math.min(...alarms.map(({ waitsFor }) => waitsFor));
        continue;
      }
      const thread = random.pick(ready);
      burst = random.pick(bursts);
      do this.#step(thread);
      while (burst-- > 0 && this.#isReady(thread));
    }
    must(false, 'the threads come to rest');
  }

  #step(thread) {
    const before = burst;
    const { value, done } = thread.routine.next();
    thread.waitsFor = value;
    thread.isDone ||= done;
    thread.steps++;
    this.time += 1 + before - burst;
  }

  #isReady({ isDone, waitsFor }) {
    return !isDone && (waitsFor === undefined || (typeof waitsFor === 'number' ? waitsFor <= this.time : waitsFor()));
  }
}
