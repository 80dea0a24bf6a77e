// What one `await` costs under each way of knowing whose code is running. Usage: blame.mjs <way>
import { AsyncLocalStorage } from 'node:async_hooks';
import { promiseHooks } from 'node:v8';

const AWAITS = 200_000;
const OWNER = Symbol('owner');
let owner = {};

const ways = {
  none() {},
  storage: () => new AsyncLocalStorage().enterWith(owner),
  /** The least that hooks of our own could do. They would still miss timers, ticks and I/O callbacks. */
  hooks: () =>
    promiseHooks.createHook({
      init: (promise) => (promise[OWNER] = owner),
      before: (promise) => (owner = promise[OWNER]),
      after: () => (owner = undefined),
    }),
};

ways[process.argv[2]]();
let best = Infinity;
for (let round = 0; round < 15; round++) {
  const start = performance.now();
  for (let i = 0; i < AWAITS; i++) await i;
  best = Math.min(best, ((performance.now() - start) * 1e6) / AWAITS);
}
console.log(JSON.stringify({ ns: best }));
