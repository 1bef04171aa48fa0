import type { IntList } from '../core/arrays.js';
import { OpenList } from '../core/open-list.js';
import { widestTie } from '../core/tolerance.js';
import type { Movement } from '../movement/movement.js';
import { Moves } from '../movement/moves.js';
import { NO_DIRECTION } from '../topology/directions.js';
import { Goals } from './goals.js';

/** A search from one start to the cheapest of the workspace's goals, which can pause. */
export interface Search {
  start(from: number): void;
  /** Does about `work` more units of work. Returns true when it has set `reached`, or has nowhere left to go. */
  run(work: number): boolean;
  /** Appends the path to `reached`, from its end to its start, in the encoding of path-builder.ts. */
  writeBackwards(path: IntList): void;
}

/** A mark is a stamp plus, in its low bits, CLOSED and the direction of arrival or NO_DIRECTION. */
export const DIRECTION = 15;
export const CLOSED = 16;
const STAMP = 32;

/*
 * Each node has a record of 16 bytes, so that a visit touches one cache line. These give the places of its fields.
 * They shift rather than multiply, which spares the checks for overflow.
 */
/** In `costs`: the cost from the start. */
export const costSlot = (node: number): number => node << 1;
/** In `marks`: the node's mark. If it is below the current stamp, the record is an earlier search's. */
export const markSlot = (node: number): number => (node << 2) | 2;
/** In `marks`: the node before, or -1 at the start. */
export const parentSlot = (node: number): number => (node << 2) | 3;

/** What the searches of one query share. */
export class Workspace {
  /** Any view of the map that this workspace was made for. */
  movement: Movement;
  readonly moves: Moves = new Moves();
  readonly goals: Goals;
  open: OpenList = new OpenList();
  readonly costs: Float64Array;
  readonly marks: Int32Array;
  stamp = 0;
  /** Paths that must cost more than this are dropped, which sets `cutShort`. */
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
    this.costs[costSlot(from)] = 0;
    this.marks[markSlot(from)] = this.stamp | NO_DIRECTION;
    this.marks[parentSlot(from)] = -1;
    this.open.reset(span, widestTie(this.movement.minCost));
    this.open.key = 0;
    this.open.push(from);
  }

  /** Closes and returns the most promising open node, or -1 when the search is over. */
  next(): number {
    const { open, marks } = this;
    let node: number;
    do node = open.pop();
    while (node >= 0 && marks[markSlot(node)] & CLOSED);
    if (node < 0) return -1;
    if (open.level > this.limit) {
      this.cutShort = true;
      return -1;
    }
    marks[markSlot(node)] |= CLOSED;
    this.trace?.push(node);
    if (!this.goals.has(node)) return node;
    this.reached = node;
    return -1;
  }

  /** Queues the far end of each link out of a node, if the link is the cheapest path to it so far. */
  followLinks(node: number): void {
    const { movement, moves, goals, open, costs, marks, stamp } = this;
    for (let i = 0, count = movement.links(node, moves); i < count; i++) {
      const next = moves.nodes[i];
      const mark = marks[markSlot(next)];
      const cost = costs[costSlot(node)] + moves.costs[i];
      if (mark >= stamp && cost >= costs[costSlot(next)]) continue;
      costs[costSlot(next)] = cost;
      marks[markSlot(next)] = stamp | moves.directions[i];
      marks[parentSlot(next)] = node;
      open.key = cost + goals.estimateAt(next);
      open.push(next);
    }
  }

  /** Lets go of a queue that a vast tie has swollen, so that a grid keeps at most 32 bytes a cell. */
  shed(): void {
    if (this.open.used > 1024 + (this.movement.size >> 3)) this.open = new OpenList();
  }
}
