// A file in test/ runs alone, and on one version of Node, unless these lists name it. See docs/testing.md.
import { readdirSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

/** Files whose limits leave room for other tests to take the CPU. */
const PARALLEL = [
  'cluster',
  'connections',
  'drain',
  'pipelined',
  'replay',
  'versions',
  'affinity',
  'command',
  'config',
  'ecosystem',
  'ending',
  'examples',
  'hazards',
  'hono',
  'interrupt',
  'listen',
  'native',
  'observe',
  'operations',
  'protocols',
  'reports',
  'rescue',
  'shedding',
  'streams',
  'supervisor',
];

/** Files that need a core to themselves, and no more. They run two at a time. */
const PAIRED = ['blame', 'deadline', 'in-process', 'jobs', 'libraries', 'recipes'];

/** Files that depend on Node's internals. `npm run test:node` runs only these, without the tests tagged `portable`. */
const NODE_DEPENDENT = [
  'affinity',
  'blame',
  'cluster',
  'connections',
  'command',
  'deadline',
  'ending',
  'hazards',
  'interrupt',
  'jobs',
  'listen',
  'protocols',
  'replay',
  'reports',
  'requests',
  'rescue',
  'shedding',
  'streams',
];

// The tests wait about half the time, so three files fill two cores. More would starve the deadlines.
const SIDE_BY_SIDE = 3;

const pathOf = (name) => `test/${name}.test.mjs`;
const ALL = readdirSync(new URL('test', import.meta.url))
  .filter((file) => file.endsWith('.test.mjs'))
  .map((file) => file.replace('.test.mjs', ''));

export default defineConfig(({ mode }) => {
  const names = mode === 'node' ? NODE_DEPENDENT : ALL;
  const files = (isWanted) => names.filter(isWanted).map(pathOf);
  /** Projects run in the order of their `stage`. In a sweep, `sample()` gives every case. */
  const project = (name, include, stage, maxWorkers) => ({
    extends: true,
    test: { name, include, maxWorkers, sequence: { groupOrder: stage }, provide: { isSweep: mode === 'sweep' } },
  });
  const parallel = files((name) => PARALLEL.includes(name));
  const paired = files((name) => PAIRED.includes(name));
  const alone = files((name) => !PARALLEL.includes(name) && !PAIRED.includes(name));

  return {
    test: {
      projects: [
        project('unit', ['test/unit/*.test.mjs'], 1, SIDE_BY_SIDE),
        project('parallel', parallel, 1, SIDE_BY_SIDE),
        project('paired', paired, 2, 2),
        project('process', alone, 3, 1),
        project('long', ['test/long/*.test.mjs'], 4, 1),
      ],
      tags: [
        { name: 'slow', description: 'Runs only in the sweep' },
        { name: 'portable', description: 'Does not depend on the version of Node' },
      ],
      testTimeout: 60_000,
      hookTimeout: 120_000,
      // Loaded by Node as a user's program would load it.
      server: { deps: { external: [/\/dist\//] } },
    },
  };
});
