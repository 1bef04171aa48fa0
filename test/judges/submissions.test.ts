import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { puzzleExample, puzzleNames } from 'gridroute/puzzles';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { anyCase, largestCase } from '../../bench/puzzles/cases.ts';
import { commandOf, copySubmission, RUNTIMES } from '../../bench/puzzles/runtimes.ts';
import { bruteForce } from '../puzzles/brute-force.ts';

for (const runtime of RUNTIMES) {
  const command = commandOf(runtime);

  describe.skipIf(!command)(runtime.name, () => {
    let folder = '';
    beforeAll(() => {
      folder = mkdtempSync(join(tmpdir(), 'gridroute-'));
    });
    afterAll(() => rmSync(folder, { recursive: true }));

    const run = (name, input) =>
      spawnSync(command[0], [...command.slice(1), copySubmission(name, folder)], { input, encoding: 'utf8' });

    it.each(puzzleNames)('answers %s', (name) => {
      for (let seed = 1; seed <= 20; seed++) {
        const input = (seed <= 4 ? largestCase : anyCase)(name, seed);
        expect(run(name, input), `seed ${seed}`).toMatchObject({
          status: 0,
          stdout: `${bruteForce(name, input)}\n`,
          stderr: '',
        });
      }
    });

    it.each(puzzleNames)('reads %s as Windows saves it', (name) => {
      const example = puzzleExample(name);
      const saved = `\ufeff${example.replaceAll('\n', ' \r\n\r\n').trimEnd()}`;
      expect(run(name, saved).stdout).toBe(`${bruteForce(name, example)}\n`);
    });

    it.each(puzzleNames)('refuses a damaged case of %s', (name) => {
      const { status, stdout, stderr } = run(name, `${puzzleExample(name)}more\n`);
      expect([status > 0, stdout]).toEqual([true, '']);
      expect(stderr).toContain('but goes on with "more"');
    });
  });
}
