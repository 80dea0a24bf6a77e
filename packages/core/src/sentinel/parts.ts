import type { Ledger } from '../shared/ledger.ts';
import type { SentinelData } from '../shared/protocol.ts';
import type { Answers } from './answers.ts';
import type { Inspector } from './inspector.ts';
import type { MainLink } from './main-link.ts';
import type { PrimaryLink } from './primary-link.ts';
import type { Records } from './records.ts';
import type { Reporter } from './reporter.ts';
import type { Shedding } from './shedding.ts';

/** What a stall needs of the sentinel. `config` is set only in a worker of our primary. */
export interface Parts extends Readonly<Omit<SentinelData, 'buffer' | 'port'>> {
  readonly ledger: Ledger;
  readonly main: MainLink;
  readonly primary: PrimaryLink;
  readonly inspector: Inspector;
  readonly reporter: Reporter;
  readonly records: Records;
  readonly answers: Answers;
  readonly shedding: Shedding;
}
