import { IntList } from '../core/arrays.js';
import { BitSet } from '../core/bit-set.js';
import type { Movement } from '../movement/movement.js';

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
  /** Left, top, right and bottom of each box. */
  private readonly boxes: Int32Array = new Int32Array(4 * (FEW_GOALS + 1));
  private end = 0;
  /** The toll of the last box. */
  private toll = 0.5;
  /** The goal, where there is one and no portal; else -1. */
  private onlyX = -1;
  private onlyY = -1;
  private perStep = 0.5;
  /** What a diagonal step adds to a straight one. */
  private perDiagonal = 0.5;
  private stride = 0;

  constructor(size: number) {
    this.members = new BitSet(size);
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
    this.stride = movement.stride;
    this.perStep = movement.minCost;
    this.perDiagonal = this.perStep * (movement.topology.diagonal - 1);
    this.end = this.toll = 0;
    this.onlyX = -1;
    for (let i = 0; i < nodes.length; i++) this.enclose(nodes.items[i], i === 0 || nodes.length <= FEW_GOALS);
    if (!movement.hasPortals) {
      if (nodes.length === 1) this.onlyX = this.boxes[0];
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
    const row = (node / this.stride) | 0;
    return this.estimate(node - row * this.stride - 1, row - 1);
  }

  private estimateByBoxes(x: number, y: number): number {
    const { boxes, end } = this;
    let least = Infinity;
    for (let box = 0; box < end; box += 4) {
      const dx = Math.max(boxes[box] - x, x - boxes[box + 2], 0);
      const dy = Math.max(boxes[box + 1] - y, y - boxes[box + 3], 0);
      least = Math.min(least, this.costOver(dx, dy) + (box + 4 === end ? this.toll : 0));
    }
    return least;
  }

  private costOver(dx: number, dy: number): number {
    // The lesser of the two, without a branch that the processor could not predict.
    const shorter = dy + ((dx - dy) & ((dx - dy) >> 31));
    return (dx + dy - shorter) * this.perStep + shorter * this.perDiagonal;
  }

  /** Puts a node in a new box, or widens the last box to hold it. */
  private enclose(node: number, fresh: boolean): void {
    const { boxes, stride } = this;
    const x = (node % stride) - 1;
    const y = ((node / stride) | 0) - 1;
    if (fresh) this.end += 4;
    const box = this.end - 4;
    if (fresh || x < boxes[box]) boxes[box] = x;
    if (fresh || y < boxes[box + 1]) boxes[box + 1] = y;
    if (fresh || x > boxes[box + 2]) boxes[box + 2] = x;
    if (fresh || y > boxes[box + 3]) boxes[box + 3] = y;
  }
}
