// The sentinel's part in shedding: it reports each stop, and learns where to stop early. In a standalone process it
// also keeps the breakers, as the primary does for a cluster.
import { Breakers } from '../breakers/breakers.ts';
import type { Cluster } from '../breakers/history.ts';
import { peerOf } from '../node/channel.ts';
import { seenAt } from '../shared/client.ts';
import { now } from '../shared/clock.ts';
import { subjectOf } from '../shared/events.ts';
import type { Carried, EarlyStop, Site, Stop, Tally } from '../shared/shedding.ts';
import { type RequestSlot, UNKNOWN_BODY } from '../shared/slots.ts';
import { tellPrimary } from './primary-link.ts';
import { reportLater, reportNow } from './report.ts';
import { config, ledger, routes, standing, tellMain } from './state.ts';
import type { Case } from './verdict.ts';

const TICK = 200;
/** How long an answer waits for the other workers to be told, so that a client's retry finds them ready. */
const NOTED_WAIT = 50;
const MOST_SUSPECTS = 32;
/** What a restart costs: the process's age when its sentinel starts. */
const ALONE: Cluster = { workers: 1, healthy: [0], startUp: 1000 * process.uptime() };

let earlyStops: EarlyStop[] = [];
let onNoted: (() => void) | undefined;
let breakers: Breakers | undefined;
let told = '';
/** The main thread may never run again, so it cannot log. */
let isStuck = false;

export function setEarlyStops(latest: EarlyStop[]): void {
  earlyStops = latest;
}

export function noted(): void {
  onNoted?.();
}

export function stopsEarly(site: Site | undefined, limit: number): boolean {
  return earlyStops.some((each) => each.site === site?.key && limit <= each.limit);
}

function share(own: Breakers): Carried {
  const rules = { ...own.rulesFor(0), refusesAll: false };
  const text = JSON.stringify(rules);
  if (text !== told) tellMain({ type: 'rules', rules, breakers: own.stats });
  told = text;
  earlyStops = rules.earlyStops;
  return { rules, breakers: own.stats };
}

function ownBreakers(isStalled: () => boolean): Breakers {
  const own = new Breakers(
    (event) => (isStuck ? void reportNow(event) : reportLater(event, [], -1)),
    standing?.breakers && JSON.parse(standing.breakers).saved,
  );
  setInterval(() => {
    if (!own.isAlert) return;
    own.tick({ ...ALONE, healthy: isStalled() ? [] : [0] }, now());
    share(own);
  }, TICK);
  return own;
}

/** Call it whenever the process's standing has changed. */
export function startAlone(isStalled: () => boolean): void {
  breakers ??= ownBreakers(isStalled);
  if (breakers.isAlert) share(breakers);
}

export function tallied(tally: Tally): void {
  breakers?.tallied(0, tally, now());
}

/** What has been learnt, for the process that takes this one's place. */
export function carried(): string | undefined {
  return breakers?.isAlert ? JSON.stringify({ ...share(breakers), saved: breakers.save() }) : undefined;
}

/** Nothing if no request can be to blame. It reads the slots, so call it while they are in use. */
export function stopOf({ culprit, suspects, since, site, isEarly, ownLimit }: Case, isKill: boolean): Stop | undefined {
  const own = culprit && ledger.requests.slots[culprit.slot];
  const isRequest = (slot: RequestSlot | undefined): slot is RequestSlot =>
    slot !== undefined && subjectOf(slot.label).method !== undefined;
  const slots = (culprit ? [own] : suspects).filter(isRequest).slice(0, MOST_SUSPECTS);
  const [only] = slots;
  if (!only || (config ? config.shed === 'none' : !standing?.sheds)) return undefined;
  const isOnly = (culprit || suspects.length === 1) && only.block !== Infinity;
  return {
    suspects: slots.map((slot) => seenAt(slot, peerOf(slot.fd), routes[slot.route])),
    isKnown: culprit !== undefined,
    ...(isOnly &&
      only.body !== UNKNOWN_BODY && { repeat: { label: only.label, digest: only.digest, body: only.body } }),
    site,
    elapsed: now() - since,
    limit: ownLimit,
    isEarly,
    isKill,
  };
}

/** Resolves once the rules that follow from it are on their way to every worker. */
export async function reportStop(stop: Stop | undefined): Promise<void> {
  if (!stop) return;
  if (breakers) {
    isStuck = stop.isKill;
    breakers.stopped(0, stop, ALONE, now());
    isStuck = false;
    return void share(breakers);
  }
  tellPrimary({ type: 'stop', stop });
  await new Promise<void>((resolve) => {
    onNoted = resolve;
    setTimeout(resolve, NOTED_WAIT);
  });
}
