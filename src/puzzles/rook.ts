import type { WorstBlocksFound } from '../blockade/types.js';
import { worstSingleBlock } from '../blockade/worst-blocks.js';
import { gridFromRows } from '../grid/create.js';
import type { Cell } from '../topology/cell.js';
import type { PuzzleExplanation } from './puzzle.js';
import { Reader } from './reader.js';

export const ROOK_EXAMPLE = `$......#
.#####.#
.#...#..
.#.#.##.
...#.#.?
####.#.#
####...#
########
4
0 3
3 0
5 4
1 1
`;

/** SPOJ PUCMM335: the shortest way from $ to ?, when a king blocks the listed square that lengthens it most. */
export function rook(input: string): PuzzleExplanation {
  const reader = new Reader(input);
  const board = reader.board(8, 8, '.#$?', 'a board has');
  const count = reader.number('the number of squares N', 0, 10);
  const candidates = Array.from({ length: count }, (_, i): Cell => {
    const y = reader.number(`the row of square ${i + 1} of ${count}`, 0, 7);
    return { x: reader.number(`the column of square ${i + 1} of ${count}`, 0, 7), y };
  });
  reader.end(`the squares (N is ${count})`);
  const [from] = board.find('$', 1, 'the start');
  const [to] = board.find('?', 1, 'the goal');

  const grid = gridFromRows<string>(board.rows, { cost: (cell) => (cell === '#' ? Infinity : 1) });
  const worst = worstSingleBlock(grid, { from, to, candidates });
  if (worst.status !== 'found') throw board.faultAt(to, 'no way leads from "$" to this goal, even without the king');

  const { blocks, path } = worst;
  const [king] = blocks;
  const before = king ? (worstSingleBlock(grid, { from, to, count: 0 }) as WorstBlocksFound).path : [];
  const others = candidates.filter(({ x, y }) => x !== king?.x || y !== king.y);
  const marks = [{ label: 'listed square', cells: others }];
  return {
    answer: String(worst.cost),
    scene: {
      grid,
      from,
      to,
      path,
      before,
      blocks,
      marks,
      labels: { blocks: 'king', before: 'route without the king' },
    },
    figures: [
      { label: 'steps without the king', value: worst.baseCost },
      { label: "the king's square", value: king ? `row ${king.y}, column ${king.x}` : 'none lengthens the way' },
      { label: 'steps with the king', value: worst.cost },
    ],
  };
}
