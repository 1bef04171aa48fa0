// Between cells, whose rows count down from the top, and metres, whose y points up.
import { badArgument } from '../core/check.js';
import { GridrouteError, show } from '../core/errors.js';
import { movementOf } from '../grid/grid.js';
import { type Cell, nodeOf } from '../topology/cell.js';
import type { Frame, FramedGrid } from './types.js';

/** A place in the world, in metres. */
export interface Point {
  x: number;
  y: number;
}

export function frameOf(map: FramedGrid): Frame {
  movementOf(map?.grid);
  const { frame } = map;
  if (frame === undefined) {
    throw new GridrouteError('BAD_ARGUMENT', 'this map has no resolution and origin, so it has no places in metres');
  }
  const { resolution, origin } = frame ?? {};
  const placed = Array.isArray(origin) && origin.length === 3 && origin.every(Number.isFinite);
  if (placed && Number.isFinite(resolution) && resolution > 0) return frame;
  throw badArgument('frame', 'a resolution above 0 and an origin [x, y, yaw]', frame);
}

/** Rounds to nanometres, so that 0.025 is not written as 0.025000000000000355. */
export function tidy(metres: number): number {
  return Number(metres.toFixed(9)) + 0;
}

/** The centre of a cell, in metres. O(1). */
export function cellToMetres(map: FramedGrid, cell: Cell): Point {
  const { resolution, origin } = frameOf(map);
  nodeOf(movementOf(map.grid), cell, 'cell');
  const right = (cell.x + 0.5) * resolution;
  const up = (map.grid.height - cell.y - 0.5) * resolution;
  const [cos, sin] = [Math.cos(origin[2]), Math.sin(origin[2])];
  return { x: tidy(origin[0] + right * cos - up * sin), y: tidy(origin[1] + right * sin + up * cos) };
}

/** The cell that holds a point. A point on the line between two cells is in the one farther from the origin. O(1). */
export function metresToCell(map: FramedGrid, point: Point): Cell {
  const { resolution, origin } = frameOf(map);
  const { width, height } = map.grid;
  const cell = cellHolding({ resolution, origin }, height, checkPoint(point));
  if (cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height) return cell;
  const size = `${tidy(width * resolution)}×${tidy(height * resolution)} m`;
  throw new GridrouteError(
    'OUT_OF_BOUNDS',
    `(${point.x}, ${point.y}) m is outside the map, which covers ${size} from (${origin[0]}, ${origin[1]})`,
  );
}

export function checkPoint(point: Point): Point {
  if (Number.isFinite(point?.x) && Number.isFinite(point?.y)) return point;
  throw new GridrouteError('BAD_CELL', `a point needs two numbers, not x ${show(point?.x)}, y ${show(point?.y)}`);
}

/** How many cells a point lies to the right of the map's lower-left corner, and above it. */
export function inCells({ resolution, origin }: Frame, point: Point): Point {
  const [dx, dy] = [point.x - origin[0], point.y - origin[1]];
  const [cos, sin] = [Math.cos(origin[2]), Math.sin(origin[2])];
  return { x: (dx * cos + dy * sin) / resolution, y: (dy * cos - dx * sin) / resolution };
}

/** The cell that would hold a point, on a map of this height or beyond its edges. */
export function cellHolding(frame: Frame, height: number, point: Point): Cell {
  const { x, y } = inCells(frame, point);
  // 0.15 / 0.05 is a little under 3.
  return { x: Math.floor(x + 1e-9), y: height - 1 - Math.floor(y + 1e-9) };
}
