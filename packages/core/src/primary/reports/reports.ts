// What the primary remembers for `status`, the metrics and the admin page. All of it is bounded.
import { type Figures, NOWHERE, noFigures, titleOf } from '../../shared/figures.ts';
import type { WorkerMessage } from '../../shared/protocol.ts';
import type { StallRecord } from '../../shared/stall-record.ts';
import type { ExitReason } from '../lifecycle.ts';
import { RouteTotals } from './routes.ts';
import { type Call, type LineStats, lineOf, Stacks } from './stacks.ts';

const MOST_STALLS = 500;
const MOST_ENDED_WORKERS = 100;

/** Times are in milliseconds since the epoch. */
export interface Timeline {
  workers: { id: number; start: number; end?: number; reason?: ExitReason }[];
  stalls: (Pick<StallRecord, 'start' | 'length' | 'state'> & { worker: number; title: string; line: string })[];
}

function markOf(worker: number, record: StallRecord): Timeline['stalls'][number] {
  const { start, length, state } = record;
  return { worker, start, length: Math.round(length), state, title: titleOf(record), line: lineOf(record) };
}

export class Reports {
  readonly #routes = new RouteTotals();
  readonly #stacks = new Stacks();
  readonly #started = new Map<number, number>();
  readonly #ongoing = new Map<number, StallRecord>();
  readonly #past: Timeline = { workers: [], stalls: [] };

  get lines(): LineStats[] {
    return this.#stacks.lines([...this.#ongoing.values()]);
  }

  get calls(): Call {
    return this.#stacks.tree([...this.#ongoing.values()]);
  }

  get timeline(): Timeline {
    const { workers, stalls } = this.#past;
    return {
      workers: [...workers, ...[...this.#started].map(([id, start]) => ({ id, start }))],
      stalls: [...stalls, ...[...this.#ongoing].map(([id, record]) => markOf(id, untilNow(record)))],
    };
  }

  /** `refused` are the requests that the primary answered itself, and so never read. */
  figures(refused: number): Figures[] {
    return this.#routes.all(refused > 0 ? [{ ...noFigures(NOWHERE), requests: refused, shed: refused }] : []);
  }

  forked(worker: number): void {
    this.#started.set(worker, Date.now());
  }

  heard(worker: number, message: WorkerMessage): void {
    if (message.type === 'beat' || message.type === 'outcome') this.#routes.update(worker, message.routes);
    else if (message.type === 'resumed') this.#ongoing.delete(worker);
    else if (message.type === 'stall-record') this.#record(worker, message.record);
  }

  exited(id: number, reason: ExitReason): void {
    const last = this.#ongoing.get(id);
    if (last) this.#record(id, { ...untilNow(last), state: 'killed' });
    this.#routes.exited(id);
    const { workers } = this.#past;
    const life = { id, start: this.#started.get(id) as number, end: Date.now(), reason };
    if (workers.push(life) > MOST_ENDED_WORKERS) workers.shift();
    this.#started.delete(id);
  }

  #record(worker: number, record: StallRecord): void {
    if (record.state === 'ongoing') return void this.#ongoing.set(worker, record);
    this.#ongoing.delete(worker);
    this.#stacks.add(record);
    if (this.#past.stalls.push(markOf(worker, record)) > MOST_STALLS) this.#past.stalls.shift();
  }
}

function untilNow(record: StallRecord): StallRecord {
  return { ...record, length: Math.max(record.length, Date.now() - record.start) };
}
