import { pathToFileURL } from 'node:url';
import { puzzleNames, solvePuzzle } from 'gridroute/puzzles';
import { describe, expect, it } from 'vitest';
import { bareShell } from '../puzzles/bare-shell.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

describe.skipIf(!hasShared('puzzles'))('the oracle', () => {
  it.each(puzzleNames)('agrees on 1,000 cases of %s, with the library and with its submission', async (name) => {
    const { puzzles } = await import(pathToFileURL(sharedPath('puzzles/oracle.mjs')).href);
    const submission = bareShell(name);
    for (let seed = 1; seed <= 1000; seed++) {
      const input = puzzles[name].generate(seed);
      const answer = puzzles[name].solve(input);
      expect([solvePuzzle(name, input), submission(input)], `seed ${seed}`).toEqual([answer, answer]);
    }
  });
});
