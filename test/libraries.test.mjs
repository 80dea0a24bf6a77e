// Under default options, a hang inside a real library harms nobody who comes after it.
// long/libraries.test.mjs shows that each of these checks fails under `interrupt: true`.
import { describe, expect, test } from 'vitest';
import { sample } from './support/harness.mjs';
import { hangInside, LIBRARIES, MODES } from './support/libraries.mjs';

describe.each(MODES)('%s', (mode) => {
  // The short run has each library in one mode, and the one that can lose writes in both.
  const few = LIBRARIES.filter(({ damage }, index) => MODES[index % 2] === mode || damage.includes('lost write'));

  test.for(sample(LIBRARIES, few))('a hang inside $library damages nothing', async ({ library, store }, context) => {
    const { culprit, damage, ran } = await hangInside(context, { library, store, mode });
    expect({ status: culprit.status, damage, ran }).toEqual({ status: 503, damage: [], ran: [] });
  });

  test("after a hang, none of the app's code runs in that process, even as it ends", async (context) => {
    const { culprit, ran } = await hangInside(context, { library: 'global-regex', mode, isStoppedGently: true });
    expect(culprit).toMatchObject({ status: 503, body: 'Deadline Exceeded' });
    expect(ran).toEqual([]);
  });

  test('a hang in a pg query callback gets a 503, its line in the log, and a fresh process', async (context) => {
    const { culprit, damage, ran, app, exit } = await hangInside(context, {
      library: 'pg-callback',
      store: 'postgres',
      // The callback has no known request, so only a limit for the whole app applies to it.
      block: 1000,
      mode,
    });
    expect({ status: culprit.status, damage, ran }).toEqual({ status: 503, damage: [], ran: [] });
    expect(JSON.stringify(app.logs.all)).toMatch(/validate\.mjs:\d+.*onRows.*pg-callback\.mjs:\d+/);
    const pids = new Set(app.notes.filter({ event: 'listening' }).map(({ pid }) => pid));
    if (mode === 'supervised') expect({ exit, processes: pids.size }).toEqual({ exit: undefined, processes: 2 });
    else expect(exit).toEqual(process.execve ? undefined : { code: 1, signal: null });
  });
});
