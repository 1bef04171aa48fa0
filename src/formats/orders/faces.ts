// The aisle cells from which a bin in a rack is picked.
import { badArgument } from '../../core/check.js';
import { GridrouteError } from '../../core/errors.js';
import { type Grid, movementOf } from '../../grid/grid.js';
import { type Cell, nodeOf } from '../../topology/cell.js';

export type Side = 'north' | 'east' | 'south' | 'west';

/** The sides of a rack that are picked from: those along its length, or those named. North is the top of the map. */
export type Faces = 'long' | readonly Side[];

const STEPS: Readonly<Record<Side, Cell>> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/**
 * The open cells from which a bin is picked. A cell of the bin that is itself open is kept. A rack runs in the
 * direction in which its walls reach farther from the bin; if they reach equally far, every side is a face.
 * O(cells of the bin × length of the rack).
 */
export function pickFaces(grid: Grid, bin: readonly Cell[], faces: Faces = 'long'): Cell[] {
  const movement = movementOf(grid);
  if (
    faces !== 'long' &&
    !(Array.isArray(faces) && faces.length > 0 && faces.every((side) => Object.hasOwn(STEPS, side)))
  ) {
    throw badArgument('faces', '"long", or a list of "north", "east", "south" and "west"', faces);
  }
  if (!Array.isArray(bin)) throw badArgument('bin', 'a list of cells', bin);
  if (grid.rules.hex) throw new GridrouteError('CONFLICTING_OPTIONS', '`faces` needs square cells, not hexes');
  const found = new Map<number, Cell>();
  for (const cell of bin) {
    const sides = faces === 'long' ? longSides(grid, cell) : faces;
    const cells = grid.costAt(cell) < Infinity ? [cell] : sides.map((side) => beside(cell, side));
    for (const face of cells)
      if (isInside(grid, face) && !isWall(grid, face)) found.set(nodeOf(movement, face, 'bin'), face);
  }
  return [...found.values()];
}

function beside({ x, y }: Cell, side: Side): Cell {
  return { x: x + STEPS[side].x, y: y + STEPS[side].y };
}

function isInside({ width, height }: Grid, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

function isWall(grid: Grid, cell: Cell): boolean {
  return isInside(grid, cell) && grid.costAt(cell) === Infinity;
}

function longSides(grid: Grid, cell: Cell): Side[] {
  const reach = (side: Side): number => {
    let length = 0;
    for (let next = beside(cell, side); isWall(grid, next); next = beside(next, side)) length++;
    return length;
  };
  const taller = reach('north') + reach('south') - reach('east') - reach('west');
  return taller > 0 ? ['east', 'west'] : taller < 0 ? ['north', 'south'] : ['north', 'east', 'south', 'west'];
}
