// Ends a process that is stuck past its limit. The lock is held throughout, so the main thread can change nothing.
import { setTimeout as sleep } from 'node:timers/promises';
import { type LimitEvent, stamp } from '../shared/events.ts';
import { killGroup } from '../shared/kill.ts';
import type { Suspect } from '../shared/probe.ts';
import { ANSWERED, type RequestSlot } from '../shared/slots.ts';
import { subjectIn } from '../shared/subject.ts';
import { type Answered, answer, takeover } from './answers.ts';
import { type StallEvidence, suspectAt } from './evidence.ts';
import { findSlotInScopes } from './inspector.ts';
import { canSendConnections, tellPrimary, toldPrimary } from './primary-link.ts';
import { limitEvent, reportNow, withStack } from './report.ts';
import { planRestart } from './restart.ts';
import { reportStop, stopOf } from './shedding.ts';
import { config, ledger, profileOf, standing, workerId } from './state.ts';
import type { Case } from './verdict.ts';

/** How long each step waits for a probe, or for its message to be taken. */
const PATIENCE = 500;
/** And for each connection to be taken. */
const PATIENCE_EACH = 0.5;
const MOST_SUSPECTS = 10;

export function wantsExit({ culprit }: Case): boolean {
  return culprit ? profileOf(culprit).exit : (standing?.exits ?? false);
}

/** A socket's callback has no context to go by, but the debugger can see which request it holds. */
async function identify({ since, suspects }: Case): Promise<Suspect | undefined> {
  if (suspects.length === 0) return undefined;
  const slot = ledger.requests.slots[(await findSlotInScopes()) ?? -1];
  return slot && suspectAt(slot, since);
}

/** Whether a request would run again if the worker were killed for `culprit` now. */
export function wouldReplay(slot: RequestSlot, culprit: Suspect | undefined): boolean {
  // One whose deadline had passed before the stall is owed its 503.
  return (
    culprit !== undefined && slot.index !== culprit.slot && slot.answerAt > culprit.since && takeover.canReplay(slot)
  );
}

export function slotOf(culprit: Suspect | undefined): RequestSlot | undefined {
  return culprit && ledger.requests.slots[culprit.slot];
}

async function restart(found: Case, event: LimitEvent, answered: Answered[], evidence: StallEvidence): Promise<void> {
  const { culprit, suspects, since } = found;
  const hasClient = culprit ? culprit.hasClient : suspects.some((slot) => slot.fd >= 0);
  const plan = planRestart({ since, hasClient, isJob: event.job !== undefined, exits: wantsExit(found) }, answered);
  await Promise.race([reportNow({ ...event, action: plan.action }, evidence.frames), sleep(PATIENCE)]);
  await plan.carryOut(stamp(withStack({ ...event, action: plan.action }, evidence.frames), workerId));
}

async function kill(answered: Answered[], replayed: number): Promise<void> {
  const patience = PATIENCE + PATIENCE_EACH * ledger.connectionCount;
  const slots = answered.flatMap(({ slot, status }) => (status ? slot : []));
  const closed = takeover.abandon(slots, config?.moveConnections === true && canSendConnections());
  const statuses = [...new Set(answered.flatMap(({ status }) => status ?? []))];
  tellPrimary({
    type: 'outcome',
    outcome: { answered: slots.length, statuses, replayed, closed },
    counters: ledger.counters(),
    routes: ledger.changedFigures(),
  });
  await Promise.race([toldPrimary(), sleep(patience)]);
  // Without the primary, whose loop may be busy.
  killGroup(process.pid);
}

/** `isReported` says that the breakers already know of it. `earlier` were answered in the course of the stall. */
export async function endProcess(
  found: Case,
  evidence: StallEvidence,
  isReported: boolean,
  earlier: Answered[],
): Promise<void> {
  const event: LimitEvent = limitEvent('kill', '', found);
  const { canAsk } = evidence;
  const identifying = (): Promise<Suspect | undefined> | undefined => (canAsk ? identify(found) : undefined);
  const report = (culprit: Suspect | undefined): Promise<void> =>
    reportStop(isReported ? undefined : stopOf({ ...found, culprit }, true));
  // That takes a while, so it comes after the answers unless it decides who gets one.
  const identifiesLater = !found.culprit && canAsk && !config?.replay;
  let culprit = identifiesLater ? undefined : (found.culprit ?? (await identifying()));
  const claims = takeover.claim(ledger.requests.used(), slotOf(culprit));
  if (!identifiesLater) await report(culprit);
  const owed = claims.filter(({ slot }) => !(wouldReplay(slot, culprit) && takeover.replay(slot)));
  const answered = await answer(owed, evidence);
  if (identifiesLater) {
    culprit = await identifying();
    await report(culprit);
  }

  const suspects = [...new Map(found.suspects.map((slot) => [slot.label, slot])).values()]
    .slice(0, MOST_SUSPECTS)
    .map((slot) => subjectIn(ledger, slot));
  Object.assign(event, culprit ? subjectIn(ledger, culprit) : suspects.length > 0 && { suspects });
  if (canAsk) await evidence.ask({ isLast: true }, PATIENCE);
  evidence.meter.culprit = culprit;
  evidence.meter.finish('killed', event.elapsed);
  if (!config) return restart({ ...found, culprit }, event, answered, evidence);

  tellPrimary({ type: 'killing', event: stamp(withStack(event, evidence.frames), workerId), reason: found.reason });
  return kill([...earlier.filter(({ slot }) => slot.state === ANSWERED), ...answered], claims.length - owed.length);
}
