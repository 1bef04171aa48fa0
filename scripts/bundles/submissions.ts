// Writes dist/submissions/NAME.js: each puzzle's adapter and the engine under it, as one script to paste into a judge.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

/** The function that solves each puzzle, in src/puzzles/NAME.ts. */
const SOLVERS: Record<string, string> = { 'cookie-crew': 'cookieCrew', 'hide-n-seek': 'hideNSeek', rook: 'rook' };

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
  });
}
