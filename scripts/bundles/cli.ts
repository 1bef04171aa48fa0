// Writes dist/bin/: the command as one file, which Node loads much faster than hundreds of modules, and the worker that
// `batch` starts. Packages stay outside. In CommonJS, a reader's package is loaded only when that reader is imported.
import { type BuildOptions, build } from 'esbuild';

const shared: BuildOptions = { bundle: true, packages: 'external', platform: 'node', target: 'node20' };

await build({
  ...shared,
  entryPoints: ['src/cli/main.ts'],
  outfile: 'dist/bin/gridroute.cjs',
  format: 'cjs',
  define: { 'import.meta.url': 'moduleUrl' },
  banner: { js: "'use strict';\nconst moduleUrl = require('node:url').pathToFileURL(__filename).href;" },
});
await build({ ...shared, entryPoints: ['src/node/batch/worker.ts'], outfile: 'dist/bin/worker.js', format: 'esm' });
