import { type Ledger, Word } from './ledger.ts';
import type { PlainResponse } from './response.ts';
import { ANSWERED, IDLE, WAITING } from './slots.ts';

/** The part of a deadline's options that the sentinel needs. Slots refer to it by number. */
export interface Profile {
  response: PlainResponse;
  interrupt: boolean;
  exit: boolean;
  observe: boolean;
  slow: number;
}

/** What is proved about a worker's connections. The primary closes the rest if the worker dies. */
export interface Snapshot {
  /** The ticket of the last connection that reached the worker. */
  arrived: number;
  idle: number[];
  waiting: { ticket: number; profile: number; isHead: boolean }[];
  /** Answered by the sentinel. Their clients need time to read that before the close. */
  answered: number[];
  responses: Record<number, PlainResponse>;
}

export function takeSnapshot(ledger: Ledger, profiles: readonly Profile[]): Snapshot {
  const waiting = ledger.requests.slots
    .filter((slot) => slot.state === WAITING && slot.ticket !== 0)
    .map(({ ticket, profile, label }) => ({ ticket, profile, isHead: label.startsWith('HEAD ') }));
  return {
    arrived: ledger.load(Word.arrived),
    idle: ledger.connections.slots.filter((slot) => slot.state === IDLE).map((slot) => slot.ticket),
    waiting,
    answered: ledger.requests.slots.filter((slot) => slot.state === ANSWERED).map((slot) => slot.ticket),
    responses: Object.fromEntries(waiting.map(({ profile }) => [profile, (profiles[profile] as Profile).response])),
  };
}
