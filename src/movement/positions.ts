import type { EdgeCosts } from '../map/edge-costs.js';
import type { GridMap } from '../map/grid-map.js';
import type { Topology } from '../topology/topology.js';
import type { FullRules } from './rules.js';

/** One row of a unit's shape: the cells from `left` to `right` in row `dy`, all relative to its position. */
export interface Span {
  dy: number;
  left: number;
  right: number;
}

/** Where one kind of unit may stand on a map, and step: the part of a movement that its helpers read and fill in. */
export interface Positions {
  readonly map: GridMap;
  readonly rules: FullRules;
  readonly topology: Topology;
  /** The cells that must be open around a position. */
  readonly shape: readonly Span[];
  /** How many cells the shape extends from its position: 0 unless one wall shuts several positions. */
  readonly reach: number;
  /** By node: 1 for a cell that is neither a wall nor a trial wall. */
  readonly open: Uint8Array;
  /** By node: 1 where the unit may stand. */
  readonly stand: Uint8Array;
  /** By node: bit d is set if the unit may step from here to `node + offsets[d]`. */
  readonly exits: Uint8Array;
  /** By node: bit d is set if the unit may step here from `node + offsets[d]`. */
  readonly entries: Uint8Array;
  /** By node: the cost of entering, where the unit may stand. It may be null only while all cells cost the same. */
  readonly cost: Float64Array | null;
  /** The extra cost of each step of the unit. Null while the map has none. */
  readonly edgeCosts: EdgeCosts | null;
}
