// Builds dist/playground/: a page that works from any static host and any folder, and asks for nothing else.
import { readFileSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';

const OUT = 'dist/playground';

const shared: BuildOptions = {
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2022',
  conditions: ['gridroute-source'],
  logLevel: 'warning',
};

/** A worker's code as a string literal, for playground/workers.ts. */
async function workerSource(entry: string): Promise<string> {
  const { outputFiles } = await build({ ...shared, entryPoints: [entry], write: false });
  return JSON.stringify(outputFiles[0].text);
}

const [SOLVER_SOURCE, TASK_SOURCE] = await Promise.all([
  workerSource('playground/solve/worker.ts'),
  workerSource('playground/files/worker.ts'),
]);

await build({
  ...shared,
  entryPoints: { app: 'playground/main.ts', style: 'playground/styles/index.css' },
  define: { SOLVER_SOURCE, TASK_SOURCE },
  outdir: OUT,
});

// A browser asks for a linked icon again whenever the address changes, which here is after every edit.
const icon = `data:image/svg+xml;base64,${readFileSync('playground/icon.svg', 'base64')}`;
writeFileSync(`${OUT}/index.html`, readFileSync('playground/index.html', 'utf8').replaceAll('icon.svg', icon));
