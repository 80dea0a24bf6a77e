// `npm run test:apps`: real apps that are too heavy to install for every run.
import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['test/apps/*.test.mjs'], testTimeout: 600_000 } });
