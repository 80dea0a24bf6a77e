import { defineConfig } from 'vitest/config';

const project = (name, include) => ({ extends: true, test: { name, include } });

export default defineConfig({
  test: {
    projects: [
      project('unit', ['test/unit/*.test.mjs']),
      project('process', ['test/*.test.mjs']),
      project('long', ['test/long/*.test.mjs']),
    ],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // These tests make processes spin. Side by side they would starve each other of the CPU that deadlines need.
    fileParallelism: false,
    // Loaded by Node as a user's program would load it.
    server: { deps: { external: [/\/dist\//] } },
  },
});
