import { readFileSync } from 'node:fs';
import { gridFromText, worstBlocksJob } from 'gridroute';
import { describe, expect, test } from 'vitest';
import { expectBlocks } from '../blockade/expect-blocks.ts';
import { score } from '../blockade/oracle.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import { worldOf } from '../support/world.ts';

function readPuzzles() {
  return JSON.parse(readFileSync(sharedPath('pathery/puzzles.json'), 'utf8')).map((puzzle) => {
    const grid = gridFromText(puzzle.rows.join('\n'));
    const world = worldOf(puzzle.rows.map((row) => Array.from(row, (cell) => (cell === '#' ? Infinity : 1))));
    const via = Array.from('ABCDE').flatMap((name) => grid.markers(name));
    const [from, to, candidates] = Array.from('SF.', (name) => grid.markers(name));
    return { ...puzzle, grid, world, query: { from, to, via, candidates, count: puzzle.walls } };
  });
}

describe.skipIf(!hasShared('pathery'))('Pathery puzzles', () => {
  test("the players' walls score as the scoreboard says, so the rules are the same", () => {
    for (const { world, query, solution, best } of readPuzzles()) {
      const walls = solution.map(([y, x]) => ({ x, y }));
      expect(score(world, query, walls)).toBe(best);
    }
  });

  test('the default effort reaches the best known score on 90%, and averages 99% of it', () => {
    const shares = readPuzzles().map(({ grid, world, query, best }) => {
      const job = worstBlocksJob(grid, query);
      // The score never falls, so the rest of the effort need not be waited for.
      while (!job.step(100_000) && !(job.progress.cost >= best));
      expectBlocks(world, query, job.best);
      return job.best.cost / best;
    });
    expect(shares.filter((share) => share >= 1).length / shares.length).toBeGreaterThanOrEqual(0.9);
    expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeGreaterThanOrEqual(0.99);
  });
});
