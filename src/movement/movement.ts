import { BitSet } from '../core/bit-set.js';
import { EdgeCosts } from '../map/edge-costs.js';
import type { GridMap } from '../map/grid-map.js';
import type { Terrain } from '../map/terrain.js';
import { type Layout, nodeAt } from '../topology/cell.js';
import { firstDirection, NO_DIRECTION } from '../topology/directions.js';
import { type BoxVisitor, Topology } from '../topology/topology.js';
import { checkFitsSeam, placeUnit, shapeOf } from './footprint.js';
import type { Moves } from './moves.js';
import type { PathIndex } from './path-index.js';
import type { Positions, Span } from './positions.js';
import type { FullRules } from './rules.js';
import { linkSteps, stepAcrossSeam } from './steps.js';
import type { Symmetry } from './symmetry.js';

/**
 * A map as one kind of unit moves over it. It is a view: `follow` brings it up to date with the map's edits, near
 * those edits only. This is the one place that knows which moves there are and what they cost.
 *
 * Most code asks `expand` and `expandBack`. The few kernels inline the *steps*, and ask only for the *links*,
 * which are portal hops and steps across the seam of a wrapped map:
 *
 *     for each d with exits[node] & (1 << d):   next = node + offsets[d], at stepCost(node, d)
 *     if (isLinked(node)):                      the moves that links(node, moves) lists
 */
export class Movement implements Layout, Positions {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  /** The number of nodes, border included. */
  readonly size: number;
  readonly map: GridMap;
  readonly terrain: Terrain;
  readonly rules: FullRules;
  readonly topology: Topology;
  /** The topology's, one load nearer for the kernels. */
  readonly offsets: Int32Array;
  readonly lengths: Float64Array;
  readonly shape: readonly Span[];
  readonly reach: number;
  readonly open: Uint8Array;
  readonly stand: Uint8Array;
  readonly exits: Uint8Array;
  /** The same array as `exits` until the map has an edge that may be one-way. */
  entries: Uint8Array;
  cost: Float64Array | null = null;
  edgeCosts: EdgeCosts | null = null;
  /** The version of the map's log that this view has reached. */
  version = -Infinity;
  /** Set by `prepare`, and dropped by every edit unless it is `changing`. Read it through `currentIndex`. */
  index: PathIndex | null = null;
  /** Made by the first call of `isTwoWay` or `isReversible`. */
  symmetry: Symmetry | null = null;
  /** Each is told of every box in which positions or steps may have changed, by an edit or a trial wall. */
  readonly listeners: BoxVisitor[] = [];
  /** The nodes at which a link may start or end. */
  private readonly linked: BitSet;

  constructor(map: GridMap, rules: FullRules) {
    const { terrain } = map;
    this.width = terrain.width;
    this.height = terrain.height;
    this.stride = terrain.stride;
    this.size = terrain.size;
    this.map = map;
    this.terrain = terrain;
    this.rules = rules;
    this.topology = new Topology(terrain, rules);
    this.offsets = this.topology.offsets;
    this.lengths = this.topology.lengths;
    this.shape = shapeOf(rules.unitSize, rules.clearance);
    this.reach = this.shape[this.shape.length - 1].dy;
    this.open = new Uint8Array(this.size);
    this.stand = this.reach > 0 ? new Uint8Array(this.size) : this.open;
    this.exits = this.entries = new Uint8Array(this.size);
    this.linked = new BitSet(this.size);
    checkFitsSeam(this.shape, this.topology);
    if (this.topology.wrapsX) for (let y = 0; y < this.height; y++) this.linkSeam(0, y, this.width - 1, y);
    if (this.topology.wrapsY) for (let x = 0; x < this.width; x++) this.linkSeam(x, 0, x, this.height - 1);
    this.follow();
  }

  // Moves

  /** Lists every step and link out of a node, and returns their number. */
  expand(node: number, moves: Moves): number {
    const { nodes, costs, directions } = moves;
    let count = 0;
    for (let steps = this.exits[node]; steps !== 0; steps &= steps - 1) {
      const d = firstDirection(steps);
      const next = node + this.offsets[d];
      nodes[count] = next;
      costs[count] = this.stepCost(node, d, next);
      directions[count++] = d;
    }
    moves.count = count;
    return this.isLinked(node) ? this.addLinks(node, moves) : count;
  }

