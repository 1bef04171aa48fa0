import { barrierAxes, cellBeside } from '../../movement/wall-effects.js';
import type { WallEvaluator } from './evaluator.js';

/** The longest barrier. Each wall of an answer takes a search to check, so one move must not add very many. */
const LONGEST = 32;

/**
 * The straight lines of 2 to `most` cells that cross the last evaluated path from wall to wall where it narrows.
 * Such a line closes a wide door, in which no single wall would add anything.
 */
export function findBarriers(evaluator: WallEvaluator, most: number): number[][] {
  const { candidates } = evaluator;
  const axes = barrierAxes(evaluator.movement);
  const barriers: number[][] = [];
  // The narrowest line since the path began to narrow.
  let narrowest: number[] | null = null;
  let lastWidth = Infinity;
  for (let i = 0; i < candidates.length; i++) {
    const line = shortestLine(evaluator, axes, candidates.items[i], Math.min(most, LONGEST));
    const width = line?.length ?? Infinity;
    if (width > lastWidth && narrowest) barriers.push(narrowest);
    if (width !== lastWidth) narrowest = width < lastWidth ? line : null;
    lastWidth = width;
  }
  if (narrowest) barriers.push(narrowest);
  return barriers.filter((line) => line.length > 1);
}

/** The shortest run of open cells through `cell` along any axis, if they are all blockable and no more than `most`. */
function shortestLine(evaluator: WallEvaluator, axes: readonly number[], cell: number, most: number): number[] | null {
  const { blockable, movement } = evaluator;
  const { open } = movement;
  if (!blockable[cell]) return null;
  let width = most + 1;
  let first = -1;
  let direction = 0;
  for (const axis of axes) {
    let low = cell;
    let before = cellBeside(movement, cell, axis ^ 2);
    let after = cellBeside(movement, cell, axis);
    let cells = 1;
    for (; cells < width && blockable[before]; cells++) {
      low = before;
      before = cellBeside(movement, low, axis ^ 2);
    }
    for (; cells < width && blockable[after]; cells++) after = cellBeside(movement, after, axis);
    if (cells === width || open[before] || open[after]) continue;
    width = cells;
    first = low;
    direction = axis;
  }
  if (first < 0) return null;
  const line = [first];
  while (line.length < width) line.push(cellBeside(movement, line[line.length - 1], direction));
  return line;
}
