// Writes dist/bin/: the launcher, the program's bundles with their bytecode, and the worker that `batch` starts.
// Node takes several times longer to load separate ES modules. The readers' libraries stay outside and load when needed.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type BuildOptions, build, type Plugin, type PluginBuild } from 'esbuild';

const BIN = 'dist/bin/gridroute.cjs';

/** For each bundle that the launcher knows, the runs that should start quickly. */
const USUAL_RUNS: Record<string, string[]> = {
  path: ['path map.txt --from S --to F', 'path map.txt --from 0,0 --to 5,2 --moves 8 --json'],
  puzzle: ['cookie-crew', 'hide-n-seek', 'rook'].map((name) => `puzzle ${name} --example`),
  all: [
    'tour map.txt --start S --stops H',
    'group map.txt --start S --groups H F --json',
    'block map.txt --from S --to F',
    'field map.txt --to F',
    'info map.txt',
  ],
};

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

/** Bundles one command, or 'all'. */
async function bundle(name: string): Promise<void> {
  const contents = `
    import { ${name} as commands } from './commands/${name === 'all' ? 'index' : name}.ts';
    import { main } from './main.ts';
    export const run = (args) => main([commands].flat(), args);`;
  const { outputFiles = [] } = await build({
    ...shared,
    stdin: { contents, resolveDir: 'src/cli' },
    format: 'cjs',
    write: false,
    external: Object.keys(dependencies).filter((name) => name !== 'commander'),
    define: { 'import.meta.url': 'bundleUrl' },
    plugins: [withoutChildProcess],
  });
  const program = [
    `/* Includes commander.\n${readFileSync('node_modules/commander/LICENSE', 'utf8')}*/`,
    '(function (module, require, __filename, importModule) {',
    `'use strict';`,
    `const bundleUrl = require('node:url').pathToFileURL(__filename);`,
    outputFiles[0].text.replace(/\bimport\(/g, 'importModule('),
    '})',
  ].join('\n');
  // esbuild escapes all but the characters of regular expressions.
  const asEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(`dist/bin/${name}.js`, program.replace(/[^\0-\x7f]/g, asEscape));
}

/** Runs some commands in one plain Node process, and saves the bytecode of all that they called. */
function saveBytecode(name: string, runs: readonly string[]): void {
  const cwd = mkdtempSync(join(tmpdir(), 'gridroute-build-'));
  writeFileSync(join(cwd, 'map.txt'), 'S..#.H\n.#...#\nH..#.F\n');
  const input = `(async () => {
    const { run, script, bytecodeFile } = require(${JSON.stringify(resolve(BIN))}).loadBundle('${name}');
    for (const line of ${JSON.stringify(runs)}) {
      await run(line.split(' '));
      if (process.exitCode) return;
    }
    require('node:fs').writeFileSync(bytecodeFile, script.createCachedData());
  })()`;
  // V8 refuses bytecode that was made under other flags.
  const env = { ...process.env, NODE_OPTIONS: '' };
  try {
    execFileSync(process.execPath, ['-'], { cwd, env, input, stdio: ['pipe', 'ignore', 'inherit'] });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

await build({ ...shared, entryPoints: ['src/node/batch/worker.ts'], outfile: 'dist/bin/worker.js', format: 'esm' });
await build({
  ...shared,
  entryPoints: ['src/cli/launcher.ts'],
  outfile: BIN,
  format: 'cjs',
  minify: false,
  banner: { js: '#!/usr/bin/env node' },
});
chmodSync(BIN, 0o755);
for (const [name, runs] of Object.entries(USUAL_RUNS)) {
  await bundle(name);
  saveBytecode(name, runs);
}
