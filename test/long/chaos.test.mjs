// Random faults under load, checked against a journal of what ran.
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { inRepo, run } from '../support/harness.mjs';

describe.runIf(process.platform === 'linux')('chaos', () => {
  // CI installs nginx. A fresh clone needs only Node.
  const route = spawnSync('nginx', ['-v']).error && !process.env.CI ? ['--no-nginx'] : [];
  const chaos = async (...flags) => {
    const program = run([
      inRepo('scripts/chaos.mjs'),
      '--seed',
      1,
      '--requests',
      20_000,
      '--faults',
      30,
      ...route,
      ...flags,
    ]);
    return { ...(await program.exited), ...program.notes.all.at(-1) };
  };

  test('a short run finds no violation', async () => {
    const result = await chaos();
    expect(result).toMatchObject({ code: 0, violations: [], interrupts: 0, ranTwice: 0 });
    expect(result.leftHalfChanged).toBeGreaterThan(0);
    expect(result.acknowledged).toBeGreaterThan(0);
  }, 180_000);

  test('nor does one with replay, and interrupts on a route that shares nothing', async () => {
    const result = await chaos('--replay', '--interrupt', 'pure');
    expect(result).toMatchObject({ code: 0, violations: [] });
    expect(result.interrupts).toBeGreaterThan(0);
    expect(result.ranTwice).toBeGreaterThan(0);
  }, 180_000);

  test('it catches the wrong answers and lost writes of interrupts on the store', async () => {
    // With one worker, the traffic cannot miss the damaged one.
    const { code, wrongAnswers, lostWrites } = await chaos('--interrupt', 'store', '--workers', 1);
    expect(code).toBe(1);
    expect(wrongAnswers).toBeGreaterThan(0);
    expect(lostWrites).toBeGreaterThan(0);
  }, 180_000);

  test('it catches a primary that passes a replayed request on twice', async () => {
    const { code, violations } = await chaos('--sabotage');
    expect(code).toBe(1);
    expect(violations).toContainEqual(expect.stringMatching(/ran 3 times/));
  }, 180_000);
});