  /** False if `exits` and `entries` hold all the moves of a node. */
  isLinked(node: number): boolean {
    return this.linked.has(node);
  }

  /** Lists the moves out of a node that `exits` does not hold, and returns their number. */
  links(node: number, moves: Moves): number {
    moves.count = 0;
    return this.addLinks(node, moves);
  }

  /** The price of an allowed step in direction `d`. Give `to` if the step may cross the seam. */
  stepCost(from: number, d: number, to: number = from + this.offsets[d]): number {
    return this.lengths[d] * this.enterCost(to) + this.edgeCost(from, d);
  }

  /** The part of that price that the edge adds. */
  edgeCost(from: number, d: number): number {
    return this.edgeCosts === null ? 0 : this.edgeCosts.get(from, d);
  }

  /** The cost of entering a node where the unit may stand, per unit of length. */
  enterCost(node: number): number {
    return this.cost !== null ? this.cost[node] : this.terrain.baseCost;
  }

  /** The node that the unit reaches by a step in direction `d`, or -1 if it may not take that step. */
  step(node: number, d: number): number {
    if (this.exits[node] & (1 << d)) return node + this.offsets[d];
    return this.topology.wraps && this.isLinked(node) ? stepAcrossSeam(this, node, d) : -1;
  }

  /** The cost of the portal from one node to another, or Infinity if there is none that the unit can use. */
  hopCost(from: number, to: number): number {
    return this.isLinked(from) && this.stand[from] && this.stand[to] ? this.map.portals.cost(from, to) : Infinity;
  }

  private addLinks(node: number, moves: Moves): number {
    for (let d = 0; this.topology.wraps && d < 8; d++) {
      const to = stepAcrossSeam(this, node, d);
      if (to >= 0) moves.add(to, this.stepCost(node, d, to), d);
    }
    for (const { to, cost } of this.map.portals.from.get(node) ?? []) {
      if (this.stand[node] && this.stand[to]) moves.add(to, cost, NO_DIRECTION);
    }
    return moves.count;
  }

  private linkSeam(x0: number, y0: number, x1: number, y1: number): void {
    this.linked.add(nodeAt(this, x0, y0));
    this.linked.add(nodeAt(this, x1, y1));
  }

  // Traits, which choose the kernels

  /** Whether every step costs its length times `minCost`. */
  get uniform(): boolean {
    return this.terrain.uniform && this.edgeCosts === null;
  }

  /** Whether the cells are flat squares, and the moves follow from `stand` and the rules alone. */
  get regular(): boolean {
    return this.topology.flat && this.map.blockedEdgeCount === 0 && this.edgeCosts === null && !this.hasPortals;
  }

  get hasPortals(): boolean {
    return this.map.portals.from.size > 0;
  }

  get hasLinks(): boolean {
    return this.topology.wraps || this.hasPortals;
  }

  /** No step costs less than this, per unit of length. */
  get minCost(): number {
    return this.terrain.minCost;
  }

  /** No cell costs more than this. */
  get maxCost(): number {
    return this.terrain.maxCost;
  }

  get openCount(): number {
    return this.terrain.openCount;
  }

  // Trial walls

  /**
   * Makes an open cell a wall in this view alone, and returns true; false if it is a wall already. This is no edit:
   * the version and the index stay, so the caller must not use the index, and must `reopen` the cell before anything
   * else reads the view. O(1) for a unit of one cell.
   */
  shut(node: number): boolean {
    if (!this.open[node]) return false;
    this.open[node] = 0;
    this.topology.forEachBox(node, this.reach + 1, this.refresh);
    return true;
  }

  /** Undoes a `shut` that returned true. */
  reopen(node: number): void {
    this.open[node] = 1;
    this.topology.forEachBox(node, this.reach + 1, this.refresh);
  }

  // Following the map

  /** Catches up with the map's edits, and returns this view. O(1) if there are none. */
  follow(): this {
    this.map.follow();
    if (this.version !== this.map.log.version) this.catchUp();
    return this;
  }

