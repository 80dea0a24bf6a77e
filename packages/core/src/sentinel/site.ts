// Finds the function in which one culprit is stuck, from the stacks that probes have seen.
import type { Frame } from '../shared/probe.ts';
import type { Site } from '../shared/shedding.ts';

const keyOf = ({ file, start }: Frame): string => `${file}:${start}`;

export class SiteFinder {
  /** For each function on the latest stack, how many stacks in a row have had it. */
  #runs = new Map<string, number>();
  #latest: Frame[] = [];
  #count = 0;

  /** The innermost function that it has not left for most of the time. The first stacks may be of the way there. */
  get site(): Site | undefined {
    const frame = this.#latest.find((each) => (this.#runs.get(keyOf(each)) as number) > this.#count / 2);
    return frame && { key: keyOf(frame), name: `${frame.name || 'a function'} (${frame.file}:${frame.start})` };
  }

  /** `frames` are innermost first. */
  add(frames: Frame[]): void {
    if (frames.length === 0) return;
    this.#runs = new Map(frames.map(keyOf).map((key) => [key, (this.#runs.get(key) ?? 0) + 1]));
    this.#latest = frames;
    this.#count++;
  }
}
