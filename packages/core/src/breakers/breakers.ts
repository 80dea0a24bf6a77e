// Which requests are refused or stopped early after hangs. A function of its inputs and the time only.
import { type BreakerEvent, subjectOf } from '../shared/events.ts';
import {
  type BreakerStats,
  type Cover,
  covers,
  marksOf,
  NO_BREAKERS,
  type Rules,
  type Stop,
  type Tally,
} from '../shared/shedding.ts';
import { advance, type Breaker, hold, isTriedOn } from './breaker.ts';
import { escalate, isMostlyHanging } from './escalation.ts';
import { type Cluster, History, type Stopped } from './history.ts';

/** Of each step. */
const MOST_BREAKERS = 64;
const STOPS_IN_ONE_FUNCTION = 2;
const MOST_BETRAYALS = 2;
/** How many stops are carried through a restart, in an environment variable that may not be long. */
const CARRIED_STOPS = 16;

export interface Saved {
  breakers: Breaker[];
  stops: Stopped[];
  opened: BreakerStats['breakersOpened'];
}

type Opening = Pick<Breaker, 'step' | 'covers' | 'reason' | 'repeat' | 'site' | 'cover'>;

function describe({ method, route, client }: Cover): string {
  return `${client === undefined ? '' : `client ${(client >>> 0).toString(16)} on `}${method} ${route}`;
}

export class Breakers {
  readonly #history = new History();
  readonly #report: (event: BreakerEvent) => void;
  readonly #opened: Saved['opened'];
  #open: Breaker[];
  #good: Rules['good'] = [];
  #lastId: number;

  constructor(report: (event: BreakerEvent) => void, saved?: Saved) {
    this.#report = report;
    this.#open = saved?.breakers ?? [];
    this.#history.stops = saved?.stops ?? [];
    this.#opened = { ...(saved?.opened ?? NO_BREAKERS.breakersOpened) };
    this.#lastId = Math.max(0, ...this.#open.map(({ id }) => id));
  }

  /** False until the first hang, and again once all is forgotten. */
  get isAlert(): boolean {
    return this.#open.length + this.#history.stops.length > 0;
  }

  get stats(): BreakerStats {
    return {
      breakers: this.#open.map(({ step, covers, reason }) => ({ step, covers, reason })),
      breakersOpened: { ...this.#opened },
    };
  }

  save(): Saved {
    const stops = this.#history.stops
      .slice(-CARRIED_STOPS)
      .map((stop) => ({ ...stop, suspects: stop.suspects.slice(0, 4) }));
    return { breakers: this.#open.slice(-MOST_BREAKERS), stops, opened: this.#opened };
  }

  rulesFor(worker: number): Omit<Rules, 'refusesAll'> {
    const trialOf = (each: Breaker): 'full' | 'short' | undefined =>
      !isTriedOn(each, worker) ? undefined : each.trial?.isShort ? 'short' : 'full';
    const refusals = this.#open.flatMap((each) =>
      each.cover
        ? { ...each.cover, id: each.id, trial: trialOf(each), isStrict: each.betrayals >= MOST_BETRAYALS }
        : [],
    );
    return {
      isAlert: this.isAlert,
      repeats: this.#open.flatMap(({ repeat }) => repeat ?? []),
      refusals,
      good: refusals.length > 0 ? this.#good : [],
      earlyStops: this.#open.flatMap((each) =>
        each.site && !trialOf(each) ? { site: each.site, limit: each.limit } : [],
      ),
    };
  }

