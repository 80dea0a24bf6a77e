import { createHash } from 'node:crypto';

/** A repeatable stream of choices. Each client has its own, so timing does not change what it sends. */
export function seeded(seed) {
  let state = createHash('sha256').update(String(seed)).digest().readUInt32LE() || 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  return {
    chance: (odds) => next() < odds,
    between: (low, high) => low + Math.floor(next() * (high - low + 1)),
    pick: (list) => list[Math.floor(next() * list.length)],
  };
}
