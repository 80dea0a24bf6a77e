// A shared machine's speed drifts by more than the differences measured here. So all contenders are launched at once,
// and take the load in short turns.
import { setTimeout as sleep } from 'node:timers/promises';
import { Load } from './load.mjs';
import { cpuTime, family, withContender } from './tools.mjs';

const WARM_TURN = 100;

export const rotated = (list, by) => list.map((_, index) => list[(index + by) % list.length]);

/** Runs `use` on a launch of every contender. */
export function withAll(framework, [contender, ...rest], options, use, apps = []) {
  if (!contender) return use(apps);
  return withContender(framework, contender, options, (app) =>
    withAll(framework, rest, options, use, [...apps, Object.assign(app, { contender, pids: family(app.pid) })]),
  );
}

/** The requests in flight at a pause are answered within `settle`. */
async function takeTurn({ app, load, sums }, { length, settle, atPeak }) {
  const read = () => ({ cpu: cpuTime(app.pids), primaryCpu: cpuTime([app.pid]), bytes: load.bytesSent });
  const before = read();
  const start = performance.now();
  load.resume();
  await sleep(length);
  atPeak?.(app);
  load.pause();
  sums.ms += performance.now() - start;
  await sleep(settle);
  for (const [key, value] of Object.entries(read())) sums[key] += value - before[key];
}

/**
 * Resolves with each app's µs of CPU for a request, and its requests a second. They are totals over all its turns, so
 * that rare costs, such as collections, count. Times are in milliseconds.
 */
export async function takeTurns(apps, path, { warmUp, turns, length = 25, settle = 5, atPeak, ...options }) {
  const runners = [];
  let results;
  try {
    for (const app of apps) {
      const load = new Load(app.address, path, options);
      runners.push({ app, load, sums: { cpu: 0, primaryCpu: 0, bytes: 0, ms: 0 } });
      await sleep(WARM_TURN);
      load.pause();
    }
    // In turns too. V8 drops the compiled code of a process that has been idle for some seconds.
    for (let warm = WARM_TURN; warm < warmUp; warm += WARM_TURN)
      for (const runner of runners) await takeTurn({ ...runner, sums: {} }, { length: WARM_TURN, settle: 0 });
    for (let turn = 0; turn < turns; turn++)
      for (const runner of rotated(runners, turn)) await takeTurn(runner, { length, settle, atPeak });
  } finally {
    results = await Promise.all(runners.map(({ load }) => load.end()));
  }
  return runners.map(({ app, sums }, index) => {
    const { failed, requestSize } = results[index];
    if (failed > 0) throw new Error(`${failed} requests to ${path} failed on ${app.contender}`);
    const requests = sums.bytes / requestSize;
    return { cpu: sums.cpu / requests, primaryCpu: sums.primaryCpu / requests, rate: (1000 * requests) / sums.ms };
  });
}
