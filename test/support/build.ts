import { execFileSync } from 'node:child_process';

/** Brings dist/ up to date before the suites that test it. */
export function setup() {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts', '--if-needed'], { stdio: 'inherit' });
}
