import { type Cell, cellOf } from '../../grid/cell.js';
import type { Graph } from '../../grid/graph.js';
import { type Grid, graphOf } from '../../grid/grid.js';
import { checkNoOptions } from '../field/no-options.js';
import { linePrice } from './line.js';
import { walksOf } from './walks.js';

/** Equal prices may differ by this factor, from adding their parts in another order. */
const ROUNDING = 1 + 1e-11;

/** A waypoint, with the price of the line from the one before. */
interface Waypoint {
  node: number;
  price: number;
}

/**
 * Turns a path of cells or of turning points into any-angle waypoints. Each has a line of sight to the next, or is the
 * entrance of a portal hop of the path. By length within each cell times that cell's cost, the way is never dearer.
 * The waypoints are cells of the path, both ends among them. O(n log n) for a path of n cells, as a rule.
 */
export function smoothPath(grid: Grid, path: readonly Cell[]): Cell[];
export function smoothPath(grid: Grid, path: readonly Cell[], options?: unknown): Cell[] {
  const graph = graphOf(grid);
  checkNoOptions(options, 'smoothPath');
  const cells: Cell[] = [];
  for (const walk of walksOf(graph, path))
    for (const { node } of pullTight(graph, walk)) cells.push(cellOf(graph, node));
  return cells;
}

/** String pulling: goes as far as it can in each line, and drops each waypoint that the next one makes needless. */
function pullTight(graph: Graph, walk: readonly number[]): Waypoint[] {
  const stepPrices = walk.map((node, i) => (i === 0 ? 0 : linePrice(graph, walk[i - 1], node)));
  const waypoints: Waypoint[] = [{ node: walk[0], price: 0 }];
  for (let at = 0; at < walk.length - 1; ) {
    const from = walk[at];
    at = farthestShortcut(graph, walk, stepPrices, at);
    const node = walk[at];
    let price = linePrice(graph, from, node);
    for (let last = waypoints.length - 1; last > 0; last--) {
      const direct = linePrice(graph, waypoints[last - 1].node, node);
      if (direct > (waypoints[last].price + price) * ROUNDING) break;
      waypoints.pop();
      price = direct;
    }
    if (node !== waypoints[waypoints.length - 1].node) waypoints.push({ node, price });
  }
  return waypoints;
}

/** An index of the walk that a line from index `from` reaches at no more than the walk's price: by doubling, then halving. */
function farthestShortcut(graph: Graph, walk: readonly number[], stepPrices: readonly number[], from: number): number {
  const pays = (to: number): boolean => {
    const direct = linePrice(graph, walk[from], walk[to]);
    if (direct === Infinity) return false;
    let walked = 0;
    for (let i = from + 1; i <= to; i++) walked += stepPrices[i];
    return direct <= walked * ROUNDING;
  };
  let good = from + 1;
  let bad = walk.length;
  while (bad - good > 1) {
    const probe = bad === walk.length ? Math.min(2 * good - from, bad - 1) : (good + bad) >> 1;
    if (pays(probe)) good = probe;
    else bad = probe;
  }
  return good;
}
