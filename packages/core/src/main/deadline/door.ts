// Applies the breakers' rules to the requests of this process, and tallies for them what comes through.
import { setTimeout } from 'node:timers';
import {
  type BreakerStats,
  covers,
  marksOf,
  NO_BREAKERS,
  NO_RULES,
  type Refusal,
  type Repeat,
  type Rules,
  type Seen,
  type Tally,
} from '../../shared/shedding.ts';
import { UNKNOWN_BODY } from '../../shared/slots.ts';
import { detached } from '../loop/context.ts';

const TALLY_INTERVAL = 100;
const SAMPLE = 20;

/** A request, as the door sees it. */
export interface Visitor {
  readonly repeat: Repeat;
  /** Nothing once it has left the ledger. `looksAhead` has the framework find its route before it runs. */
  seen(looksAhead: boolean): Seen | undefined;
  /** The breaker whose trial it is. */
  trialOf: Refusal | undefined;
}

export interface DoorHost {
  open(): Visitor[];
  send(tally: Tally): void;
  /** A stall is stopped early only if its start is seen early. */
  holdFine(change: 1 | -1): void;
}

const emptyTally = (): Tally => ({ served: [], total: 0, open: [], refused: {}, passed: {} });

export class Door {
  /** False under `shed: 'none'`, and then no checksum is taken. */
  isOn: boolean;
  /** Only in a standalone process. */
  stats: BreakerStats = NO_BREAKERS;
  readonly #host: DoorHost;
  #rules: Rules = NO_RULES;
  #good = new Set<number | string>();
  #tally = emptyTally();
  #isTallyDue = false;

  constructor(isOn: boolean, host: DoorHost) {
    this.isOn = isOn;
    this.#host = host;
  }

  /** Until this is true, no request need be shown to the door. */
  get isAlert(): boolean {
    return this.#rules.isAlert;
  }

  set(rules: Rules): void {
    const change = Number(rules.earlyStops.length > 0) - Number(this.#rules.earlyStops.length > 0);
    if (change !== 0) this.#host.holdFine(change as 1 | -1);
    this.#rules = rules;
    this.#good = new Set(rules.good);
  }

  /** For an interrupted request's own process, which may read its repeats before the new rules. */
  refuseRepeatsOf(repeat: Repeat): void {
    if (this.isOn && repeat.body !== UNKNOWN_BODY)
      this.#rules = { ...this.#rules, isAlert: true, repeats: [...this.#rules.repeats, repeat] };
  }

  /** `wait` is for a request that only its body can tell from a repeat. */
  admit(visitor: Visitor): 'admit' | 'refuse' | 'wait' {
    if (this.#rules.refusesAll || !this.admitsOnRoute(visitor, true)) return 'refuse';
    if (this.#rules.repeats.length === 0) return 'admit';
    const { label, digest, body } = visitor.repeat;
    const alike = this.#rules.repeats.filter((each) => each.digest === digest && each.label === label);
    if (body === UNKNOWN_BODY) return alike.some((each) => each.body !== 0) ? 'wait' : 'admit';
    return alike.some((each) => each.body === body) ? 'refuse' : 'admit';
  }

  admitsOnRoute(visitor: Visitor, looksAhead: boolean): boolean {
    const { refusals } = this.#rules;
    const seen = refusals.length > 0 && !visitor.trialOf && visitor.seen(looksAhead);
    if (!seen) return true;
    const [credential, address, path] = [seen.credential, seen.address, marksOf(seen).at(-1) ?? ''].map((mark) =>
      this.#good.has(mark),
    );
    // Against a client's own breaker, only a record of its own counts.
    const isExcused = ({ isStrict, client }: Refusal): boolean =>
      !isStrict && Boolean(credential || (client === undefined && (address || path)));
    const against = refusals.filter((each) => covers(each, seen) && !isExcused(each));
    const refusal = against.find(({ trial }) => !trial);
    if (refusal) this.#count('refused', refusal.id);
    else visitor.trialOf = against[0];
    return !refusal;
  }

  /** The request has ended without being refused or stopped. */
  served(visitor: Visitor): void {
    if (visitor.trialOf) this.#count('passed', visitor.trialOf.id);
    const tally = this.#tally;
    // Each has the same chance of being in the sample.
    const index = tally.total < SAMPLE ? tally.total : Math.floor(Math.random() * (tally.total + 1));
    const seen = index < SAMPLE ? visitor.seen(false) : undefined;
    if (index < SAMPLE && !seen) return;
    if (seen) tally.served[index] = seen;
    tally.total++;
    this.#sendSoon();
  }

  #count(what: 'refused' | 'passed', id: number): void {
    this.#tally[what][id] = (this.#tally[what][id] ?? 0) + 1;
    this.#sendSoon();
  }

  /** The first goes at once, since the next request may hang. */
  #sendSoon(): void {
    if (this.#isTallyDue) return;
    this.#isTallyDue = true;
    const { total, refused, passed } = this.#tally;
    if (total + Object.keys({ ...refused, ...passed }).length === 0) {
      this.#isTallyDue = false;
      return;
    }
    const open = this.#host
      .open()
      .slice(-SAMPLE)
      .flatMap((visitor) => visitor.seen(false) ?? []);
    this.#host.send({ ...this.#tally, open });
    this.#tally = emptyTally();
    const again = (): void => {
      this.#isTallyDue = false;
      this.#sendSoon();
    };
    detached(() => setTimeout(again, TALLY_INTERVAL).unref());
  }
}
