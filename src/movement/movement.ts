import type { Terrain } from '../map/terrain.js';
import type { BitRows } from '../search/jump/bit-rows.js';
import { cellOf, type Layout } from '../topology/cell.js';
import { dxOf, dyOf } from '../topology/directions.js';
import { placeUnit, type Span, shapeOf } from './footprint.js';
import type { PathIndex } from './path-index.js';
import type { FullRules } from './rules.js';
import { linkSteps } from './steps.js';

/** A one-way hop between two nodes. It is usable while the unit may stand at both. */
export interface Portal {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
}

const JOURNAL_LIMIT = 8192;

/**
 * A terrain as a unit moves over it under some rules: all that an algorithm needs to read.
 *
 *     for each d with exits[node] & (1 << d):   next = node + offsets[d], at lengths[d] * enterCost(next)
 *     for each portal in portalsFrom(node):     next = portal.to, at portal.cost, if stand[next]
 *
 * Every change repairs the arrays in place, near the change only.
 */
export class Movement implements Layout {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  /** The number of nodes, border included. */
  readonly size: number;
  readonly terrain: Terrain;
  readonly rules: FullRules;
  /** By direction: what a step adds to a node. */
  readonly offsets: Int32Array;
  /** By direction: the length of a step. */
  readonly lengths: Float64Array;
  /** The cells that must be open around a position. */
  readonly shape: readonly Span[];
  /** How many cells the shape extends from its position: 0 unless one wall shuts several positions. */
  readonly reach: number;
  /** By node: 1 where the unit may stand. */
  readonly stand: Uint8Array;
  /** By node: bit d is set if the unit may step from here in direction d. */
  readonly exits: Uint8Array;
  /** By node: bit d is set if the unit may step here from the neighbour in direction d. */
  entries: Uint8Array;
  /** By node: the cost of entering, where the unit may stand. It may be null only while the graph is even. */
  cost: Float64Array | null = null;
  /** By node: bit d is set if the edge from this cell in direction d is blocked. Null until one is. */
  blockedEdges: Uint8Array | null = null;
  blockedEdgeCount = 0;
  readonly portalsFrom: Map<number, Portal[]> = new Map();
  readonly portalsTo: Map<number, Portal[]> = new Map();
  /** Grows with every edit. */
  version = 0;
  /** The version of the last edit that may have opened a way. */
  openedAt = 0;
  /** Set by `prepare`, and dropped by every edit. */
  index: PathIndex | null = null;
  /** Made by the first jump point search, and then kept up to date by every change. */
  bitRows: BitRows | null = null;
  /** The node of each of the latest edits, oldest first. */
  readonly journal: number[] = [];

  /** Takes over `terrain`. */
  constructor(terrain: Terrain, rules: FullRules) {
    this.width = terrain.width;
    this.height = terrain.height;
    this.stride = terrain.stride;
    this.size = terrain.open.length;
    this.terrain = terrain;
    this.rules = rules;
    this.offsets = new Int32Array(8).map((_, d) => dxOf(d) + dyOf(d) * terrain.stride);
    this.lengths = new Float64Array(8).fill(1).fill(rules.diagonalCost, 4);
    this.shape = shapeOf(rules.unitSize, rules.clearance);
    this.reach = this.shape[this.shape.length - 1].dy;
    this.stand = this.reach > 0 ? new Uint8Array(this.size) : terrain.open;
    this.exits = this.entries = new Uint8Array(this.size);
    this.adoptCosts();
    this.refresh(0, 0, this.width - 1, this.height - 1);
  }

  /** Whether every position costs `terrain.baseCost` to enter. */
  get uniform(): boolean {
    return this.terrain.uniform;
  }

  /** Whether there is no portal and no blocked edge, so that `stand` and the rules alone give the moves. */
  get plain(): boolean {
    return this.blockedEdgeCount === 0 && this.portalsFrom.size === 0;
  }

