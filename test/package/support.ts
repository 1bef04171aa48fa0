import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const INSTALL = ['--prefer-offline', '--no-audit', '--no-fund'];

/** One of this project's development tools. */
export const tool = (name) => join(root, 'node_modules/.bin', name);

/** An empty folder outside the checkout, removed after the tests of this file or suite. */
export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'gridroute-package-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** The environment of a user's shell: the test runner's NODE_PATH would let a missing dependency resolve. */
export const env = { ...process.env, NODE_PATH: undefined, NODE_ENV: undefined };

/** Runs a program that must succeed, and returns what it printed. */
export function run(cwd, [program, ...args], input = '') {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, env, input, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${error ?? ''}\n${stdout}\n${stderr}`);
  return stdout;
}
