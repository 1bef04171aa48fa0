import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path in dist/, where the build puts the command beside the submissions and the playground. */
export function builtPath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export function packageVersion(): string {
  return JSON.parse(readFileSync(builtPath('../package.json'), 'utf8')).version;
}
