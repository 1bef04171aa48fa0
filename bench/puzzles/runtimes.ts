import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { PuzzleName } from 'gridroute/puzzles';

/** A program that runs submissions as a judge does. */
export interface Runtime {
  name: string;
  /** The environment variable that holds the program's path. */
  variable: string;
  /** What goes between the program and the script. */
  flags: string[];
}

const BARE_SHELL: string = fileURLToPath(new URL('bare-shell.js', import.meta.url));

export const RUNTIMES: readonly Runtime[] = [
  { name: 'Node 11', variable: 'GRIDROUTE_NODE11', flags: [] },
  { name: 'Node 16', variable: 'GRIDROUTE_NODE16', flags: [] },
  { name: 'QuickJS', variable: 'GRIDROUTE_QJS', flags: ['--std', '--script', '--include', BARE_SHELL] },
];

/** The command that runs a script; or null, with a note, if the runtime's variable is not set. */
export function commandOf({ name, variable, flags }: Runtime): string[] | null {
  const program = process.env[variable];
  if (program) return [program, ...flags];
  process.stderr.write(`${variable} is not set, so nothing is run on ${name}\n`);
  return null;
}

export function submissionPath(name: PuzzleName): string {
  return fileURLToPath(new URL(`../../dist/submissions/${name}.js`, import.meta.url));
}

/** Copies a submission out of the package, where Node would take it for an ES module, and returns the copy's path. */
export function copySubmission(name: PuzzleName, folder: string): string {
  const copy = join(folder, `${name}.js`);
  copyFileSync(submissionPath(name), copy);
  return copy;
}
