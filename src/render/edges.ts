import { forEachBlocked, forEachExtra } from '../map/grid-map.js';
import type { Movement } from '../movement/movement.js';
import { type Cell, cellOf } from '../topology/cell.js';
import { DX, DY } from '../topology/directions.js';

/** A step between two cells that is forbidden or costs extra, in one direction or both. */
export interface MarkedEdge {
  from: Cell;
  /** Off the map, if the edge lies on the seam. Such an edge is listed on both sides of the map. */
  to: Cell;
  /** The extra cost from `from` to `to`, and back. Infinity where the step is blocked. */
  there: number;
  back: number;
}

/** Lists each marked edge once. Returns null if there are more than `most`. O(cells), if there is one. */
export function markedEdges({ map, topology }: Movement, most: number): MarkedEdge[] | null {
  const edges: MarkedEdge[] = [];
  const costOf = (node: number, d: number): number =>
    map.isBlocked(node, d) ? Infinity : (map.edgeCosts?.get(node, d) ?? 0);
  const list = (node: number, d: number, there: number, back: number): void => {
    const from = cellOf(topology, node);
    edges.push({ from, to: { x: from.x + DX[d], y: from.y + DY[d] }, there, back });
  };
  const visit = (node: number, d: number): void => {
    const other = edges.length > most ? -1 : topology.neighbour(node, d);
    if (other < 0) return;
    const [there, back] = [costOf(node, d), costOf(other, d ^ 2)];
    if (there < back || (there === back && other < node)) return;
    list(node, d, there, back);
    if (other !== node + topology.offsets[d]) list(other, d ^ 2, back, there);
  };
  forEachBlocked(map, visit);
  forEachExtra(map, (node, d) => {
    if (!map.isBlocked(node, d) && d < topology.directions) visit(node, d);
  });
  return edges.length > most ? null : edges;
}

export const isForbidden = ({ there, back }: MarkedEdge): boolean => there === Infinity || back === Infinity;
