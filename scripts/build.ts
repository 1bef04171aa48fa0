// Builds dist/: the library by the TypeScript compiler, then each bundle in scripts/bundles/.
import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';

rmSync('dist', { recursive: true, force: true });
const compiler: string = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [compiler, '--noCheck'], { stdio: 'inherit' });
for (const script of readdirSync('scripts/bundles').sort()) {
  if (script.endsWith('.ts')) await import(`./bundles/${script}`);
}
