import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { hasShared, sharedPath } from '../support/shared.ts';

test.skipIf(!hasShared('inputs'))('every file as people saved it gives the result that its case states', () => {
  const cwd = fileURLToPath(new URL('../..', import.meta.url));
  const { stdout, status } = spawnSync(process.execPath, [sharedPath('inputs/check.mjs')], { cwd, encoding: 'utf8' });
  expect(stdout).toMatch(/^0 of [1-9]\d* cases fail/);
  expect(status).toBe(0);
});
