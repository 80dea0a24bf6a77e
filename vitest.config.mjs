import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.mjs'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // These tests make processes spin. Side by side they would starve each other of the CPU that deadlines need.
    fileParallelism: false,
    // Loaded by Node as a user's program would load it.
    server: { deps: { external: [/\/dist\//] } },
  },
});
