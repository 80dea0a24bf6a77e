// The controls for ../libraries.test.mjs: the same scenarios under `interrupt: true`, which these routes must not ask for.
import { describe, expect, test } from 'vitest';
import { hangInside, LIBRARIES, MODES } from '../support/libraries.mjs';

describe.each(MODES)('%s', (mode) => {
  test.for(LIBRARIES)('an interrupt inside $library causes $damage', async ({ library, store, damage }, context) => {
    const outcome = await hangInside(context, { library, store, mode, interrupt: true });
    expect(outcome.culprit).toMatchObject({ status: 503, body: 'handled: Deadline Exceeded' });
    expect(outcome.damage.map(({ kind }) => kind)).toEqual(expect.arrayContaining(damage));
  });

  test("after an interrupt, every kind of the app's code runs in that process", async (context) => {
    const { ran } = await hangInside(context, {
      library: 'global-regex',
      mode,
      interrupt: true,
      isStoppedGently: true,
    });
    expect(ran.sort()).toEqual([
      'abort listener',
      'bystander',
      'close listener',
      'error handler',
      'exit hook',
      'interval',
      'logger',
      'subscriber',
      'wrapped method',
    ]);
  });
});
