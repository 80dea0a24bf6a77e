// Ends a process that is stuck past its limit. The lock is held throughout, so the main thread can change nothing.
import { setTimeout as sleep } from 'node:timers/promises';
import { beatOf } from '../shared/beat.ts';
import { type LimitEvent, stamp, subjectOf } from '../shared/events.ts';
import { killGroup } from '../shared/kill.ts';
import type { Suspect } from '../shared/probe.ts';
import { shedKey } from '../shared/protocol.ts';
import type { RequestSlot } from '../shared/slots.ts';
import { type StallEvidence, suspectAt } from './evidence.ts';
import { findSlotInScopes } from './inspector.ts';
import { tellPrimary } from './primary-link.ts';
import { limitEvent, reportNow, withStack } from './report.ts';
import { planRestart } from './restart.ts';
import { config, ledger, profileOf, standing, workerId } from './state.ts';
import { announce, answer } from './takeover.ts';
import type { Verdict } from './verdict.ts';

/** How long each step waits for a probe, or for its message to be taken. */
const PATIENCE = 500;
const MOST_SUSPECTS = 10;

export interface Case extends Verdict {
  culprit: Suspect | undefined;
  /** The open requests that are not merely observed. */
  guarded: RequestSlot[];
}

/** Has the primary refuse repeats of this request. */
export function accuse({
  label,
  digest,
  timeout,
  block,
}: Pick<Suspect, 'label' | 'digest' | 'timeout' | 'block'>): void {
  if (subjectOf(label).method)
    tellPrimary({ type: 'guilty', key: shedKey(label, digest), timeout: timeout === Infinity ? block : timeout });
}

export function wantsExit({ culprit }: Case): boolean {
  return culprit ? profileOf(culprit).exit : (standing?.exits ?? false);
}

/** A socket's callback has no context to go by, but the debugger can see which request it holds. */
async function identify({ since, guarded }: Case, evidence: StallEvidence): Promise<Suspect | undefined> {
  if (guarded.length === 0 || evidence.isBackground || !evidence.canAsk) return undefined;
  const slot = ledger.requests.slots[(await findSlotInScopes()) ?? -1];
  return slot && suspectAt(slot, since);
}

export async function endProcess(found: Case, evidence: StallEvidence): Promise<void> {
  const event: LimitEvent = limitEvent('kill', '', found);
  const { canAsk } = evidence;
  const answered = await answer(ledger.requests.used(), evidence);
  const culprit = found.culprit ?? (await identify(found, evidence));
  const suspects = culprit || evidence.isBackground ? [] : found.guarded.toSorted((a, b) => b.startedAt - a.startedAt);
  const labels = [...new Set(suspects.map((slot) => slot.label))].slice(0, MOST_SUSPECTS);
  Object.assign(event, culprit ? subjectOf(culprit.label) : labels.length > 0 && { suspects: labels.map(subjectOf) });
  if (canAsk) await evidence.ask({ isLast: true }, PATIENCE);

  if (!config) {
    const hasClient = culprit ? culprit.hasClient : suspects.some((slot) => slot.fd >= 0);
    const isJob = event.job !== undefined;
    const plan = planRestart(
      { since: found.since, hasClient, isJob, exits: wantsExit({ ...found, culprit }) },
      answered,
    );
    await Promise.race([reportNow({ ...event, action: plan.action }, evidence.frames), sleep(PATIENCE)]);
    return plan.carryOut();
  }

  const accused = culprit ?? (suspects.length === 1 ? suspects[0] : undefined);
  if (!found.culprit && accused && accused.block !== Infinity) accuse(accused);
  announce(event.elapsed, 0);
  tellPrimary(beatOf(ledger));
  const stamped = stamp(withStack(event, evidence.frames), workerId);
  const told = new Promise<void>((resolve) =>
    tellPrimary({ type: 'killing', event: stamped, reason: found.reason }, resolve),
  );
  await Promise.race([told, sleep(PATIENCE)]);
  // Without the primary, whose loop may be busy.
  killGroup(process.pid);
}