  /** The cost of entering a node where the unit may stand, per unit of length. */
  enterCost(node: number): number {
    return this.cost ? this.cost[node] : this.terrain.baseCost;
  }

  portals(): Portal[] {
    const all: Portal[] = [];
    for (const list of this.portalsFrom.values()) for (const portal of list) all.push(portal);
    return all;
  }

  /** The cost of the portal between two nodes, or Infinity. */
  portalCost(from: number, to: number): number {
    return this.portalsFrom.get(from)?.find((portal) => portal.to === to)?.cost ?? Infinity;
  }

  setCost(node: number, cost: number): void {
    const before = this.terrain.costAt(node);
    if (cost === before) return;
    this.terrain.set(node, cost);
    this.adoptCosts();
    this.refreshAround(node, 0);
    this.record(node, before === Infinity);
  }

  /** Blocks or unblocks the edge from a cell in direction `d`. */
  setEdge(node: number, d: number, blocked: boolean): void {
    if (!!((this.blockedEdges?.[node] ?? 0) & (1 << d)) === blocked) return;
    if (!this.blockedEdges) {
      this.blockedEdges = new Uint8Array(this.size);
      this.entries = this.exits.slice();
    }
    this.blockedEdges[node] ^= 1 << d;
    this.blockedEdgeCount += blocked ? 1 : -1;
    this.refreshAround(node, 1);
    this.record(node, !blocked);
  }

  /** Adds or reprices a portal. A cost of Infinity removes it. */
  setPortal(from: number, to: number, cost: number): void {
    if (cost === this.portalCost(from, to)) return;
    const relist = (lists: Map<number, Portal[]>, node: number): void => {
      const list = (lists.get(node) ?? []).filter((portal) => portal.from !== from || portal.to !== to);
      if (cost < Infinity) list.push({ from, to, cost });
      if (list.length > 0) lists.set(node, list);
      else lists.delete(node);
      this.record(node, cost < Infinity);
    };
    relist(this.portalsFrom, from);
    relist(this.portalsTo, to);
  }

  /**
   * Makes an open cell a wall for a trial, under every rule, and returns true; false if it is a wall already.
   * This is no edit: the version and the index stay, so the caller must not use the index, and must `reopen` the cell
   * before anything else reads the graph. O(1) for a unit of one cell.
   */
  shut(node: number): boolean {
    if (!this.terrain.open[node]) return false;
    this.terrain.open[node] = 0;
    this.refreshAround(node, 0);
    return true;
  }

  /** Undoes a `shut` that returned true. */
  reopen(node: number): void {
    this.terrain.open[node] = 1;
    this.refreshAround(node, 0);
  }

  private record(node: number, opens: boolean): void {
    if (this.journal.length === JOURNAL_LIMIT) this.journal.splice(0, JOURNAL_LIMIT / 2);
    this.journal.push(node);
    this.version++;
    if (opens) this.openedAt = this.version;
    this.index = null;
  }

  /** Follows the terrain when it first gets an array of costs. */
  private adoptCosts(): void {
    const { costs, baseCost } = this.terrain;
    if (this.cost || !costs) return;
    this.cost = this.rules.unitSize > 1 ? new Float64Array(this.size).fill(baseCost) : costs;
  }

  private refreshAround(node: number, margin: number): void {
    const { x, y } = cellOf(this, node);
    const radius = this.reach + margin;
    this.refresh(x - radius, y - radius, x + radius, y + radius);
  }

  /** Recomputes the positions in a box, and the steps in and next to it. */
  refresh(x0: number, y0: number, x1: number, y1: number): void {
    const left = Math.max(0, x0 - 1);
    const top = Math.max(0, y0 - 1);
    const right = Math.min(this.width - 1, x1 + 1);
    const bottom = Math.min(this.height - 1, y1 + 1);
    if (this.reach > 0) placeUnit(this, left, top, right, bottom);
    linkSteps(this, left, top, right, bottom);
    this.bitRows?.refresh(left, top, right, bottom);
  }
}
