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
    expect(await chaos()).toMatchObject({ code: 0, violations: [] });
  }, 180_000);

  test('it catches a primary that hands over connections which are not idle', async () => {
    const { code, violations } = await chaos('--sabotage');
    expect(code).toBe(1);
    expect(violations.length).toBeGreaterThan(0);
  }, 180_000);
});
