// What the sentinel asks of a probe, and what the probe answers.
import type { Holding } from './limits.ts';
import type { AppHeaders } from './response.ts';
import type { StallRecord } from './stall-record.ts';
import type { Identity } from './subject.ts';

/** The global under which the sentinel's inspector session finds a {@link Probe}. */
export const PROBE = 'stallguard.probe';

export interface Probe {
  run(order: ProbeOrder): void;
  /** The slot of the one request that these scopes refer to, or -1. */
  slotIn(scopes: object[]): number;
}

export interface ProbeOrder {
  /** A probe that lands after the loop has moved on does nothing. */
  progress: number;
  sentAt: number;
  readsHeaders?: boolean;
  /** Answers to write, by slot, as latin1 text. */
  answers?: [slot: number, answer: string][];
  /** The process is about to end: report the whole stack, mapped to the source, and never return to the app. */
  isLast?: boolean;
  /** With `isLast`: those of earlier stalls, by id, that the main thread has yet to map. */
  records?: [id: number, record: StallRecord][];
}

export interface Frame {
  name: string;
  /** Empty for V8's built-in functions. */
  file: string;
  line: number;
  column: number;
  /** Where its function begins. */
  start?: string;
}

export function formatFrame({ name, file, line, column }: Frame): string {
  const place = file ? `${file}:${line}:${column}` : 'native';
  return name ? `${name} (${place})` : place;
}

/** The request whose code is running. */
export interface Culprit extends Holding, Identity {
  /** Its slot's index, or -1. */
  slot: number;
  startedAt: number;
  timeout: number;
  profile: number;
  hasClient: boolean;
}

/** What a probe saw. */
export interface Sighting {
  type: 'sighting';
  order: ProbeOrder;
  at: number;
  culprit?: Culprit;
  /** The code was started by no request, and not by a socket either, which might be working for one. */
  isBackground?: boolean;
  frames: Frame[];
  /** What each waiting request's raw answer keeps, by slot. */
  headers?: Map<number, AppHeaders>;
  /** The inspector's port is open, so the stall may be a breakpoint. */
  debuggable?: boolean;
  hasSourceMaps?: boolean;
}
