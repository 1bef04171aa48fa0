import { EdgeCosts } from './edge-costs.js';
import { EditLog } from './edit-log.js';
import { Markers } from './markers.js';
import { Portals } from './portals.js';
import type { Terrain } from './terrain.js';

/** All that the user has said about a map, whatever moves over it. Every edit is written in its log. */
export class GridMap {
  readonly terrain: Terrain;
  readonly markers: Markers;
  readonly portals: Portals;
  /** The map that the user edits: this one, unless it is a profile's. */
  readonly original: GridMap;
  readonly log: EditLog;
  /** By node: bit d is set if the edge from this cell in direction d is blocked. Null until one is. */
  blockedEdges: Uint8Array | null = null;
  blockedEdgeCount = 0;
  /** Null until an edge has an extra cost. */
  edgeCosts: EdgeCosts | null = null;

  /** Takes over `terrain` and `markers`. It shares the portals of a `source`. */
  constructor(terrain: Terrain, markers: Markers = new Markers(), source?: GridMap) {
    this.terrain = terrain;
    this.markers = markers;
    this.portals = source?.portals ?? new Portals();
    this.original = source?.original ?? this;
    this.log = new EditLog(terrain.size);
  }

  /** Brings a map that is worked out from another up to date. Call it before reading any map. */
  follow(): void {}

  setCost(node: number, cost: number): void {
    const before = this.terrain.costAt(node);
    if (cost === before) return;
    this.terrain.set(node, cost);
    this.log.record(node, before === Infinity);
  }

  isBlocked(node: number, d: number): boolean {
    return this.blockedEdges !== null && (this.blockedEdges[node] & (1 << d)) !== 0;
  }

  /** Blocks or unblocks the edge from a cell in direction `d`. */
  setBlocked(node: number, d: number, blocked: boolean): void {
    if (this.isBlocked(node, d) === blocked) return;
    this.blockedEdges ??= new Uint8Array(this.terrain.size);
    this.blockedEdges[node] ^= 1 << d;
    this.blockedEdgeCount += blocked ? 1 : -1;
    this.log.recordLink(node, !blocked);
  }

  /** The extra cost of the step from a cell, in direction `d`, to its neighbour. */
  edgeCost(from: number, d: number, _to: number): number {
    return this.edgeCosts?.get(from, d) ?? 0;
  }

  setEdgeCost(node: number, d: number, extra: number): void {
    if (extra === 0 && !this.edgeCosts) return;
    this.edgeCosts ??= new EdgeCosts(this.terrain.size);
    const before = this.edgeCosts.set(node, d, extra);
    if (before !== extra) this.log.recordLink(node, before === Infinity);
  }

  /** Adds or reprices a portal. A cost of Infinity removes it. */
  setPortal(from: number, to: number, cost: number): void {
    if (cost === this.portals.cost(from, to)) return;
    this.portals.set(from, to, cost);
    this.log.recordLink(from, cost < Infinity);
    this.log.recordLink(to, cost < Infinity);
  }
}

/** Calls `visit` for each blocked edge, in reading order. O(cells), if there is one. */
export function forEachBlocked(map: GridMap, visit: (node: number, d: number) => void): void {
  const edges = map.blockedEdgeCount > 0 ? map.blockedEdges : null;
  for (let node = 0; edges && node < edges.length; node++) {
    for (let d = 0; edges[node] >> d; d++) if (edges[node] & (1 << d)) visit(node, d);
  }
}

/** Calls `visit` for each step with an extra cost, in reading order. O(cells), if there has been one. */
export function forEachExtra({ edgeCosts }: GridMap, visit: (node: number, d: number, extra: number) => void): void {
  if (!edgeCosts) return;
  const { rows, values } = edgeCosts;
  for (let node = 0; node < rows.length; node++) {
    for (let d = 0; d < 8 && rows[node] > 0; d++)
      if (values[rows[node] + d] > 0) visit(node, d, values[rows[node] + d]);
  }
}
