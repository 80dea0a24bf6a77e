// Makes the admin page one file, with its script, its styles and the licences of the libraries in it.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

const PAGE = 'packages/core/src/page';

const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/[^/]+/.exec(path) ?? []));
  return [...folders].map((folder) => `${folder.split('/').at(-1)}\n\n${readFileSync(`${folder}/LICENSE`, 'utf8')}`);
}

export async function buildPage() {
  const { outputFiles, metafile } = await build({
    entryPoints: [`${PAGE}/index.ts`, `${PAGE}/page.css`],
    outdir: 'page',
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  const [script, style] = ['.js', '.css'].map((end) => outputFiles.find(({ path }) => path.endsWith(end)).text);
  const licences = licencesOf(Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs)));
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; connect-src 'self'; img-src data:; base-uri 'none'`;
  const head = `<meta http-equiv="content-security-policy" content="${policy}"><style>${style}</style></head>`;
  const foot = `<script>${script}</script>\n<!-- This page contains:\n\n${licences.join('\n')}--></body>`;
  return readFileSync(`${PAGE}/page.html`, 'utf8')
    .replace('</head>', () => head)
    .replace('</body>', () => foot);
}
