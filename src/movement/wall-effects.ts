// Which positions and moves one wall takes away. It holds for every topology.
import type { IntList } from '../core/arrays.js';
import { nodeAt } from '../topology/cell.js';
import type { Movement } from './movement.js';

/**
 * Directions from this one on are diagonal; diagonal 4 + k passes between the straight directions k and (k + 1) & 3.
 */
export const FIRST_DIAGONAL = 4;

/** Whether a wall can stop a diagonal step by standing beside it. */
function cornersMatter({ rules }: Movement): boolean {
  return rules.moves === 8 && rules.cornerCutting !== 'always';
}

/** Whether a wall takes its own node out of the graph of `EssentialMoves`, and changes nothing else there. */
export function wallRemovesOneNode(movement: Movement): boolean {
  return movement.reach === 0 && (!cornersMatter(movement) || diagonalsAreRedundant(movement));
}

/**
 * Whether each diagonal step can also be made as two straight ones, through whichever cell beside it keeps it allowed.
 * Only a straight step that costs Infinity can spoil that. O(cells) if there are edge costs.
 */
export function diagonalsAreRedundant(movement: Movement): boolean {
  if (!cornersMatter(movement)) return false;
  if (!movement.edgeCosts?.values.includes(Infinity)) return true;
  const { stand, topology, rules } = movement;
  const leads = (node: number, first: number, second: number): boolean => {
    const side = movement.step(node, first);
    return side >= 0 && movement.step(side, second) >= 0;
  };
  const fails = (node: number, first: number, second: number): boolean =>
    stand[topology.neighbour(node, first)] === 1 && !leads(node, first, second);
  for (let node = 0; node < movement.size; node++) {
    for (let d = FIRST_DIAGONAL; stand[node] && d < 8; d++) {
      if (movement.step(node, d) < 0) continue;
      const failures = +fails(node, d & 3, (d + 1) & 3) + +fails(node, (d + 1) & 3, d & 3);
      if (failures > (rules.cornerCutting === 'never' ? 1 : 0)) return false;
    }
  }
  return true;
}

/** The work of one `shut` and its `reopen`. */
export function wallWork({ shape }: Movement): number {
  return 4 * shape.length ** 2;
}

/**
 * Visits the cells that a path needs, in its order and some more than once: any walls that break the path include one
 * of them. They are the cells under the unit, and those that must stay open beside its diagonal steps.
 */
export function forCellsNeeded(movement: Movement, path: IntList, visit: (cell: number) => void): void {
  const { stand, topology, rules } = movement;
  const corners = cornersMatter(movement);
  for (let i = 0; i < path.length; i++) {
    const node = path.items[i];
    forFootprint(movement, node, 1, visit);
    const d = corners && i + 1 < path.length ? topology.directionTo(node, path.items[i + 1]) : -1;
    if (d < FIRST_DIAGONAL) continue;
    const one = topology.neighbour(node, d & 3);
    const other = topology.neighbour(node, (d + 1) & 3);
    if (stand[one]) forFootprint(movement, one, 1, visit);
    // Where one wall may be passed, the step lasts as long as either side does.
    if (stand[other] && (rules.cornerCutting === 'never' || !stand[one])) forFootprint(movement, other, 1, visit);
  }
}

/** Visits the positions that a wall on `cell` would shut, and both ends of each step that it could stop from beside. */
export function forNodesAffected(movement: Movement, cell: number, visit: (node: number) => void): void {
  const { stand } = movement;
  const sides = cornersMatter(movement) ? FIRST_DIAGONAL : 0;
  forFootprint(movement, cell, -1, (position) => {
    if (!stand[position]) return;
    visit(position);
    for (let d = 0; d < sides; d++) visit(cellBeside(movement, position, d));
  });
}

/** The neighbour of a cell in direction `d`. Where there is none, a node of the border, which is never open. */
export function cellBeside({ topology }: Movement, cell: number, d: number): number {
  return topology.flat ? cell + topology.offsets[d] : Math.max(0, topology.neighbour(cell, d));
}

/** One of each two opposite directions in which this topology's cells, and so walls, can line up. */
export function barrierAxes({ topology }: Movement): number[] {
  const centre = nodeAt(topology, topology.width >> 1, topology.height >> 1);
  return [0, 1, 4, 5].filter((d) => topology.neighbour(centre, d) >= 0 || topology.neighbour(centre, d ^ 2) >= 0);
}

/** With `sign` 1, visits the cells under the unit at a position. With -1, the positions at which it covers a cell. */
function forFootprint(movement: Movement, node: number, sign: 1 | -1, visit: (node: number) => void): void {
  if (movement.reach === 0) {
    visit(node);
    return;
  }
  for (const { dy, left, right } of movement.shape) {
    for (let dx = left; dx <= right; dx++) {
      const other = movement.topology.shift(node, sign * dx, sign * dy);
      if (other >= 0) visit(other);
    }
  }
}
