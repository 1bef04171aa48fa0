import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const folder: string = fileURLToPath(new URL('../peers/', import.meta.url));

/** The peers have a package of their own, so that only those who benchmark install them. */
export function installPeers(): void {
  if (!existsSync(`${folder}node_modules`)) execSync('npm ci --ignore-scripts', { cwd: folder, stdio: 'inherit' });
}

/** Loads a peer. The caller describes the part of it that it uses. */
export function peer<Api>(name: string): Api {
  return createRequire(folder)(name) as Api;
}
