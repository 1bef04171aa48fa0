import { Heap } from '../../core/heap.js';
import { NO_PAUSE, SLICE, type Task } from '../../core/job.js';
import { expandBack } from '../../movement/movement.js';
import { lowerBound } from '../../topology/metric.js';
import { ANYWHERE } from '../tick/guide.js';
import type { DistanceTable, TableContext } from './distance-table.js';

/** A page holds 2^PAGE_BITS consecutive nodes. */
const PAGE_BITS = 4;
const PAGE = 1 << PAGE_BITS;

/**
 * Distances under any rules, by the reverse resumable A* of Silver, "Cooperative Pathfinding" (AIIDE 2005). The search
 * aims at the unit's start, so it covers little more than the cells along its path, and only their pages take memory.
 */
export class CostTable implements DistanceTable {
  readonly goal: number;
  private readonly start: number;
  private readonly context: TableContext;
  /** What a unit of length costs at least; 0 if portals make lengths no bound. */
  private readonly lengthCost: number;
  /** By page of nodes: its number in `distances`. Page 0 stands for all that the search has not come to. */
  private pages: Uint16Array | Int32Array;
  private pageCount = 1;
  private distances: Float64Array = new Float64Array(16 * PAGE).fill(Infinity);
  /** By page number: a bit for each node whose distance is final. */
  private settled: Uint16Array = new Uint16Array(16);
  private readonly open: Heap = new Heap();

  constructor(context: TableContext, start: number, goal: number) {
    const { movement } = context;
    this.goal = goal;
    this.start = start;
    this.context = context;
    this.lengthCost = movement.hasPortals ? 0 : movement.minCost;
    const pages = (movement.size >> PAGE_BITS) + 1;
    this.pages = pages < 0xffff ? new Uint16Array(pages) : new Int32Array(pages);
    this.improve(goal, 0);
  }

  *measure(): Task<number> {
    const { meter } = this.context;
    while (!this.search(this.start, SLICE)) yield meter.take();
    return this.distanceAt(this.start);
  }

  rise(from: number, to: number): number {
    const after = this.distanceAt(to);
    return after === Infinity ? after : after - this.distanceAt(from);
  }

  ahead(): number {
    return ANYWHERE;
  }

  private distanceAt(node: number): number {
    if (!this.isSettled(node)) this.search(node, NO_PAUSE);
    return this.distances[this.slotOf(node)];
  }

  private slotOf(node: number): number {
    return (this.pages[node >> PAGE_BITS] << PAGE_BITS) | (node & (PAGE - 1));
  }

  private isSettled(node: number): boolean {
    return ((this.settled[this.pages[node >> PAGE_BITS]] >> (node & (PAGE - 1))) & 1) === 1;
  }

  /** Settles at most `limit` nodes, and returns whether the distance of `target` is then known. */
  private search(target: number, limit: number): boolean {
    const { open } = this;
    const { movement, moves, meter } = this.context;
    for (let left = limit; open.size > 0 && !this.isSettled(target); ) {
      if (left === 0) return false;
      const node = open.pop();
      if (this.isSettled(node)) continue;
      left--;
      meter.work += 3;
      this.settled[this.pages[node >> PAGE_BITS]] |= 1 << (node & (PAGE - 1));
      const distance = this.distances[this.slotOf(node)];
      for (let i = expandBack(movement, node, moves) - 1; i >= 0; i--) {
        const before = moves.nodes[i];
        const through = distance + moves.costs[i];
        if (through < this.distances[this.slotOf(before)] && !this.isSettled(before)) this.improve(before, through);
      }
    }
    return true;
  }

  private improve(node: number, distance: number): void {
    if (this.pages[node >> PAGE_BITS] === 0) this.addPage(node >> PAGE_BITS);
    this.distances[this.slotOf(node)] = distance;
    this.open.push(distance + this.lengthCost * lowerBound(this.context.movement.topology, this.start, node), node);
  }

  private addPage(page: number): void {
    if (this.pageCount === this.settled.length) {
      const room = Math.ceil(1.5 * this.pageCount);
      const { distances, settled } = this;
      this.distances = new Float64Array(room * PAGE).fill(Infinity, distances.length);
      this.distances.set(distances);
      this.settled = new Uint16Array(room);
      this.settled.set(settled);
    }
    this.pages[page] = this.pageCount++;
  }
}
