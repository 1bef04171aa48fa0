import { IntList } from '../core/arrays.js';
import { BitSet } from '../core/bit-set.js';
import type { Movement } from '../movement/movement.js';
import { cellOf } from '../topology/cell.js';
import type { Topology } from '../topology/topology.js';

/** Up to this many goals are estimated one by one; more share one box. */
const FEW_GOALS = 8;

/**
 * The cells that end a search, and a lower bound on the cost of reaching one.
 *
 * The bound is the least, over a few boxes, of the path to that box on an empty map of the cheapest terrain, plus
 * the box's toll. Goals have no toll. One more box holds every portal's entrance, and its toll is the least that any
 * hop and the path from its exit can cost. No move lowers the bound by more than it costs, so A* may close each cell.
 */
export class Goals {
  readonly nodes: IntList = new IntList();
  private readonly members: BitSet;
  /** The least u and v of each box, and the greatest, in the topology's plane coordinates. */
  private readonly boxes: Int32Array = new Int32Array(4 * (FEW_GOALS + 1));
  private end = 0;
  /** The toll of the last box. */
  private toll = 0.5;
  /** The goal, where there is one, on flat squares with no portal; else -1. */
  private onlyX = -1;
  private onlyY = -1;
  private perStep = 0.5;
  /** What a diagonal step adds to a straight one. */
  private perDiagonal = 0.5;
  private topology: Topology;

  constructor({ size, topology }: Movement) {
    this.members = new BitSet(size);
    this.topology = topology;
  }

  clear(): void {
    const { nodes, members } = this;
    while (nodes.length > 0) members.delete(nodes.items[--nodes.length]);
  }

  has(node: number): boolean {
    return this.members.has(node);
  }

  /** Adds a goal, which must be a position where the unit may stand. */
  add(node: number): void {
    if (this.has(node)) return;
    this.members.add(node);
    this.nodes.push(node);
  }

  /** Works out the boxes. Call it after the last `add`. O(goals + portals). */
  seal(movement: Movement): void {
    const { nodes } = this;
    this.topology = movement.topology;
    this.perStep = movement.minCost;
    this.perDiagonal = this.perStep * (movement.topology.diagonal - 1);
    this.end = this.toll = 0;
    this.onlyX = -1;
    for (let i = 0; i < nodes.length; i++) this.enclose(nodes.items[i], i === 0 || nodes.length <= FEW_GOALS);
    if (!movement.hasPortals) {
      if (nodes.length === 1 && movement.topology.flat) this.onlyX = this.boxes[0];
      this.onlyY = this.boxes[1];
      return;
    }
    const portals = movement.map.portals.all();
    let toll = Infinity;
    for (const { to, cost } of portals) toll = Math.min(toll, cost + this.estimateAt(to));
    for (let i = 0; i < portals.length; i++) this.enclose(portals[i].from, i === 0);
    this.toll = toll;
  }

  estimate(x: number, y: number): number {
    return this.onlyX < 0
      ? this.estimateByBoxes(x, y)
      : this.costOver(Math.abs(x - this.onlyX), Math.abs(y - this.onlyY));
  }

  estimateAt(node: number): number {
    const { stride } = this.topology;
    const row = (node / stride) | 0;
    return this.estimate((node - Math.imul(row, stride) - 1) | 0, (row - 1) | 0);
  }

  private estimateByBoxes(x: number, y: number): number {
    const { boxes, end, topology } = this;
    const u = topology.u(x, y);
    const v = topology.v(x, y);
    let least = Infinity;
    for (let box = 0; box < end; box += 4) {
      const du = gap(u, boxes[box], boxes[box + 2], topology.periodU);
      const dv = gap(v, boxes[box + 1], boxes[box + 3], topology.periodV);
      least = Math.min(least, topology.pathLength(du, dv) * this.perStep + (box + 4 === end ? this.toll : 0));
    }
    return least;
  }

  private costOver(dx: number, dy: number): number {
    // The lesser of the two, without a branch that the processor could not predict.
    const shorter = (dy + ((dx - dy) & ((dx - dy) >> 31))) | 0;
    return ((dx + dy - shorter) | 0) * this.perStep + shorter * this.perDiagonal;
  }

  /** Puts a node in a new box, or widens the last box to hold it. */
  private enclose(node: number, fresh: boolean): void {
    const { boxes, topology } = this;
    const { x, y } = cellOf(topology, node);
    const u = topology.u(x, y);
    const v = topology.v(x, y);
    if (fresh) this.end += 4;
    const box = this.end - 4;
    if (fresh || u < boxes[box]) boxes[box] = u;
    if (fresh || v < boxes[box + 1]) boxes[box + 1] = v;
    if (fresh || u > boxes[box + 2]) boxes[box + 2] = u;
    if (fresh || v > boxes[box + 3]) boxes[box + 3] = v;
  }
}

/** How far a point lies outside a range, the short way round an axis that repeats after `period`. */
function gap(point: number, low: number, high: number, period: number): number {
  const direct = Math.max(low - point, point - high, 0);
  return Math.min(direct, period - (high - low) - direct);
}
