import type { Pricer } from './evaluator.js';

/** The longest barrier. Each wall of an answer takes a search to check, so one move must not add very many. */
const LONGEST = 32;

/** Across, down and the two diagonals. */
const AXES: readonly number[] = [0, 1, 4, 5];

/**
 * The straight lines of 2 to `most` cells that cross the last priced way from wall to wall where it narrows.
 * Such a line closes a wide door, in which no single wall would add anything.
 */
export function findBarriers(pricer: Pricer, most: number): number[][] {
  const { suspects } = pricer;
  const barriers: number[][] = [];
  // The narrowest line since the way began to narrow.
  let narrowest: number[] | null = null;
  let lastWidth = Infinity;
  for (let i = 0; i < suspects.length; i++) {
    const line = shortestLine(pricer, suspects.items[i], Math.min(most, LONGEST));
    const width = line?.length ?? Infinity;
    if (width > lastWidth && narrowest) barriers.push(narrowest);
    if (width !== lastWidth) narrowest = width < lastWidth ? line : null;
    lastWidth = width;
  }
  if (narrowest) barriers.push(narrowest);
  return barriers.filter((line) => line.length > 1);
}

/** The shortest run of open cells through `cell` along any axis, if they are all blockable and no more than `most`. */
function shortestLine({ movement, blockable }: Pricer, cell: number, most: number): number[] | null {
  const { open } = movement;
  let width = most + 1;
  let first = 0;
  let step = 0;
  for (const axis of AXES) {
    const offset = movement.offsets[axis];
    let low = cell;
    let high = cell;
    let cells = 1;
    for (; cells < width && blockable[low - offset]; cells++) low -= offset;
    for (; cells < width && blockable[high + offset]; cells++) high += offset;
    if (cells === width || open[low - offset] || open[high + offset]) continue;
    width = cells;
    first = low;
    step = offset;
  }
  if (step === 0 || !blockable[cell]) return null;
  const line: number[] = [];
  while (line.length < width) line.push(first + line.length * step);
  return line;
}
