import type { RouteName } from './figures.ts';
import type { Frame } from './probe.ts';

/** One stall, with what the probes saw of it. */
export interface StallRecord extends RouteName {
  /** When it began, in milliseconds since the epoch. */
  start: number;
  length: number;
  state: 'ongoing' | 'ended' | 'interrupted' | 'killed';
  /** Each stack, innermost call first, and the milliseconds spent in it. */
  samples: { frames: Frame[]; time: number }[];
}
