// The cells that a shape covers, by scan conversion along every line of cell centres.
//
//     ·   ·   ·   ·      A cell is covered if its centre is. Where the shape passes between two neighbouring centres
//       ┌───────┐ ┃      and holds neither, the nearer of them is covered, so that no step crosses a thin wall.
//     · │ #   # │ #
//       └───────┘ ┃
import type { Cell } from '../../../topology/cell.js';
import { pastLimit } from '../../common/faults.js';
import type { Point } from '../../frame.js';
import { MAX_SHAPE_WORK } from '../../limits.js';
import { cellAt, centreOf, inRows, moved, stepsTo } from '../../pixels.js';
import type { PixelLayout } from '../../types.js';
import { type Placement, xy } from './geometry.js';

/** In cells. Settles the side of a centre that lies on the outline, in spite of rounding. */
const NUDGE = 1e-6;

/** A crossing is kept and sorted, so it counts as this many cells against the limit. */
const CROSSING_WORK = 16;

/** For each direction in which cells have neighbours: the step along a line of centres, and one to the next line. */
function scanDirections(layout: PixelLayout): [Point, Point][] {
  const [along, across] = inRows(layout) ? [layout.column, layout.row] : [layout.row, layout.column];
  const leaning = layout.hex ? [0.5, -0.5] : [0];
  return [
    [along, moved(across, along, leaning[0])],
    ...leaning.map((lean): [Point, Point] => [moved(across, along, lean), along]),
  ];
}

/** Calls `visit` at least once with each cell that an outline covers. Cells just off the grid may be among them. */
export type Cover = (outline: readonly Point[], closed: boolean, visit: (cell: Cell) => void) => void;

/** The work of all calls adds up to one limit. */
export function coverOn({ pixels, width, height }: Placement): Cover {
  const origin = centreOf(pixels, xy(0, 0));
  const corners = [xy(-1, -1), xy(width, -1), xy(-1, height), xy(width, height)].map((cell) => centreOf(pixels, cell));
  const isOnGrid = ({ x, y }: Cell): boolean => x >= 0 && y >= 0 && x < width && y < height;
  let work = 0;
  const spend = (amount: number): void => {
    work += Math.max(amount, 0);
    if (!(work <= MAX_SHAPE_WORK)) throw pastLimit('the area of the shapes', MAX_SHAPE_WORK, 'cells');
  };
  return (outline, closed, visit) => {
    let covers = false;
    for (const [index, [along, across]] of scanDirections(pixels).entries()) {
      // From here on, x counts the centres along a line, and y counts the lines.
      const inSteps = (point: Point): Point => moved(stepsTo(point, origin, along, across), xy(NUDGE, NUDGE), -1);
      const bounds = corners.map(inSteps);
      const range = (key: keyof Point, from: number, to: number): number[] => [
        Math.ceil(Math.max(from, Math.min(...bounds.map((bound) => bound[key])))),
        Math.floor(Math.min(to, Math.max(...bounds.map((bound) => bound[key])))),
      ];
      const points = outline.map(inSteps);
      const crossings = new Map<number, number[]>();
      // A polyline reaches the lines on which it ends, and the centres that it runs through.
      const reach = closed ? 0 : 2 * NUDGE;
      for (let i = closed ? 0 : 1; i < points.length; i++) {
        const [a, b] = [points.at(i - 1) as Point, points[i]];
        const [first, last] = range('y', Math.min(a.y, b.y) - reach, Math.max(a.y, b.y) + reach);
        spend(CROSSING_WORK * (Math.max(last - first, 0) + 1));
        for (let y = first; y <= last && Math.abs(a.y - b.y) > reach; y++) {
          const x = a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
          if (!crossings.has(y)) crossings.set(y, []);
          // A polyline has no inside, so it leaves a line where it enters.
          crossings.get(y)?.push(...(closed ? [x] : [x - reach, x + reach]));
        }
      }
      for (const [y, xs] of crossings) {
        const cellOf = (x: number): Cell => cellAt(pixels, moved(moved(origin, across, y), along, x));
        xs.sort((a, b) => a - b);
        covers = true;
        for (let i = 0; i < xs.length; i += 2) {
          const [from, to] = [xs[i], xs[i + 1]];
          const next = Math.ceil(from);
          if (next > to) {
            if (isOnGrid(cellOf(next - 1)) && isOnGrid(cellOf(next))) visit(cellOf(Math.round((from + to) / 2)));
          } else if (index === 0 || !closed) {
            // Every centre lies on a line of the first direction, so the others need not fill an area again.
            const [first, last] = range('x', from, to);
            spend(last - first + 1);
            for (let x = first; x <= last; x++) visit(cellOf(x));
          }
        }
      }
    }
    // A shape that is too small to meet any line covers the cell of its middle.
    if (covers || outline.length === 0) return;
    visit(
      cellAt(
        pixels,
        outline.reduce((sum, point) => moved(sum, point, 1 / outline.length), xy(0, 0)),
      ),
    );
  };
}
