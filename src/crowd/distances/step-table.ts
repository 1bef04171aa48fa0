import { SLICE, type Task } from '../../core/job.js';
import { linksBack } from '../../movement/movement.js';
import { firstDirection } from '../../topology/directions.js';
import { ANYWHERE } from '../tick/guide.js';
import type { DistanceTable, TableContext } from './distance-table.js';

/** A search that is taken up again visits at least this many nodes, to be worth the copying of its frontier. */
const MIN_RESUME = 512;

/**
 * Distances where all steps cost the same and go both ways, in 2 bits a node. Neighbours then differ by at most one
 * step, so the number of steps modulo 3 tells which is nearer. A code is that remainder plus 1, or 0 before the
 * breadth-first search has come to the node.
 */
export class StepTable implements DistanceTable {
  readonly goal: number;
  private readonly start: number;
  private readonly context: TableContext;
  private readonly queue: Int32Array;
  private readonly stepCost: number;
  private readonly codes: Uint8Array;
  /** The nodes that are `depth` steps from the goal. */
  private frontier: Int32Array;
  private depth = 0;

  constructor(context: TableContext, queue: Int32Array, start: number, goal: number) {
    this.goal = goal;
    this.start = start;
    this.context = context;
    this.queue = queue;
    this.stepCost = context.movement.minCost;
    this.codes = new Uint8Array((context.movement.size + 3) >> 2);
    this.codes[goal >> 2] = 1 << ((goal & 3) << 1);
    this.frontier = Int32Array.of(goal);
  }

  *measure(): Task<number> {
    const { meter } = this.context;
    while (this.codeAt(this.start) === 0) {
      if (this.frontier.length === 0) return Infinity;
      this.search(this.start, 0, 8 * SLICE);
      if (meter.due) yield meter.take();
    }
    return this.depth * this.stepCost;
  }

  rise(from: number, to: number): number {
    const before = this.codeAt(from) || this.reach(from);
    const after = this.codeAt(to) || this.reach(to);
    if (after === 0) return Infinity;
    // Two signed bits for each difference of codes from -2 to 2: 1, -1, 0, 1, -1.
    return ((0x71c00000 << ((after - before + 2) << 1)) >> 30) * this.stepCost;
  }

  ahead(): number {
    return ANYWHERE;
  }

  private codeAt(node: number): number {
    return (this.codes[node >> 2] >> ((node & 3) << 1)) & 3;
  }

  private reach(node: number): number {
    this.search(node, MIN_RESUME, this.queue.length);
    return this.codeAt(node);
  }

  /** Adds whole layers until `target` has a code and `least` nodes are visited, or until `most` are. */
  private search(target: number, least: number, most: number): void {
    const { codes, queue } = this;
    const { movement, moves, meter } = this.context;
    const { entries, offsets, hasLinks } = movement;
    queue.set(this.frontier);
    let head = 0;
    let tail = this.frontier.length;
    while (head < tail && head < most && (head < least || this.codeAt(target) === 0)) {
      const code = (++this.depth % 3) + 1;
      for (const end = tail; head < end; head++) {
        const node = queue[head];
        for (let steps = entries[node]; steps !== 0; steps &= steps - 1) {
          const next = node + offsets[firstDirection(steps)];
          const shift = (next & 3) << 1;
          if ((codes[next >> 2] >> shift) & 3) continue;
          codes[next >> 2] |= code << shift;
          queue[tail++] = next;
        }
        for (let i = hasLinks && movement.isLinked(node) ? linksBack(movement, node, moves) : 0; i > 0; i--) {
          const next = moves.nodes[i - 1];
          if (this.codeAt(next) !== 0) continue;
          codes[next >> 2] |= code << ((next & 3) << 1);
          queue[tail++] = next;
        }
      }
    }
    this.frontier = queue.slice(head, tail);
    meter.work += 1 + (head >> 2);
  }
}
