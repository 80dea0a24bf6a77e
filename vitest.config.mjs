// A file in test/ runs alone, and on one version of Node, unless these lists name it. See docs/testing.md.
import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

/** Files whose limits leave room for other tests to take the CPU. */
const PARALLEL = [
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
  'rescue',
  'shedding',
  'supervisor',
];

/** Files that depend on Node's internals. `npm run test:node` runs only these. */
const NODE_DEPENDENT = [
  'affinity',
  'blame',
  'command',
  'deadline',
  'ecosystem',
  'ending',
  'hazards',
  'interrupt',
  'jobs',
  'libraries',
  'listen',
  'native',
  'observe',
  'operations',
  'protocols',
  'races',
  'recipes',
  'requests',
  'rescue',
  'shedding',
  'supervisor',
];

// The tests wait about half the time, so three files fill two cores. More would starve the deadlines.
const SIDE_BY_SIDE = 3;

const pathOf = (name) => `test/${name}.test.mjs`;
const hasSamples = (path) => /\bsample\(/.test(readFileSync(new URL(path, import.meta.url), 'utf8'));
const ALL = readdirSync(new URL('test', import.meta.url))
  .filter((file) => file.endsWith('.test.mjs'))
  .map((file) => file.replace('.test.mjs', ''));

/** Projects run in the order of their `stage`. In a sweep, `sample()` gives every case. */
const project = (name, include, { stage, maxWorkers = 1, isSweep = false }) => ({
  extends: true,
  test: { name, include, maxWorkers, sequence: { groupOrder: stage }, provide: { isSweep } },
});

export default defineConfig(({ mode }) => {
  const names = mode === 'node' ? NODE_DEPENDENT : ALL;
  const parallel = names.filter((name) => PARALLEL.includes(name)).map(pathOf);
  const alone = names.filter((name) => !PARALLEL.includes(name)).map(pathOf);

  return {
    test: {
      projects: [
        // npm test
        project('unit', ['test/unit/*.test.mjs'], { stage: 1, maxWorkers: SIDE_BY_SIDE }),
        project('parallel', parallel, { stage: 1, maxWorkers: SIDE_BY_SIDE }),
        project('process', alone, { stage: 2 }),
        // npm run test:long
        project('sweep', parallel.filter(hasSamples), { stage: 3, maxWorkers: SIDE_BY_SIDE, isSweep: true }),
        project('long', ['test/long/*.test.mjs', ...alone.filter(hasSamples)], { stage: 4, isSweep: true }),
      ],
      testTimeout: 60_000,
      hookTimeout: 120_000,
      // Loaded by Node as a user's program would load it.
      server: { deps: { external: [/\/dist\//] } },
    },
  };
});
