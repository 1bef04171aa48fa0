import type { Topology } from './topology.js';

/** How a range is measured: in a straight line, as |dx| + |dy|, or as the greater of the two. On hexes the last two count steps. */
export type Metric = 'straight' | 'manhattan' | 'chebyshev';

export const METRICS: readonly Metric[] = ['straight', 'manhattan', 'chebyshev'];

/** The square of a displacement's length, which is exact. The displacement is in plane coordinates, without its signs. */
export function squaredBy(topology: Topology, metric: Metric, du: number, dv: number): number {
  if (metric === 'straight') return topology.squaredLength(du, dv);
  return (topology.hexes ? topology.pathLength(du, dv) : metric === 'manhattan' ? du + dv : Math.max(du, dv)) ** 2;
}

/** The greatest square that is within a radius. The margin keeps a rounded root, such as Math.hypot(2, 3), inside. */
export const squaredLimit = (radius: number): number => radius * radius * (1 + 1e-14);

/** The node at plane coordinates, across the seam if need be; -1 if that is off the map. */
export function locateInPlane(topology: Topology, u: number, v: number): number {
  const { hexes } = topology;
  // A line's shift is the lowest bit of u.
  return hexes?.inRows === false ? topology.locate(v, u >> 1) : topology.locate(hexes ? u >> 1 : u, v);
}

/** The length of the shortest path between two nodes on an empty map. */
export function lowerBound(topology: Topology, from: number, to: number): number {
  const [du, dv] = topology.displacement(from, to);
  return topology.pathLength(Math.abs(du), Math.abs(dv));
}

/** The square of the straight distance between two nodes' centres. */
export function squaredDistance(topology: Topology, from: number, to: number): number {
  const [du, dv] = topology.displacement(from, to);
  return topology.squaredLength(du, dv);
}
