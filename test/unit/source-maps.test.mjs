import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { expect, test } from 'vitest';

const DIST = new URL('../../dist/', import.meta.url);
const read = (name) => readFileSync(new URL(name, DIST), 'utf8');
const code = readdirSync(DIST).filter((name) => /\.[cm][jt]s$/.test(name));

test('every source map that a built file names is there', () => {
  const maps = code.flatMap((name) => /^\/\/# sourceMappingURL=(.+)$/m.exec(read(name))?.[1] ?? []);
  expect(maps).toContain('sentinel.cjs.map');
  expect(maps.filter((name) => !existsSync(new URL(name, DIST)))).toEqual([]);
});

test.each(['Sentinel', 'Runtime'])('the class %s leads back to its source', (className) => {
  const declaration = new RegExp(`^var ${className} = class`);
  const holders = code.filter((name) => name.endsWith('js') && new RegExp(declaration, 'm').test(read(name)));
  expect(holders).not.toEqual([]);
  for (const name of holders) {
    const line = read(name)
      .split('\n')
      .findIndex((text) => declaration.test(text));
    const payload = JSON.parse(read(`${name}.map`));
    const { originalSource, originalLine } = new SourceMap(payload).findEntry(line, 4);
    const source = payload.sourcesContent[payload.sources.indexOf(originalSource)];
    expect(source.split('\n')[originalLine]).toContain(`export class ${className} `);
  }
});
