import type { IntList } from '../core/arrays.js';
import { OpenList } from '../core/open-list.js';
import type { Movement } from '../movement/movement.js';
import { Goals } from './goals.js';

/** A search from one start to the cheapest of the workspace's goals, which can pause. */
export interface Search {
  start(from: number): void;
  /** Does about `work` more units of work. Returns true when it has set `reached`, or has nowhere left to go. */
  run(work: number): boolean;
  /** Appends the way to `reached`, from its end to its start, in the encoding of route.ts. */
  writeBackwards(route: IntList): void;
}

/** The low bits of a mark: the direction of arrival, or NO_DIRECTION at the start and after a hop; and CLOSED. */
export const NO_DIRECTION = 8;
export const CLOSED = 16;
const STAMP = 32;

/**
 * What the searches of one query share. Each node has a record of 16 bytes, so that a visit touches one cache line:
 *
 *     costs[node << 1]          the cost from the start
 *     marks[(node << 2) | 2]    the query's stamp plus the low bits; below the stamp, the record is an earlier query's
 *     marks[(node << 2) | 3]    the node before
 *
 * Indexes are shifted, not multiplied, which spares the checks for overflow.
 */
export class Workspace {
  readonly movement: Movement;
  readonly goals: Goals;
  open: OpenList = new OpenList();
  readonly costs: Float64Array;
  readonly marks: Int32Array;
  stamp = 0;
  /** Ways that must cost more than this are dropped, which sets `cutShort`. */
  limit = Infinity;
  cutShort = false;
  /** The goal that ended the search, or -1. */
  reached = -1;
  /** If set, it gets each node as it is expanded. */
  trace: number[] | null = null;

  constructor(movement: Movement) {
    this.movement = movement;
    this.goals = new Goals(movement);
    this.costs = new Float64Array(2 * movement.size);
    this.marks = new Int32Array(this.costs.buffer);
  }

  /** Forgets the last search in O(1), and queues the start. `span` is passed to the open. */
  begin(from: number, span: number): void {
    if (this.stamp >= 2 ** 30 - 2 * STAMP) {
      this.marks.fill(0);
      this.stamp = 0;
    }
    this.stamp += STAMP;
    this.cutShort = false;
    this.reached = -1;
    this.costs[from << 1] = 0;
    this.marks[(from << 2) | 2] = this.stamp | NO_DIRECTION;
    this.marks[(from << 2) | 3] = -1;
    this.open.reset(span);
    this.open.key = 0;
    this.open.push(from);
  }

  /** Closes and returns the most promising open node, or -1 when the search is over. */
  next(): number {
    const { open, marks } = this;
    let node: number;
    do node = open.pop();
    while (node >= 0 && marks[(node << 2) | 2] & CLOSED);
    if (node < 0) return -1;
    if (open.level > this.limit) {
      this.cutShort = true;
      return -1;
    }
    marks[(node << 2) | 2] |= CLOSED;
    this.trace?.push(node);
    if (!this.goals.has(node)) return node;
    this.reached = node;
    return -1;
  }

  /** Lets go of a queue that a vast tie has swollen, so that a grid keeps at most 32 bytes a cell. */
  shed(): void {
    if (this.open.used > 1024 + (this.movement.size >> 3)) this.open = new OpenList();
  }
}