  stopped(worker: number, report: Stop, cluster: Cluster, time: number): void {
    const history = this.#history;
    const stop = history.addStop(report, cluster, time);
    const open = (opening: Opening): void => this.#add(opening, worker, stop, cluster);
    const { repeat, site, suspects, isEarly } = stop;
    const hadGoodRecord = stop.isKnown && suspects.flatMap(marksOf).some((mark) => this.#good.includes(mark));

    const hit = this.#open.filter(({ cover, site: key }) =>
      cover ? suspects.some((each) => covers(cover, each)) : key && key === site?.key,
    );
    for (const breaker of hit) {
      Object.assign(breaker, { activeAt: time, activeIn: worker });
      // Any other was let in before the breaker opened, or on its record.
      if (breaker.site || isTriedOn(breaker, worker)) this.#hold(breaker, stop, cluster);
      else if (hadGoodRecord) breaker.betrayals++;
    }
    // One that was cut short might have finished.
    if (repeat && !isEarly && !this.#open.some((each) => JSON.stringify(each.repeat) === JSON.stringify(repeat))) {
      const { method, path } = subjectOf(repeat.label);
      open({ step: 'request', repeat, covers: `repeats of one ${method} ${path}`, reason: 'it was stopped' });
    }
    const inFunction = site ? history.stops.filter((each) => each.site?.key === site.key && !each.isEarly).length : 0;
    if (site && inFunction >= STOPS_IN_ONE_FUNCTION && !isEarly && !hit.some((each) => each.site))
      open({
        step: 'code',
        site: site.key,
        covers: `stalls in ${site.name}`,
        reason: `${inFunction} requests were stopped there`,
      });
    if (!hit.some(({ cover }) => cover)) this.#escalate(worker, stop, cluster);
    this.#good = history.good();
  }

  tallied(worker: number, tally: Tally, time: number): void {
    this.#history.addTally(tally, time);
    for (const breaker of this.#open) {
      if (tally.refused[breaker.id]) Object.assign(breaker, { activeAt: time, activeIn: worker });
      if (breaker.trial && isTriedOn(breaker, worker)) breaker.trial.passed += tally.passed[breaker.id] ?? 0;
    }
  }

  tick(cluster: Cluster, time: number): void {
    const history = this.#history;
    history.forget(time);
    history.addState(cluster, time);
    // The longest wait first.
    for (const breaker of this.#open.toSorted((a, b) => a.trialAt - b.trialAt)) {
      const { cover } = breaker;
      const stops = cover ? history.stopsUnder(cover) : [];
      const last = stops.at(-1);
      if (cover?.client !== undefined && last && !isMostlyHanging(cover.client, 2 * stops.length, history)) {
        this.#close(breaker, 'many healthy requests come from there too');
        // It was refusing everyone, so the calm since it opened says nothing of the route.
        history.forgetOutages();
        this.#escalate(breaker.activeIn, { ...last, at: time }, cluster);
        continue;
      }
      // One trial at a time bounds their cost, and shows whose a stall is.
      const mayStart = !this.#open.some((each) => each.trial && Boolean(each.site) === Boolean(breaker.site));
      const reason = advance(breaker, cluster, time, mayStart);
      if (reason) this.#close(breaker, reason);
    }
    if (this.#open.some(({ cover }) => cover)) this.#good = history.good();
  }

  #escalate(worker: number, stop: Stopped, cluster: Cluster): void {
    for (const { cover, reason } of escalate(stop, this.#history, cluster)) {
      const covered = describe(cover);
      if (this.#open.some((each) => each.covers === covered)) continue;
      this.#add(
        { step: cover.client === undefined ? 'route' : 'client', cover, covers: covered, reason },
        worker,
        stop,
        cluster,
      );
    }
  }

  #hold(breaker: Breaker, stop: Stopped, cluster: Cluster): void {
    hold(breaker, stop, cluster, breaker.cover ? this.#history.shareOfTraffic(breaker.cover) : 0);
  }

  #add(opening: Opening, worker: number, stop: Stopped, cluster: Cluster): void {
    const { step, covers: covered, reason } = opening;
    const peers = this.#open.filter((each) => each.step === step);
    if (peers.length >= MOST_BREAKERS) this.#close(peers[0] as Breaker, 'too many are open');
    const times = { activeAt: stop.at, activeIn: worker, trialAt: 0, fullTrialAt: 0 };
    const breaker: Breaker = { ...opening, ...times, id: ++this.#lastId, limit: stop.limit, failures: 0, betrayals: 0 };
    this.#hold(breaker, stop, cluster);
    this.#open.push(breaker);
    this.#opened[step]++;
    this.#report({ type: 'breaker', state: 'opened', step, covers: covered, reason });
  }

  #close(breaker: Breaker, reason: string): void {
    this.#open = this.#open.filter((each) => each !== breaker);
    this.#report({ type: 'breaker', state: 'closed', step: breaker.step, covers: breaker.covers, reason });
  }
}
