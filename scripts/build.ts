// Builds dist/: the library by the TypeScript compiler, then each bundle in scripts/bundles/.
// With --if-needed, it does nothing unless a source is newer than the last complete build.
import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const STAMP = 'dist/.built';
const SOURCES: readonly string[] = [
  'src',
  'playground',
  'scripts',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];

/** When a file, or anything in a folder, last changed; 0 if it is not there. */
function changedAt(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

async function build(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  const compiler = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [compiler, '--noCheck'], { stdio: 'inherit' });
  for (const script of readdirSync('scripts/bundles').sort()) {
    if (script.endsWith('.ts')) await import(`./bundles/${script}`);
  }
  writeFileSync(STAMP, '');
}

if (!process.argv.includes('--if-needed') || Math.max(...SOURCES.map(changedAt)) >= changedAt(STAMP)) await build();
