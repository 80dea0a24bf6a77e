import { expect, test } from 'vitest';
import { STOPPABLE } from './fixtures/hangs.mjs';
import { fixture, run } from './support/harness.mjs';

test.each([
  [
    'settles like the job, or at its deadline',
    'plain',
    [1, true, 'own', 'exceeded', 'exceeded', expect.stringMatching(/timeout must be.* 0$/)],
  ],
  [
    "runs the caller's catch and finally after every kind of hang",
    'hangs',
    Object.fromEntries(Object.keys(STOPPABLE).map((kind) => [kind, 'ERR_DEADLINE_EXCEEDED,finally'])),
  ],
  ['keeps the jobs started beside a hanging one', 'siblings', ['exceeded', 'second', 'exceeded', 'fourth']],
  ['stops only the inner of two jobs', 'nested', ['exceeded', 'outer went on']],
  ['keeps nothing of a line of jobs that each start the next', 'chain', 'collected'],
  ['leaves alone a run of short jobs that never yields', 'batch', 0],
])('runWithDeadline %s', async (_name, scenario, expected) => {
  const program = run([fixture('jobs.mjs'), scenario]);
  expect((await program.notes.seen({ event: 'result' })).result).toEqual(expected);
  expect(await program.exited).toEqual({ code: 0, signal: null });
  expect(program.logs.all.filter(({ job }) => job === undefined)).toEqual([]);
  expect(program.logs.filter({ type: 'late-error' })).toEqual([]);
});
