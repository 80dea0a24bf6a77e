import { performance } from 'node:perf_hooks';

const elapsed = performance.now.bind(performance);
const origin = Number(process.hrtime.bigint()) / 1e6 - elapsed();

/** Milliseconds on the system's monotonic clock, which every thread and process shares. */
export function now(): number {
  return origin + elapsed();
}
