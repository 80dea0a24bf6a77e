// A cluster under a stream of hangs, in memory. The breakers and each worker's door are the real ones.
import { Breakers } from '../../packages/core/src/breakers/breakers.ts';
import { Door } from '../../packages/core/src/main/deadline/door.ts';
import { EARLY_LIMIT, TRIAL_LIMIT } from '../../packages/core/src/shared/shedding.ts';

const STEP = 10;
const TICK = 200;
const IN_TIME = 250;
const QUEUE_TIMEOUT = 30_000;
const FORK_INTERVAL = 100;

let lastId = 0;

/**
 * A request. `hang` is `'js'`, `'native'` or `'unknown'`. It stalls for `stall` ms, and is otherwise open for `wait`.
 * No two have the same digest.
 */
export function request(
  route,
  { path = route, hang, stall = hang ? Infinity : 0, wait = 0, credential = 0, address = 1 } = {},
) {
  const seen = { method: 'GET', path, route, credential, address };
  return { hang, stall, wait, repeat: { label: `GET ${path}`, digest: ++lastId, body: 0 }, seen: () => seen };
}

/** `sources` are `{ rate, make, from, until }`. `advanceTimers` moves the clock of the doors' timers. */
export function simulate({
  workers = 2,
  startUp = 300,
  limit = 1000,
  interrupt,
  sheds = true,
  length,
  sources,
  random,
  advanceTimers,
}) {
  const events = [];
  const requests = [];
  const queue = [];
  let time = 0;
  let forks = 0;
  let forkAt = 0;
  let mostState = 0;
  const breakers = new Breakers((event) => events.push({ ...event, at: time }));

  const startWorker = (readyAt) => {
    const worker = { id: ++lastId, readyAt, open: [] };
    const send = (tally) => breakers.tallied(worker.id, tally, time);
    return Object.assign(worker, { door: new Door(true, { open: () => worker.open, send, holdFine() {} }) });
  };
  const pool = Array.from({ length: workers }, () => startWorker(0));
  const isFree = (worker) => worker.readyAt <= time && !worker.stall;
  // The primary hears of a stall after 100 ms.
  const isHealthy = (worker) => worker.readyAt <= time && !(time - worker.stall?.since >= 100);
  const cluster = () => ({
    workers,
    healthy: pool.filter(isHealthy).map(({ id }) => id),
    hasQueue: time - queue[0]?.at >= 100,
    startUp,
  });
  const sendRules = () => {
    for (const worker of pool) {
      worker.rules = { ...breakers.rulesFor(worker.id), refusesAll: false };
      worker.door.set(worker.rules);
    }
  };
  const finish = (each, outcome) =>
    Object.assign(each, { outcome, isServed: outcome === 'ok' && time - each.at - each.wait <= IN_TIME });

  function stop(worker, isEarly) {
    const { culprit, since } = worker.stall;
    const isKnown = culprit.hang !== 'unknown';
    const isKill = !(interrupt && culprit.hang === 'js');
    const suspects = isKnown || culprit.trialOf?.trial === 'short' ? [culprit] : [culprit, ...worker.open];
    const site = culprit.hang === 'js' ? { key: 'f', name: 'f' } : undefined;
    const repeat = suspects.length === 1 ? culprit.repeat : undefined;
    const report = {
      suspects: suspects.map((each) => each.seen()),
      isKnown,
      repeat,
      site,
      elapsed: time - since,
      limit,
      isEarly,
      isKill,
    };
    if (sheds) breakers.stopped(worker.id, report, cluster(), time);
    finish(culprit, 'stopped');
    worker.stall = undefined;
    if (isKill) {
      for (const each of worker.open) finish(each, 'lost');
      forks++;
      forkAt = Math.max(time, forkAt + FORK_INTERVAL);
      pool[pool.indexOf(worker)] = startWorker(forkAt + startUp);
    }
    sendRules();
  }

  function serve(worker, each) {
    finish(each, 'ok');
    if (worker.door.isAlert) worker.door.served(each);
  }

  function stepWorker(worker) {
    if (worker.stall) {
      const { culprit, since } = worker.stall;
      const early =
        culprit.hang === 'js' && worker.rules?.earlyStops.length
          ? EARLY_LIMIT
          : culprit.trialOf?.trial === 'short'
            ? TRIAL_LIMIT
            : limit;
      if (time - since < culprit.stall)
        return time - since >= early + (culprit.hang === 'js' ? 0 : 100) && stop(worker, early < limit);
      worker.stall = undefined;
      serve(worker, culprit);
    }
    for (const each of worker.open.filter(({ endAt }) => endAt <= time)) serve(worker, each);
    worker.open = worker.open.filter(({ endAt }) => endAt > time);
  }

  for (; time < length; time += STEP) {
    for (const { rate, make, from = 0, until = Infinity } of sources) {
      const due = time >= from && time < until ? Math.floor((rate * STEP) / 1000 + random()) : 0;
      for (let i = 0; i < due; i++) queue.push(requests[requests.push({ ...make(requests.length), at: time }) - 1]);
    }
    for (const worker of [...pool]) stepWorker(worker);
    for (let free = pool.filter(isFree); queue.length > 0 && free.length > 0; ) {
      const each = queue.shift();
      const worker = free[Math.floor(random() * free.length)];
      if (time - each.at > QUEUE_TIMEOUT) finish(each, 'lost');
      else if (worker.door.isAlert && worker.door.admit(each) === 'refuse') finish(each, 'refused');
      else if (each.stall > 0) {
        worker.stall = { culprit: each, since: time };
        free = free.filter((other) => other !== worker);
      } else if (each.wait > 0) worker.open.push(Object.assign(each, { endAt: time + each.wait }));
      else serve(worker, each);
    }
    advanceTimers(STEP);
    if (time % TICK === 0 && breakers.isAlert) {
      breakers.tick(cluster(), time);
      sendRules();
      mostState = Math.max(mostState, JSON.stringify([breakers.save(), pool[0].rules]).length);
    }
  }

  /** The healthy requests that were sent in this time, and have had the time to be served. */
  const healthy = (from, until, matches = () => true) =>
    requests.filter(
      (each) =>
        each.stall !== Infinity &&
        each.at >= from &&
        each.at < Math.min(until, length - IN_TIME - each.wait) &&
        matches(each.seen()),
    );
  return {
    events,
    forks,
    mostState,
    isAlert: breakers.isAlert,
    opened: [...new Set(events.map(({ step }) => step))],
    refused: (...range) => healthy(...range).filter(({ outcome }) => outcome === 'refused').length,
    served: (...range) => healthy(...range).filter(({ isServed }) => isServed).length / healthy(...range).length,
  };
}
