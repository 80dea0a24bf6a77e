// What the primary does about a stalled worker before its limit, and after it. Functions of state and time only.

/** A worker that stalled this recently is busy, not healthy. */
const CALM = 1000;
/** After a stall this long, even a busy worker is a better place to be. */
const DESPERATE = 500;
/** A limit this short comes before a spare has got far. */
const SHORT_LIMIT = 200;

/** Whether to move a stalled worker's idle connections, given how long ago each available worker last stalled. */
export function shouldRescue(stalledFor: number, calmFor: number[]): boolean {
  return calmFor.some((calm) => calm >= CALM || stalledFor >= DESPERATE);
}

/**
 * When to start a spare so that it is ready at the limit, though it shares the CPU with the stall. Most stalls end in
 * their first third, so it waits for that if there is time.
 */
export function spareTime(since: number, limitAt: number, startUp: number): number {
  if (limitAt - since < SHORT_LIMIT) return Infinity;
  const latest = limitAt - 1.5 * startUp;
  return Math.min(latest, Math.max(since + (limitAt - since) / 3, latest - 200));
}

/** How many connections each worker should give up to even out the load. */
export function excessLoads(loads: number[]): number[] {
  const mean = loads.reduce((sum, load) => sum + load, 0) / loads.length;
  return loads.map((load) => (load > 1.2 * mean + 1 ? load - Math.ceil(mean) : 0));
}