  /** Calls `visit` for each position whose moves, out or in, an edit at a node may have changed. */
  forEachAffected(edit: number, visit: (node: number) => void): void {
    const { portals } = this.map;
    this.topology.forEachBox(edit, this.reach + 1, (left, top, right, bottom) => {
      for (let y = top; y <= bottom; y++) {
        for (let node = nodeAt(this, left, y), last = node + right - left; node <= last; node++) {
          visit(node);
          if (!this.isLinked(node)) continue;
          for (const { to } of portals.from.get(node) ?? []) visit(to);
          for (const { from } of portals.to.get(node) ?? []) visit(from);
        }
      }
    });
  }

  private catchUp(): void {
    const { map, terrain, open, linked } = this;
    let edits = map.log.since(this.version);
    this.version = map.log.version;
    if (!this.index?.changing) this.index = null;
    if ((map.blockedEdges || map.edgeCosts) && this.entries === this.exits) this.entries = this.exits.slice();
    if (!terrain.uniform && !this.cost) {
      this.cost = this.rules.unitSize > 1 ? new Float64Array(this.size) : terrain.costs;
      if (this.cost !== terrain.costs) edits = null;
    }
    const extras = map.edgeCosts?.count ? map.edgeCosts : null;
    if (!extras || this.rules.unitSize === 1) this.edgeCosts = extras;
    else this.edgeCosts ??= new EdgeCosts(this.size);
    const radius = this.reach + 1;
    if (edits && edits.length * (2 * radius + 1) ** 2 < this.size) {
      for (const node of edits) {
        open[node] = +terrain.isOpen(node);
        if (map.portals.from.has(node) || map.portals.to.has(node)) linked.add(node);
      }
      for (const node of edits) this.topology.forEachBox(node, radius, this.refresh);
      return;
    }
    terrain.writeOpen(open);
    for (const ends of [map.portals.from, map.portals.to]) for (const node of ends.keys()) linked.add(node);
    this.refresh(0, 0, this.width - 1, this.height - 1);
  }

  /** Recomputes the positions and the steps in a box of the map. */
  private readonly refresh: BoxVisitor = (left, top, right, bottom) => {
    if (this.reach > 0) placeUnit(this, left, top, right, bottom);
    linkSteps(this, left, top, right, bottom);
    for (const listener of this.listeners) listener(left, top, right, bottom);
  };
}

/** The cost of the cheapest single move between two nodes, or Infinity. */
export function moveCost(movement: Movement, from: number, to: number): number {
  const d = movement.topology.directionTo(from, to);
  const step = d >= 0 && movement.step(from, d) >= 0 ? movement.stepCost(from, d, to) : Infinity;
  return Math.min(step, movement.hopCost(from, to));
}

/** The potential of a node, as `isReversible` uses it. */
export function potential(movement: Movement, node: number): number {
  return movement.terrain.uniform ? 0 : movement.enterCost(node);
}

/** Another view of the same map, for trial walls that stay while a job pauses. It is valid until an edit. O(cells). */
export function fork({ map, rules }: Movement): Movement {
  return new Movement(map, rules);
}

/** Lists every step and link into a node, by where it starts, and returns their number. */
export function expandBack(movement: Movement, node: number, moves: Moves): number {
  const { nodes, costs, directions } = moves;
  let count = 0;
  for (let steps = movement.entries[node]; steps !== 0; steps &= steps - 1) {
    const d = firstDirection(steps);
    const before = node + movement.offsets[d];
    nodes[count] = before;
    costs[count] = movement.stepCost(before, d ^ 2, node);
    directions[count++] = d ^ 2;
  }
  moves.count = count;
  return movement.isLinked(node) ? addLinksBack(movement, node, moves) : count;
}

/** Lists the moves into a node that `entries` does not hold, and returns their number. */
export function linksBack(movement: Movement, node: number, moves: Moves): number {
  moves.count = 0;
  return addLinksBack(movement, node, moves);
}

function addLinksBack(movement: Movement, node: number, moves: Moves): number {
  const { topology, stand, map } = movement;
  for (let d = 0; topology.wraps && d < 8; d++) {
    const from = topology.neighbour(node, d ^ 2);
    if (from >= 0 && stepAcrossSeam(movement, from, d) >= 0) moves.add(from, movement.stepCost(from, d, node), d);
  }
  for (const { from, cost } of map.portals.to.get(node) ?? []) {
    if (stand[node] && stand[from]) moves.add(from, cost, NO_DIRECTION);
  }
  return moves.count;
}
