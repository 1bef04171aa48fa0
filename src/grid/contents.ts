import { GridrouteError, show } from '../core/errors.js';
import { forEachBlocked, forEachExtra } from '../map/grid-map.js';
import { type Cell, cellOf } from '../topology/cell.js';
import { type Grid, movementOf } from './grid.js';

// What a grid holds besides its costs.

/** A one-way link between two cells. */
export interface Edge {
  from: Cell;
  to: Cell;
}

/** The one cell that holds a marker. It is an error if there is none, or more than one. */
export function markerAt(grid: Grid, name: string): Cell {
  movementOf(grid);
  const cells = grid.markers(name);
  if (cells.length === 1) return cells[0];
  const some = cells.slice(0, 3).map(({ x, y }) => `(${x}, ${y})`);
  const fault = cells.length > 0 ? `occurs ${cells.length} times, first at ${some.join(', ')}` : 'is not on the map';
  throw new GridrouteError('BAD_MARKER', `the marker ${show(name)} ${fault}`);
}

/** Everything that `grid.markers` finds: the characters in the order they first occur, then the added names. */
export function markerNames(grid: Grid): string[] {
  const { text, named } = movementOf(grid).map.markers;
  const names = new Set<string>();
  for (const row of text) for (const character of new Set(row)) names.add(character);
  for (const name of named.keys()) names.add(name);
  return [...names];
}

/** The grid's portals. O(portals). */
export function portalsOf(grid: Grid): (Edge & { cost: number })[] {
  const movement = movementOf(grid);
  return movement.map.portals
    .all()
    .map(({ from, to, cost }) => ({ from: cellOf(movement, from), to: cellOf(movement, to), cost }));
}

/** The grid's blocked edges, in reading order. O(cells), if it has one. */
export function blockedEdgesOf(grid: Grid): Edge[] {
  const movement = movementOf(grid);
  const edges: Edge[] = [];
  forEachBlocked(movement.map, (node, d) => {
    const to = movement.topology.neighbour(node, d);
    if (to >= 0) edges.push({ from: cellOf(movement, node), to: cellOf(movement, to) });
  });
  return edges;
}

/** The grid's steps with an extra cost, in reading order. O(cells), if it has one. */
export function edgeCostsOf(grid: Grid): (Edge & { cost: number })[] {
  const movement = movementOf(grid);
  const edges: (Edge & { cost: number })[] = [];
  forEachExtra(movement.map, (node, d, cost) => {
    const to = movement.topology.neighbour(node, d);
    if (to >= 0) edges.push({ from: cellOf(movement, node), to: cellOf(movement, to), cost });
  });
  return edges;
}
