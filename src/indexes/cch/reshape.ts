import { IntList } from '../../core/arrays.js';
import { finish } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { addBlocks, addColumn, addFront, detach, freeFront, graft, nodesOf, parentColumnsOf } from './allocate.js';
import { Customization } from './customize.js';
import { type CchLimits, Dissection, exceedsLimits } from './dissect.js';
import {
  ADDED,
  BUILT_CELLS,
  BUILT_ROWS,
  CHILD,
  columnOf,
  commonAncestor,
  depthOf,
  FROM_PARENT,
  type FrontTables,
  NODES,
  OWNED,
  PARENT,
  ROOM,
  SIBLING,
  subtreeOf,
  VACANT,
} from './fronts.js';
import type { Neighbours } from './neighbours.js';
import { regionGraph } from './region-graph.js';
import type { Repair } from './repair.js';

/** What it takes to dissect a region, for each of its cells, in sums of a customization. */
export const SUMS_PER_CELL = 3000;

/**
 * Makes room in the tree for moves that it was not built for: into dug ground, past a corner that is gone, or through a
 * new portal. A move needs an arc, so one of its cells must be owned by the other's front or by an ancestor of that.
 *
 * A new cell gets a leaf of its own, or joins the separator between its neighbours. An old cell that gains a neighbour
 * across a separator leaves its column vacant, and is placed like a new one. Once a region has outgrown its dissection
 * it is dissected again, as in a scapegoat tree (Galperin and Rivest, 1993), so the work is amortized and local.
 */
export class Reshaper {
  /** The work done so far, in sums. The caller resets it. */
  work = 0;
  private readonly tables: FrontTables;
  private readonly movement: Movement;
  private readonly neighbours: Neighbours;
  private readonly repair: Repair;
  private readonly limits: CchLimits;
  /** Scratch memory by node. */
  readonly columns: Int32Array;
  private readonly list: IntList = new IntList();

  constructor(tables: FrontTables, movement: Movement, neighbours: Neighbours, repair: Repair, limits: CchLimits) {
    this.tables = tables;
    this.movement = movement;
    this.neighbours = neighbours;
    this.repair = repair;
    this.limits = limits;
    this.columns = new Int32Array(movement.size);
  }

  /** Queues the arcs along a node's moves, as `neighbours` has them. */
  queueMoves(node: number): void {
    if (this.tables.frontOf[node] === 0) return;
    for (const other of this.placedNeighbours(node)) this.repair.queueNodes(node, other);
  }

  /** Gives every move of a node an arc, unless the other end has no front yet. False if the limits are passed. */
  admit(node: number): boolean {
    const { tables } = this;
    if (!this.neighbours.hasAny(node)) return true;
    const others = this.placedNeighbours(node);
    const { frontOf } = tables;
    for (let i = 1; i < others.length; i++) this.joinTrees(frontOf[others[0]], frontOf[others[i]]);
    if (frontOf[node] !== 0 && others.length > 0) this.joinTrees(frontOf[others[0]], frontOf[node]);
    if (frontOf[node] !== 0 && !others.every((other) => this.inLine(frontOf[node], frontOf[other]))) this.vacate(node);
    const isNew = frontOf[node] === 0;
    if (isNew) this.place(node, others);
    for (const other of others) {
      const above = commonAncestor(tables.records, frontOf[node], frontOf[other]) === frontOf[node];
      if (above) this.addToBoundary(frontOf[other], node);
      else this.addToBoundary(frontOf[node], other);
    }
    const outgrown = isNew ? this.countAddition(frontOf[node]) : 0;
    return (outgrown === 0 || this.dissectAgain(outgrown)) && !exceedsLimits(tables, this.limits);
  }

  private placedNeighbours(node: number): number[] {
    const { list } = this;
    list.length = 0;
    this.neighbours.append(node, list);
    const placed: number[] = [];
    for (let i = 0; i < list.length; i++) if (this.tables.frontOf[list.items[i]] !== 0) placed.push(list.items[i]);
    return placed;
  }

  /** Whether one of two fronts is, or is above, the other. */
  private inLine(one: number, other: number): boolean {
    const common = commonAncestor(this.tables.records, one, other);
    return common === one || common === other;
  }

