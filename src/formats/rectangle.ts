// The cells under a rectangle that is given in metres.
import type { Cell } from '../topology/cell.js';
import { cellToMetres, checkPoint, frameOf, inCells, type Point } from './frame.js';
import type { FramedGrid } from './types.js';

/** Absorbs rounding, in cells: 0.15 / 0.05 is a little under 3. */
const SLACK = 1e-6;

/**
 * The cells that overlap a rectangle with the opposite corners `a` and `b`, in reading order. Its sides follow the
 * world's axes, whatever the map's yaw, and it may reach beyond the map. O(cells in its bounding box).
 */
export function cellsInRectangle(map: FramedGrid, a: Point, b: Point): Cell[] {
  const frame = frameOf(map);
  const { width, height } = map.grid;
  const corners = [checkPoint(a), checkPoint(b), { x: a.x, y: b.y }, { x: b.x, y: a.y }].map((corner) =>
    inCells(frame, corner),
  );
  const span = (axis: 'x' | 'y', size: number): number[] => {
    const values = corners.map((corner) => corner[axis]);
    const first = Math.floor(Math.min(...values) + SLACK);
    return [Math.max(0, first), Math.min(size - 1, Math.max(first, Math.floor(Math.max(...values) - SLACK)))];
  };
  const [[left, right], [bottom, top]] = [span('x', width), span('y', height)];
  // How far a turned cell reaches from its centre, along either axis of the world.
  const yaw = frame.origin[2];
  const reach = (frame.resolution / 2) * (Math.abs(Math.cos(yaw)) + Math.abs(Math.sin(yaw)) + SLACK);
  const cells: Cell[] = [];
  for (let y = height - 1 - top; y < height - bottom; y++) {
    for (let x = left; x <= right; x++) {
      const centre = cellToMetres(map, { x, y });
      const overlaps = (axis: 'x' | 'y'): boolean =>
        centre[axis] + reach >= Math.min(a[axis], b[axis]) && centre[axis] - reach <= Math.max(a[axis], b[axis]);
      if (overlaps('x') && overlaps('y')) cells.push({ x, y });
    }
  }
  return cells;
}
