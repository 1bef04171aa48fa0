// Writes dist/bin/: the command as one CommonJS file, and the worker that `batch` starts. Node takes several times
// longer to load the same code as separate ES modules. The readers' libraries stay outside and load when needed.
import { chmodSync, readFileSync } from 'node:fs';
import { type BuildOptions, build, type Plugin, type PluginBuild } from 'esbuild';

const { dependencies }: { dependencies: Record<string, string> } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Commander loads child_process for commands that are programs of their own. There are none, and it is slow to load. */
const withoutChildProcess: Plugin = {
  name: 'without-child-process',
  setup(bundler: PluginBuild): void {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      importer.includes('commander') ? { path, namespace: 'unused' } : null,
    );
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = {};' }));
  },
};

const shared: BuildOptions = { bundle: true, minify: true, platform: 'node', target: 'node20', lineLimit: 200 };

await build({
  ...shared,
  entryPoints: ['src/cli/main.ts'],
  outfile: 'dist/bin/gridroute.cjs',
  format: 'cjs',
  external: Object.keys(dependencies).filter((name) => name !== 'commander'),
  define: { 'import.meta.url': 'bundleUrl' },
  banner: {
    js: [
      '#!/usr/bin/env node',
      `/*! Includes commander.\n${readFileSync('node_modules/commander/LICENSE', 'utf8')}*/`,
      `'use strict';`,
      `const bundleUrl = require('node:url').pathToFileURL(__filename);`,
    ].join('\n'),
  },
  plugins: [withoutChildProcess],
});
chmodSync('dist/bin/gridroute.cjs', 0o755);

await build({ ...shared, entryPoints: ['src/node/batch/worker.ts'], outfile: 'dist/bin/worker.js', format: 'esm' });
