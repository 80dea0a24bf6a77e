import type { PlainResponse } from './response.ts';

/** The part of a deadline's options that the sentinel needs. Slots refer to it by number. */
export interface Profile {
  response: PlainResponse;
  interrupt: boolean;
  exit: boolean;
  observe: boolean;
  slow: number;
}
