// Ends a process that is stuck past its limit. The lock is held throughout, so the main thread can change nothing.
import { setTimeout as sleep } from 'node:timers/promises';
import { outcomeOf } from '../shared/beat.ts';
import type { LimitEvent } from '../shared/events.ts';
import { killGroup } from '../shared/kill.ts';
import type { Culprit } from '../shared/probe.ts';
import { ANSWERED, type RequestSlot } from '../shared/slots.ts';
import { subjectIn } from '../shared/subject.ts';
import type { Answered } from './answers.ts';
import { culpritAt, type StallEvidence } from './evidence.ts';
import type { Parts } from './parts.ts';
import { limitEvent } from './reporter.ts';
import { planRestart } from './restart.ts';
import type { Case } from './verdict.ts';

/** How long each step waits for a probe, or for its message to be taken. */
const PATIENCE = 500;
/** And for each connection to be taken. */
const PATIENCE_EACH = 0.5;
const MOST_SUSPECTS = 10;

export class Ending {
  readonly #parts: Parts;
  readonly #evidence: StallEvidence;

  constructor(parts: Parts, evidence: StallEvidence) {
    this.#parts = parts;
    this.#evidence = evidence;
  }

  /** When the process is ended whatever runs in it: at `graceEnd` if supervised or under `exit`, else at `hangTimeout`. */
  dueAt(culprit: Culprit | undefined, since: number, graceEnd: number): number {
    const { config, ownsProcess } = this.#parts;
    if (!ownsProcess) return Infinity;
    return config || this.#wantsExit(culprit) ? graceEnd : since + this.#evidence.hangTimeout;
  }

  /** Whether a request would run again if the worker were killed for `culprit` now. */
  wouldReplay(slot: RequestSlot, culprit: Culprit | undefined): boolean {
    // One whose deadline had passed before the stall is owed its 503.
    if (!culprit || slot.index === culprit.slot || slot.answerAt <= culprit.since) return false;
    return this.#parts.answers.takeover.canReplay(slot);
  }

  /** `report` tells the breakers. `earlier` were answered in the course of the stall. */
  async run(found: Case, report: (found: Case) => Promise<void>, earlier: Answered[]): Promise<void> {
    const { config, ledger, primary, reporter, records, answers } = this.#parts;
    const { takeover } = answers;
    const evidence = this.#evidence;
    const event = limitEvent('kill', '', found);
    const { canAsk } = evidence;
    const isUnknown = !found.culprit && canAsk;
    // Identifying takes a while, so it comes after the answers unless it decides who gets one.
    const identifiesLater = isUnknown && !config?.replay;
    let culprit = isUnknown && !identifiesLater ? await this.#identify(found) : found.culprit;
    const claims = takeover.claim(ledger.requests.used(), ledger.slotOf(culprit));
    if (!identifiesLater) await report({ ...found, culprit });
    const owed = claims.filter(({ slot }) => !(this.wouldReplay(slot, culprit) && takeover.replay(slot)));
    const answered = await answers.write(owed, evidence);
    if (identifiesLater) {
      culprit = await this.#identify(found);
      await report({ ...found, culprit });
    }

    const suspects = [...new Map(found.suspects.map((slot) => [slot.label, slot])).values()]
      .slice(0, MOST_SUSPECTS)
      .map((slot) => subjectIn(ledger, slot));
    Object.assign(event, culprit ? subjectIn(ledger, culprit) : suspects.length > 0 && { suspects });
    if (canAsk) await evidence.ask({ isLast: true, records: [...records.unmapped] }, PATIENCE);
    records.sendUnmapped();
    evidence.meter.culprit = culprit;
    evidence.meter.finish('killed', event.elapsed);
    if (!config) return this.#restart({ ...found, culprit }, event, answered);

    primary.tell({ type: 'killing', event: reporter.stamped(event, evidence.frames), reason: found.reason });
    const all = [...earlier.filter(({ slot }) => slot.state === ANSWERED), ...answered];
    return this.#kill(all, claims.length - owed.length);
  }

  #wantsExit(culprit: Culprit | undefined): boolean {
    const { main } = this.#parts;
    return culprit ? main.profileOf(culprit).exit : (main.standalone?.exits ?? false);
  }

  /** A socket's callback has no context to go by, but the debugger can see which request it holds. */
  async #identify({ since, suspects }: Case): Promise<Culprit | undefined> {
    const { ledger, inspector } = this.#parts;
    if (suspects.length === 0) return undefined;
    const slot = ledger.requests.slots[(await inspector.findSlotInScopes()) ?? -1];
    return slot && culpritAt(slot, since);
  }

  async #restart({ culprit, suspects, since }: Case, event: LimitEvent, answered: Answered[]): Promise<void> {
    const { reporter } = this.#parts;
    const { frames } = this.#evidence;
    const hasClient = culprit ? culprit.hasClient : suspects.some((slot) => slot.fd >= 0);
    const hang = { since, hasClient, isJob: event.job !== undefined, exits: this.#wantsExit(culprit) };
    const { action, carryOut } = planRestart(this.#parts, hang, answered);
    await Promise.race([reporter.now({ ...event, action }, frames), sleep(PATIENCE)]);
    await carryOut(reporter.stamped({ ...event, action }, frames));
  }

  async #kill(answered: Answered[], replayed: number): Promise<void> {
    const { config, ledger, primary, answers } = this.#parts;
    const patience = PATIENCE + PATIENCE_EACH * ledger.connectionCount;
    const slots = answered.flatMap(({ slot, status }) => (status ? slot : []));
    const closed = answers.takeover.abandon(slots, config?.moveConnections === true && primary.carriesConnections);
    const statuses = answered.flatMap(({ status }) => status ?? []);
    primary.tell(outcomeOf(ledger, statuses, replayed, closed));
    await Promise.race([primary.told(), sleep(patience)]);
    // Without the primary, whose loop may be busy.
    killGroup(process.pid);
  }
}
