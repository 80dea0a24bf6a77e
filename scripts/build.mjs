// Builds each scoped package, and the root package that holds them all.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'tsdown';
import { buildPage } from './build-page.mjs';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const CORE = 'packages/core/src';
const ADAPTERS = ['express', 'koa', 'fastify', 'hono'];
const common = {
  config: false,
  platform: 'node',
  target: 'node20.19',
  logLevel: 'error',
  fixedExtension: true,
  sourcemap: true,
};

// The sentinel travels as a string, so that an app bundled to one file can still start it. Its stack frames name
// sentinel.cjs, which is the same code as a file, with a source map.
const buildSentinel = (options) =>
  build({ ...common, entry: { sentinel: `${CORE}/sentinel/index.ts` }, format: 'cjs', dts: false, ...options });
const [{ chunks }] = await buildSentinel({ write: false, sourcemap: false });
const define = { SENTINEL_SOURCE: JSON.stringify(`${chunks[0].code}\n//# sourceURL=sentinel.cjs`) };

/** An ESM import of a built-in module runs all its lazy getters, which loads `fetch` and more that we never use. */
const leanBuiltins = {
  name: 'lean-builtins',
  renderChunk(source, { fileName }) {
    if (!fileName.endsWith('.mjs')) return null;
    const code = source.replace(
      /^import (.+) from ("node:.+");$/gm,
      (_line, names, id) => `const ${names.replaceAll(' as ', ': ')} = process.getBuiltinModule(${id});`,
    );
    // No other line moves, so the source map holds.
    return { code, map: null };
  },
};

async function emit(outDir, entry, { external = [], alias } = {}) {
  await build({
    ...common,
    entry,
    outDir,
    define,
    alias,
    plugins: [leanBuiltins],
    format: ['esm', 'cjs'],
    dts: { sourcemap: false },
    // Or a shared chunk can take the name of an entry.
    hash: true,
    cjsDefault: false,
    deps: { neverBundle: [...Object.keys(dependencies), ...ADAPTERS, ...external] },
    outputOptions: { exports: 'named' },
  });
  // The bundler names a map in each declaration file, though it writes none.
  for (const file of readdirSync(outDir).filter((name) => /\.d\.[cm]ts$/.test(name))) {
    const path = `${outDir}/${file}`;
    writeFileSync(path, readFileSync(path, 'utf8').replace(/\/\/# sourceMappingURL=.*\s*$/, ''));
  }
}

const core = {
  index: `${CORE}/index.ts`,
  adapter: `${CORE}/adapter.ts`,
  register: `${CORE}/register.ts`,
  cli: `${CORE}/cli/index.ts`,
  preload: `${CORE}/cli/preload.ts`,
};
const page = await buildPage();
const adapters = Object.fromEntries(ADAPTERS.map((name) => [name, `packages/${name}/src/index.ts`]));

await emit('packages/core/dist', core);
for (const [name, index] of Object.entries(adapters)) {
  await emit(`packages/${name}/dist`, { index }, { external: [/^@stallguard\//] });
}
for (const name of ['core', ...ADAPTERS]) copyFileSync('LICENSE', `packages/${name}/LICENSE`);
// Last, because setup.mjs takes the root's output as the sign of a finished build.
await emit('dist', { ...core, ...adapters }, { alias: { '@stallguard/core/adapter': resolve(`${CORE}/adapter.ts`) } });
for (const outDir of ['packages/core/dist', 'dist']) {
  writeFileSync(`${outDir}/admin.html`, page);
  await buildSentinel({ outDir, clean: false });
}
