// The sentinel's part in shedding: it reports each stop, and learns where to stop early. In a standalone process it
// also keeps the breakers, as the primary does for a cluster.
import { Breakers } from '../breakers/breakers.ts';
import type { Cluster } from '../breakers/history.ts';
import { borrowHandle, peerOf } from '../node/channel.ts';
import { seenAt } from '../shared/client.ts';
import { now } from '../shared/clock.ts';
import { subjectOf } from '../shared/events.ts';
import type { Culprit } from '../shared/probe.ts';
import type { Carried, EarlyStop, Seen, Stop, Tally } from '../shared/shedding.ts';
import { type RequestSlot, UNKNOWN_BODY } from '../shared/slots.ts';
import type { StandaloneInfo } from '../shared/standalone.ts';
import { subjectIn } from '../shared/subject.ts';
import type { Parts } from './parts.ts';
import type { Case } from './verdict.ts';

const TICK = 200;
/**
 * The longest that an answer waits for the other workers to be told, so that a client's retry finds them ready. That
 * takes a millisecond, but tens of them if the primary is forking or short of CPU.
 */
const NOTED_WAIT = 250;
const MOST_SUSPECTS = 32;

type Links = Pick<Parts, 'config' | 'ledger' | 'main' | 'primary' | 'reporter'>;

const isRequest = ({ label }: { label: string }): boolean => subjectOf(label).method !== undefined;

export class Shedding {
  earlyStops: EarlyStop[] = [];
  readonly #links: Links;
  readonly #isStalled: () => boolean;
  /** What a restart costs is the process's age when its sentinel starts. */
  readonly #alone: Cluster = { workers: 1, healthy: [0], startUp: 1000 * process.uptime() };
  #onNoted: (() => void) | undefined;
  #breakers: Breakers | undefined;
  #toldRules = '';
  /** The main thread may never run again, so it cannot log. */
  #isStuck = false;

  constructor(links: Links, isStalled: () => boolean) {
    this.#links = links;
    this.#isStalled = isStalled;
  }

  /** What has been learnt, for the process that takes this one's place. */
  get carried(): string | undefined {
    const breakers = this.#breakers;
    return breakers?.isAlert ? JSON.stringify({ ...this.#share(breakers), saved: breakers.save() }) : undefined;
  }

  /** In a standalone process. They begin with what the process before it had learnt. */
  keepBreakers(info: StandaloneInfo): void {
    if (this.#breakers) return;
    const { reporter } = this.#links;
    const breakers = new Breakers(
      (event) => (this.#isStuck ? void reporter.now(event) : reporter.later(event)),
      info.breakers && JSON.parse(info.breakers).saved,
    );
    this.#breakers = breakers;
    if (breakers.isAlert) this.#share(breakers);
    setInterval(() => {
      if (!breakers.isAlert) return;
      breakers.tick({ ...this.#alone, healthy: this.#isStalled() ? [] : [0] }, now());
      this.#share(breakers);
    }, TICK);
  }

  tallied(tally: Tally): void {
    this.#breakers?.tallied(0, tally, now());
  }

  /** Nothing if no request can be to blame. It reads the slots, so call it while they are in use. */
  stopOf({ culprit, suspects, since, site, isEarly, ownLimit }: Case, isKill: boolean): Stop | undefined {
    const { config, ledger, main } = this.#links;
    if (config ? config.shed === 'none' : !main.standalone?.sheds) return undefined;
    const own = ledger.slotOf(culprit);
    const slots = (own ? [own] : suspects).filter(isRequest).slice(0, MOST_SUSPECTS);
    const seen = culprit && !own ? this.#seenGone(culprit) : slots.map((slot) => this.#seenAt(slot));
    if (seen.length === 0) return undefined;
    const only = culprit || suspects.length === 1 ? slots[0] : undefined;
    const canRepeat = only && only.block !== Infinity && only.body !== UNKNOWN_BODY;
    return {
      suspects: seen,
      isKnown: culprit !== undefined,
      ...(canRepeat && { repeat: { label: only.label, digest: only.digest, body: only.body } }),
      site,
      elapsed: now() - since,
      limit: ownLimit,
      isEarly,
      isKill,
    };
  }

  /** Resolves once the rules that follow from it are on their way to every worker. */
  async report(stop: Stop | undefined): Promise<void> {
    if (!stop) return;
    if (this.#breakers) {
      this.#isStuck = stop.isKill;
      this.#breakers.stopped(0, stop, this.#alone, now());
      this.#isStuck = false;
      return void this.#share(this.#breakers);
    }
    this.#links.primary.tell({ type: 'stop', stop });
    await new Promise<void>((resolve) => {
      this.#onNoted = resolve;
      setTimeout(resolve, NOTED_WAIT);
    });
  }

  /** The primary's answer to a report. */
  noted(): void {
    this.#onNoted?.();
  }

  #seenAt(slot: RequestSlot): Seen {
    return seenAt(slot, peerOf(borrowHandle(slot.fd)), this.#links.main.patterns[slot.pattern]);
  }

  /** A culprit that has left the ledger, as in a `close` listener, is known by its route and by no client. */
  #seenGone(culprit: Culprit): Seen[] {
    const { route } = subjectIn(this.#links.ledger, culprit);
    return isRequest(culprit) ? [seenAt({ label: culprit.label, credential: 0, forwarded: 0 }, undefined, route)] : [];
  }

  #share(breakers: Breakers): Carried {
    const carried = { rules: { ...breakers.rulesFor(0), refusesAll: false }, breakers: breakers.stats };
    const text = JSON.stringify(carried.rules);
    if (text !== this.#toldRules) this.#links.main.tell({ type: 'rules', ...carried });
    this.#toldRules = text;
    this.earlyStops = carried.rules.earlyStops;
    return carried;
  }
}
