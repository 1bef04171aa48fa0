// Writes dist/submissions/NAME.js: each puzzle's adapter and the engine under it, as one script to paste into a judge.
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';

/** The function that solves each puzzle, in src/puzzles/NAME.ts. */
const SOLVERS: Record<string, string> = { 'cookie-crew': 'cookieCrew', 'hide-n-seek': 'hideNSeek', rook: 'rook' };

/** Modules that no case of legal size reaches. One judge takes at most 50,000 bytes. */
const LEFT_OUT: readonly string[] = ['src/tour/large/index.ts', 'src/blockade/many-walls.ts', 'src/blockade/seals.ts'];

/** Replaces each function that a module exports by one that throws. */
function leaveOut(files: readonly string[]): Plugin {
  const paths = files.map((file) => resolve(file));
  // A module that has moved must not slip back in unnoticed.
  for (const path of paths) statSync(path);
  return {
    name: 'leave-out',
    setup(bundler): void {
      bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        if (!paths.includes(path)) return null;
        const { metafile } = await build({ entryPoints: [path], format: 'esm', metafile: true, write: false });
        const names = Object.values(metafile.outputs).flatMap((output) => output.exports);
        const refusal = (name: string): string =>
          `export function ${name}() { throw new Error('${name} is left out'); }`;
        return { contents: names.map(refusal).join('\n') };
      });
    },
  };
}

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
    plugins: [leaveOut(LEFT_OUT)],
  });
}
