import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emptyFolder, root, run, tool, writeFiles } from './support.ts';

const reports = emptyFolder();
const check = (...args) =>
  run(root, [tool('tsx'), 'scripts/api-report.ts', '--reports', reports, 'gridroute', ...args]);

test('the API check fails when a signature differs from its report, and --update mends the report', () => {
  const report = readFileSync(join(root, 'api/gridroute.api.md'), 'utf8');
  writeFiles(reports, { 'gridroute.api.md': report.replace('createGrid(width: number', 'createGrid(width: string') });
  expect(check).toThrow(/width: string[\s\S]*The API of gridroute changed/);
  expect(check('--update')).toContain('match');
  expect(readFileSync(join(reports, 'gridroute.api.md'), 'utf8')).toBe(report);
});
