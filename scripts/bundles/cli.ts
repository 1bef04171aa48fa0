// Writes dist/bin/: the command as one file, which Node loads much faster than hundreds of modules, and the worker that
// `batch` starts. Packages stay outside. In CommonJS, a reader's package is loaded only when that reader is imported.
import { readFileSync } from 'node:fs';
import { type BuildOptions, build, type Plugin } from 'esbuild';

/** The packages that go inside: every command needs them, and Node before 20.19 cannot `require` an ES module. */
const INCLUDED: Readonly<Record<string, string>> = { '@exodus/bytes': 'LICENSE', leven: 'license' };
const licences = Object.entries(INCLUDED).map(
  ([name, file]) => `/* Includes ${name}.\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}*/`,
);

const { dependencies }: { dependencies: Record<string, string> } = JSON.parse(readFileSync('package.json', 'utf8'));
/** The workbook library is an ES module too, so the file that passes it on is replaced by a dynamic import of it. */
const workbookLibrary: Plugin = {
  name: 'workbook-library',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\.\/library\.js$/ }, ({ resolveDir }) =>
      resolveDir.endsWith('workbook') ? { path: 'hucre', external: true } : undefined,
    ),
};

const shared: BuildOptions = {
  bundle: true,
  external: Object.keys(dependencies).filter((name) => !(name in INCLUDED)),
  plugins: [workbookLibrary],
  platform: 'node',
  target: 'node20',
  footer: { js: licences.join('\n') },
};

await build({
  ...shared,
  entryPoints: ['src/cli/main.ts'],
  outfile: 'dist/bin/gridroute.cjs',
  format: 'cjs',
  define: { 'import.meta.url': 'moduleUrl' },
  banner: { js: "'use strict';\nconst moduleUrl = require('node:url').pathToFileURL(__filename).href;" },
});
await build({ ...shared, entryPoints: ['src/node/batch/worker.ts'], outfile: 'dist/bin/worker.js', format: 'esm' });
