import { checkFlag, checkKeys, checkNumber } from '../../core/check.js';
import { GridrouteError } from '../../core/errors.js';
import { Heap } from '../../core/heap.js';
import { type Grid, movementOf } from '../../grid/grid.js';
import { bodyOverlapping } from '../../movement/body.js';
import type { Movement } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { whileAvoiding } from '../../movement/trial-walls.js';
import { type Cell, type Cells, cellOf, nodesOf, nodesOfList } from '../../topology/cell.js';
import { type Flood, floods } from '../flood/flood.js';

export interface ReachQuery {
  /** A start, or several, of which the cheapest counts for each cell. */
  from: Cells;
  /** The most that a path may cost: 0 or more, or Infinity. */
  budget: number;
}

/** A square unit is on a cell of `passOnly` or `stopAt` when any part of it is. */
export interface ReachOptions {
  /** Cells that are walls for this call alone, such as enemies. */
  avoid?: readonly Cell[];
  /** Cells that may be crossed but are not listed, such as allies. */
  passOnly?: readonly Cell[];
  /** Cells that may be entered but not left, unless the unit starts there: zones of control. */
  stopAt?: readonly Cell[];
  /** Give each entry its `path`. */
  paths?: boolean;
}

export interface ReachedCell {
  cell: Cell;
  cost: number;
  /** With `paths`: every cell of a cheapest path from a start, both ends included. */
  path?: Cell[];
}

/** The most cells in all the paths of one answer. */
const MAX_PATH_CELLS = 2 ** 24;

/**
 * Every cell that a path of at most `budget` reaches, cheapest first and the start included; none if the unit may not
 * stand at the start. The time grows with the cells reached, not with the map.
 */
export function reachable(
  grid: Grid,
  query: ReachQuery,
  options: ReachOptions & { paths: true },
): Required<ReachedCell>[];
export function reachable(grid: Grid, query: ReachQuery, options?: ReachOptions): ReachedCell[];
export function reachable(grid: Grid, query: ReachQuery, options: ReachOptions = {}): ReachedCell[] {
  const movement = movementOf(grid);
  checkKeys(query, ['from', 'budget'], 'the query of reachable');
  checkKeys(options, ['avoid', 'passOnly', 'stopAt', 'paths'], 'the options of reachable');
  const starts = nodesOf(movement, query.from, 'from');
  const budget = checkNumber(query.budget, 'budget');
  const passOnly = positionsOn(movement, options.passOnly, 'passOnly');
  const stopAt = positionsOn(movement, options.stopAt, 'stopAt');
  const paths = checkFlag(options.paths, 'paths');
  const flood = floods.take(movement);
  whileAvoiding(movement, options.avoid, () => {
    flood.start(stopAt ? [] : starts, 'forward');
    if (stopAt) floodUpTo(flood, starts, budget, stopAt);
    else flood.run(Infinity, budget);
  });
  const { order, dist, count } = flood;
  if (paths) checkPathCells(flood);
  const reached: ReachedCell[] = [];
  for (let i = 0; i < count; i++) {
    const node = order[i];
    if (passOnly?.has(node)) continue;
    const cell = cellOf(movement, node);
    reached.push(paths ? { cell, cost: dist[node], path: pathTo(flood, node) } : { cell, cost: dist[node] });
  }
  floods.give(movement, flood);
  return reached;
}

/** The positions at which the unit is on one of the cells; null if there are no cells. */
function positionsOn(movement: Movement, cells: readonly Cell[] | undefined, name: string): Set<number> | null {
  if (cells === undefined) return null;
  const positions = new Set<number>();
  for (const cell of nodesOfList(movement, cells, name)) {
    for (const node of bodyOverlapping(movement, cell, -1)) positions.add(node);
  }
  return positions.size > 0 ? positions : null;
}

/**
 * Dijkstra's search into the arrays of an empty flood, going no further than `stops`. The flood's own queues cannot do
 * that: they skip a step when some other cell is sure to offer it.
 */
function floodUpTo(flood: Flood, starts: readonly number[], budget: number, stops: ReadonlySet<number>): void {
  const { movement, dist, parent, order } = flood;
  const heap = new Heap();
  const moves = new Moves();
  const offer = (node: number, cost: number, before: number): void => {
    if (cost > budget || cost >= dist[node]) return;
    dist[node] = cost;
    parent[node] = before;
    heap.push(cost, node);
  };
  for (const start of starts) if (movement.stand[start]) offer(start, 0, -1);
  while (heap.size > 0) {
    const cost = heap.leastKey;
    const node = heap.pop();
    if (cost > dist[node]) continue;
    order[flood.count++] = node;
    if (parent[node] >= 0 && stops.has(node)) continue;
    for (let i = 0, count = movement.expand(node, moves); i < count; i++)
      offer(moves.nodes[i], cost + moves.costs[i], node);
  }
}

function checkPathCells({ order, parent, count }: Flood): void {
  for (let i = 0, cells = 0; i < count; i++) {
    for (let node = order[i]; node >= 0; node = parent[node]) cells++;
    if (cells <= MAX_PATH_CELLS) continue;
    const message = `the paths to ${count} cells are past the limit of ${MAX_PATH_CELLS} cells in all; lower the budget`;
    throw new GridrouteError('LIMIT_EXCEEDED', message);
  }
}

function pathTo({ movement, parent }: Flood, end: number): Cell[] {
  const path: Cell[] = [];
  for (let node = end; node >= 0; node = parent[node]) path.push(cellOf(movement, node));
  return path.reverse();
}
