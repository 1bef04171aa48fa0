// Writes dist/submissions/NAME.js: each puzzle's adapter and the engine under it, as one script to paste into a judge.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type Plugin, type PluginBuild } from 'esbuild';

/** The function that solves each puzzle, in src/puzzles/NAME.ts. */
const SOLVERS: Record<string, string> = { 'cookie-crew': 'cookieCrew', 'hide-n-seek': 'hideNSeek', rook: 'rook' };

/** Modules that no case of legal size reaches. One judge takes at most 50,000 bytes. */
const LEFT_OUT: readonly string[] = [
  'src/search/flood/buckets.ts',
  'src/search/flood/two-queues.ts',
  'src/tour/solvers/index.ts',
  'src/tour/instances/one-way.ts',
];

/** A module with the same exports, each of which throws. */
async function refusals(file: string): Promise<string> {
  const { metafile } = await build({ entryPoints: [file], format: 'esm', metafile: true, write: false });
  const names = Object.values(metafile.outputs).flatMap((output) => output.exports);
  return names.map((name) => `export function ${name}() { throw new Error('${name} is left out'); }`).join('\n');
}

/** The text to bundle in place of a module, by its path. */
const replacements = new Map<string, string>();
replacements.set(resolve('src/search/path-between.ts'), `export * from '../../scripts/submission/route-between.ts';`);
for (const file of LEFT_OUT) replacements.set(resolve(file), await refusals(file));

const slimEngine: Plugin = {
  name: 'slim-engine',
  setup(bundler: PluginBuild): void {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
      replacements.has(path) ? { contents: replacements.get(path) } : null,
    );
  },
};

const { version }: { version: string } = JSON.parse(readFileSync('package.json', 'utf8'));
for (const [name, solver] of Object.entries(SOLVERS)) {
  const entry = `
    import { runOnJudge } from './scripts/submission/judge.ts';
    import { ${solver} } from './src/puzzles/${name}.ts';
    runOnJudge(${solver});`;
  await build({
    stdin: { contents: entry, resolveDir: '.' },
    outfile: `dist/submissions/${name}.js`,
    bundle: true,
    minify: true,
    target: 'es2018',
    platform: 'neutral',
    format: 'cjs',
    external: ['fs'],
    // A judge's editor copes better with short lines.
    lineLimit: 2000,
    banner: { js: `// ${name}, solved by gridroute ${version} (MIT licence)\n(function () {` },
    footer: { js: '})();' },
    plugins: [slimEngine],
  });
}
