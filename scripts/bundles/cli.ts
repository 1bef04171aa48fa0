// Writes dist/bin/: the launcher, the program as one file with its bytecode, and the worker that `batch` starts.
// Node takes several times longer to load separate ES modules. The readers' libraries stay outside and load when needed.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BuildOptions, build, type Plugin, type PluginBuild } from 'esbuild';

const BIN = 'dist/bin/gridroute.cjs';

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

async function bundleProgram(): Promise<void> {
  const { outputFiles = [] } = await build({
    ...shared,
    entryPoints: ['src/cli/main.ts'],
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
  writeFileSync('dist/bin/program.js', program.replace(/[^\0-\x7f]/g, asEscape));
}

/** Runs the usual commands in one plain Node process, and saves the bytecode of all that they called. */
function saveBytecode(): void {
  const folder = mkdtempSync(join(tmpdir(), 'gridroute-build-'));
  const map = join(folder, 'map.txt');
  writeFileSync(map, 'S..#.H\n.#...#\nH..#.F\n');
  const commands = [
    ['path', map, '--from', 'S', '--to', 'F'],
    ['path', map, '--from', '0,0', '--to', '5,2', '--moves', '8', '--json'],
    ['path', map, '--from', 'S', '--to', 'F', '--costs', 'H=2'],
    ['tour', map, '--start', 'S', '--stops', 'H'],
    ['group', map, '--start', 'S', '--groups', 'H', 'F'],
    ['block', map, '--from', 'S', '--to', 'F'],
    ['info', map],
    ...['cookie-crew', 'hide-n-seek', 'rook'].map((name) => ['puzzle', name, '--example']),
  ];
  const warmUp = `(async () => {
    const { loadProgram, bytecodeFile } = require('./${BIN}');
    const { program, script } = loadProgram();
    for (const args of ${JSON.stringify(commands)}) {
      await program.main(args);
      if (process.exitCode) return;
    }
    require('node:fs').writeFileSync(bytecodeFile, script.createCachedData());
  })()`;
  // V8 refuses bytecode that was made under other flags.
  const env = { ...process.env, NODE_OPTIONS: '' };
  try {
    execFileSync(process.execPath, ['-'], { input: warmUp, env, stdio: ['pipe', 'ignore', 'inherit'] });
  } finally {
    rmSync(folder, { recursive: true });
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
await bundleProgram();
saveBytecode();
