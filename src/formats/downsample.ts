// A fine map, such as a robot's, with larger cells.
import { checkWhole } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import { markerNames } from '../grid/contents.js';
import { buildGrid } from '../grid/create.js';
import { movementOf } from '../grid/grid.js';
import { type Cell, nodeAt } from '../topology/cell.js';
import { frameOf } from './frame.js';
import type { FramedGrid } from './types.js';

/**
 * A map in which each cell stands for `factor` × `factor` of the given ones. It is a wall if any of those is a wall or
 * off the map, and otherwise costs what the most expensive of them does. The rules and the markers carry over.
 * The cells are counted off from the top left or, on a map with a frame, from its origin, which stays. O(cells).
 */
export function downsample(map: FramedGrid, factor: number): FramedGrid {
  const movement = movementOf(map?.grid);
  const { grid } = map;
  const frame = map.frame && frameOf(map);
  checkWhole(factor, 'downsample', 1);
  if (factor === 1) return frame ? { grid, frame } : { grid };
  const refuse = (what: string): GridrouteError => new GridrouteError('UNSUPPORTED', `${what} cannot be downsampled`);
  if (grid.rules.hex) throw refuse('a map of hexes');
  if (movement.hasPortals || movement.map.blockedEdgeCount > 0 || movement.edgeCosts) {
    throw refuse('a map with portals, blocked edges or edge costs');
  }
  if (factor > Math.min(grid.width, grid.height)) {
    const size = `${grid.width}×${grid.height}`;
    throw new GridrouteError('BAD_ARGUMENT', `downsample must be at most a side of the ${size} map, not ${factor}`);
  }
  const [width, height] = [Math.ceil(grid.width / factor), Math.ceil(grid.height / factor)];
  const rowsAbove = frame ? height * factor - grid.height : 0;
  const costOf = (column: number, row: number): number => {
    const [left, top] = [column * factor, row * factor - rowsAbove];
    if (top < 0 || top + factor > grid.height || left + factor > grid.width) return Infinity;
    let highest = 0;
    for (let y = top; y < top + factor && highest < Infinity; y++) {
      for (let x = left; x < left + factor; x++) {
        highest = Math.max(highest, movement.terrain.costAt(nodeAt(movement, x, y)));
      }
    }
    return highest;
  };
  const coarse = buildGrid(width, height, costOf, grid.rules);
  for (const name of markerNames(grid)) {
    const cells = new Map<number, Cell>();
    for (const fine of grid.markers(name)) {
      const cell = { x: Math.floor(fine.x / factor), y: Math.floor((fine.y + rowsAbove) / factor) };
      cells.set(cell.y * width + cell.x, cell);
    }
    for (const cell of cells.values()) coarse.addMarker(name, cell);
  }
  if (!frame) return { grid: coarse };
  // 0.05 × 6 is a little over 0.3.
  const resolution = Number((frame.resolution * factor).toPrecision(14));
  return { grid: coarse, frame: { resolution, origin: [...frame.origin] } };
}