  /** If two fronts are in different trees, hangs the smaller tree in the other, below a region of at least its size. */
  private joinTrees(one: number, other: number): void {
    const { records } = this.tables;
    if (commonAncestor(records, one, other) !== 0) return;
    const cellsOf = (front: number): number => records[front + BUILT_CELLS] + records[front + ADDED];
    const rootOf = (front: number): number => (records[front + PARENT] === 0 ? front : rootOf(records[front + PARENT]));
    const [small, large] = cellsOf(rootOf(one)) < cellsOf(rootOf(other)) ? [one, other] : [other, one];
    const root = rootOf(small);
    let parent = large;
    while (cellsOf(parent) < cellsOf(root) && records[parent + PARENT] !== 0) parent = records[parent + PARENT];
    // The cells count in part as built, or joining two large areas would at once have both dissected again.
    for (let front = parent; front !== 0; front = records[front + PARENT]) {
      const added = Math.min(cellsOf(root), records[front + BUILT_CELLS] >> 3);
      records[front + ADDED] += added;
      records[front + BUILT_CELLS] += cellsOf(root) - added;
    }
    graft(this.tables, root, parent);
  }

  /** Takes a node out of its front and those below. Repair then takes the paths through it out of their weights. */
  private vacate(node: number): void {
    const { records, lists, frontOf } = this.tables;
    this.queueMoves(node);
    for (const stack = [[frontOf[node], columnOf(this.tables, frontOf[node], node)]]; stack.length > 0; ) {
      const [front, column] = stack.pop() as number[];
      lists[records[front + NODES] + column] = VACANT;
      for (let child = records[front + CHILD]; child !== 0; child = records[child + SIBLING]) {
        const below = lists[records[child + FROM_PARENT] + column];
        if (below >= 0) stack.push([child, below]);
      }
    }
    frontOf[node] = 0;
  }

  /** Gives a node a front that is in line with those of all its neighbours. */
  private place(node: number, others: number[]): void {
    const { tables } = this;
    const { records, frontOf } = tables;
    const fronts = others.map((other) => frontOf[other]).sort((a, b) => depthOf(records, b) - depthOf(records, a));
    const [lowest = 0] = fronts;
    const apart = fronts.filter((front) => !this.inLine(lowest, front));
    if (apart.length === 0) addFront(tables, lowest, Int32Array.of(node), new Int32Array(0), 0);
    else
      this.widen(
        apart.reduce((a, b) => commonAncestor(records, a, b), lowest),
        node,
        -1,
      );
  }

  /** Gives a front a column for a node that it or an ancestor owns, and likewise the fronts between. */
  private addToBoundary(start: number, node: number): void {
    const { tables } = this;
    const lacking: number[] = [];
    let front = start;
    for (; columnOf(tables, front, node) < 0; front = tables.records[front + PARENT]) lacking.push(front);
    let column = columnOf(tables, front, node);
    while (lacking.length > 0) column = this.widen(lacking.pop() as number, node, column);
  }

  private widen(front: number, node: number, parentColumn: number): number {
    this.work += 2000 + 2 * this.tables.records[front + ROOM];
    return addColumn(this.tables, front, node, parentColumn);
  }

  /** Counts a new cell in its region and all around it, and returns the highest front that is now outgrown, or 0. */
  private countAddition(start: number): number {
    const { records } = this.tables;
    let outgrown = 0;
    for (let front = start; front !== 0; front = records[front + PARENT]) {
      const cells = records[front + BUILT_CELLS];
      // A separator may always grow to a share of what open ground would need.
      const mostRows = 1.5 * records[front + BUILT_ROWS] + Math.sqrt(cells) / 4 + 8;
      if (++records[front + ADDED] > cells / 2 + 8 || records[front + OWNED] > mostRows) outgrown = front;
    }
    return outgrown;
  }

  /** Replaces a subtree, without its vacant columns and its walls. False if the limits are passed. */
  private dissectAgain(top: number): boolean {
    const { tables, movement, neighbours, repair, columns } = this;
    const parent = tables.records[top + PARENT];
    const boundary = nodesOf(tables, top).subarray(tables.records[top + OWNED]);
    const around = parentColumnsOf(tables, top);
    const cells: number[] = [];
    detach(tables.records, top);
    for (const front of subtreeOf(tables.records, top)) {
      const owned = nodesOf(tables, front).subarray(0, tables.records[front + OWNED]);
      for (const node of owned) if (neighbours.hasAny(node)) cells.push(node);
      repair.forget(front);
      freeFront(tables, front);
    }
    const sumsBefore = tables.sumCount;
    const nodes = Int32Array.from([...cells, ...boundary]);
    const graph = finish(regionGraph(neighbours, movement.stride, nodes, cells.length, columns));
    const dissection = new Dissection(tables, graph, columns);
    if (!finish(dissection.run(parent, this.limits))) return false;
    addBlocks(tables, dissection.fronts);
    finish(new Customization(tables, movement, columns).run(dissection.tops));
    for (let i = 0; i < around.length; i++)
      for (let j = 0; j < i; j++) repair.queueColumns(parent, around[i], around[j]);
    this.work += SUMS_PER_CELL * cells.length + tables.sumCount - sumsBefore;
    return true;
  }
}
