import { drain } from '../core/job.js';
import { gridFromRows } from '../grid/create.js';
import { planTourWith } from '../tour/plan-tour.js';
import { SMALL_SOLVER } from '../tour/small-solver.js';
import type { PuzzleExplanation } from './puzzle.js';
import { Reader } from './reader.js';

export const HIDE_N_SEEK_EXAMPLE = `7 12 4
H..X......XH
.X.X.XXXX.X.
.X...X..X...
.XXX.XH.XXX.
...G.XX.X...
.XX.....X.X.
H...XX....X.
`;

/** DMOJ, GFSSOC '14 Winter S3: the fewest moves from G that visit every H, ending anywhere. */
export function hideNSeek(input: string): PuzzleExplanation {
  const reader = new Reader(input);
  const height = reader.number('the number of rows N', 1, 20);
  const width = reader.number('the number of columns M', 1, 20);
  const count = reader.number('the number of hiders T', 1, 5);
  const board = reader.board(width, height, '.XGH', 'the header says');
  reader.end(`the header's ${height} rows`);
  const [start] = board.find('G', 1, 'the start');
  const hiders = board.find('H', count, 'hiders', 'the header says');

  const grid = gridFromRows<string>(board.rows, { cost: (cell) => (cell === 'X' ? Infinity : 1) });
  const tour = drain(planTourWith(SMALL_SOLVER, grid, { start, stops: hiders }));
  if (tour.status !== 'found') throw board.faultAt(hiders[tour.stops[0]], 'no way leads from "G" to this hider');

  const legs = tour.legs.map(({ to, cost }, i) => ({
    label: `moves to hider ${i + 1} at (${to.x}, ${to.y})`,
    value: cost,
  }));
  return {
    answer: String(tour.cost),
    scene: { grid, from: start, path: tour.path, stops: tour.order.map((stop) => hiders[stop]) },
    figures: [...legs, { label: 'moves in all', value: tour.cost }],
  };
}
