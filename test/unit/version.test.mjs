import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { VERSION } from '../../packages/core/src/shared/version.ts';

const ROOT = new URL('../../', import.meta.url);
const folders = ['.', ...readdirSync(new URL('packages', ROOT)).map((name) => `packages/${name}`)];

test.each(folders)('the version that processes compare is the major and minor of %s/package.json', (folder) => {
  const { version } = JSON.parse(readFileSync(new URL(`${folder}/package.json`, ROOT), 'utf8'));
  expect(version.split('.').slice(0, 2).join('.')).toBe(VERSION);
});
