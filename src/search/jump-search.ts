import type { IntList } from '../core/arrays.js';
import { type BitRows, bitRowsOf } from '../grid/bit-rows.js';
import { DX, DY } from '../grid/directions.js';
import type { Graph } from '../grid/graph.js';
import { CLOSED, NO_DIRECTION, type Search, type Workspace } from './search.js';

/*
 * Jump point search, with block scans and without intermediate jump points
 * (Harabor and Grastien, "Improving Jump Point Search", 2014).
 *
 * Of the many equally short ways over open ground it follows one: a *sweep* (diagonal; with 4 moves, vertical), then
 * a straight *run*. Each cell of a sweep sends out two runs, and only the jump points where runs stop are queued.
 *
 *     8 moves   S · · · · ·          4 moves   · · · S · · ·
 *               · ╲ · · · #                    · · · │ · · #
 *               · · ╲ ─ ─ ─ J                  · · · └ ─ ─ ─ J
 *
 * Sweeps and runs are cut off where they stray far from the goal, and their ends are queued like jump points. The
 * search stays exact, seldom comes back to them, and a short query never scans a large map.
 */

/** How many steps a sweep may go on once it no longer nears the goal. */
const STRAY = 12;

/** Whether the graph has the traits that the pruning rules rest on. They need a strict triangle inequality. */
export function canJump(graph: Graph): boolean {
  const { moves, diagonalCost } = graph.rules;
  return graph.even && graph.plain && (moves === 4 || (diagonalCost > 1 && diagonalCost < 2));
}

/** The cells from `position` to the next stop: positive for a jump point or after `reach` cells, else 0. */
function scan(words: Int32Array, position: number, reach: number): number {
  const first = position + 1;
  let word = (first >> 5) << 1;
  let stops = words[word] & (-1 << first);
  while (stops === 0) {
    word += 2;
    if ((word << 4) - first > reach) return (word << 4) - first;
    stops = words[word];
  }
  const stop = stops & -stops;
  return (words[word + 1] & stop) === 0 ? 0 : (word << 4) + 31 - Math.clz32(stop) - position;
}

/** With corner cutting: the diagonals that pass a wall beside a cell reached in direction `d`. */
function cutDiagonals(d: number, exits: number): number {
  const left = (d + 3) & 3;
  const right = (d + 1) & 3;
  const oneWall = d < 4 ? right : (d + 2) & 3;
  const oneTurn = 4 + (d < 4 ? d : right);
  return (exits & (((~exits >> oneWall) & 1) * (1 << oneTurn))) | (exits & (((~exits >> left) & 1) * (16 << left)));
}

export class JumpSearch implements Search {
  private readonly space: Workspace;
  private readonly rows: BitRows;
  private readonly diagonals: boolean;
  /** The node being expanded, and how far its runs may go. */
  private parent = 0;
  private reach = 0;
  private goalX = 0;
  private goalY = 0;

  constructor(space: Workspace) {
    this.space = space;
    this.rows = bitRowsOf(space.graph);
    this.diagonals = space.graph.rules.moves === 8;
  }

  start(from: number): void {
    const { graph, goals } = this.space;
    const goal = goals.nodes.items[0];
    this.goalX = (goal % graph.stride) - 1;
    this.goalY = ((goal / graph.stride) | 0) - 1;
    this.space.begin(from, 32 * graph.terrain.baseCost);
  }

  run(work: number): boolean {
    const { space } = this;
    if (!this.rows.build(16 * work)) return false;
    this.markGoals(true);
    let node = 0;
    for (let done = 0; done < work && node >= 0; ) {
      node = space.next();
      if (node >= 0) done += this.expand(node);
    }
    this.markGoals(false);
    return node < 0;
  }

  writeBackwards(route: IntList): void {
    const { marks, graph } = this.space;
    const { stride } = graph;
    let node = this.space.reached;
    for (let parent = marks[4 * node + 3]; parent >= 0; node = parent, parent = marks[4 * node + 3]) {
      route.push(node);
      const dy = ((node / stride) | 0) - ((parent / stride) | 0);
      const dx = node - parent - dy * stride;
      const swept = Math.min(Math.abs(dx), Math.abs(dy));
      const corner = parent + (this.diagonals ? swept * (Math.sign(dx) + Math.sign(dy) * stride) : dy * stride);
      if (corner !== parent && corner !== node) route.push(corner);
    }
    route.push(node);
  }

  /** Goals stop runs, but only while this search has the bit rows to itself. */
  private markGoals(on: boolean): void {
    const { goals, graph } = this.space;
    for (let i = 0; i < goals.nodes.length; i++) {
      const x = (goals.nodes.items[i] % graph.stride) - 1;
      const y = ((goals.nodes.items[i] / graph.stride) | 0) - 1;
      if (on) this.rows.mark(x, y);
      else this.rows.refresh(x, y, x, y);
    }
  }

  /** The directions, as bits, in which a shortest way can leave a node that it reached in direction `d`. */
  private onward(node: number, d: number): number {
    const { exits, offsets } = this.space.graph;
    const here = exits[node];
    if (d === NO_DIRECTION) return here;
    const ahead = 1 << d;
    if (!this.diagonals) return here & (d & 1 ? ahead | 5 : ahead | (10 & ~exits[node - offsets[d]]));
    const natural = d < 4 ? ahead : ahead | (1 << (d & 3)) | (1 << ((d + 1) & 3));
    if (this.rows.cutsCorners) return (here & natural) | cutDiagonals(d, here);
    if (d >= 4) return here & natural;
    const opened = here & ~exits[node - offsets[d]];
    const right = (d + 1) & 3;
    const left = (d + 3) & 3;
    const rightTurns = -((opened >> right) & 1) & ((1 << right) | (16 << d));
    const leftTurns = -((opened >> left) & 1) & (17 << left);
    return here & (ahead | rightTurns | leftTurns);
  }

  /** Queues the successors of a node, and returns the work that took. */
  private expand(node: number): number {
    const { space, rows } = this;
    const { graph } = space;
    const row = (node / graph.stride) | 0;
    const x = node - row * graph.stride - 1;
    const y = row - 1;
    const runs = this.diagonals ? 15 : 5;
    const onward = this.onward(node, space.marks[4 * node + 2] & 15);
    this.parent = node;
    this.reach = 32 + 2 * (Math.abs(x - this.goalX) + Math.abs(y - this.goalY));
    for (let bits = onward & runs; bits !== 0; bits &= bits - 1) {
      const d = 31 - Math.clz32(bits & -bits);
      const run = scan(rows.words, rows.position(d, x, y), this.reach);
      if (run !== 0) this.offer(x + run * DX[d], y + run * DY[d], d, 0, run);
    }
    let work = 1;
    for (let bits = onward & ~runs; bits !== 0; bits &= bits - 1)
      work += this.sweep(x, y, 31 - Math.clz32(bits & -bits));
    return work;
  }

  /** Sweeps from the parent, which is at (x, y), in direction `d`. Returns the number of steps. */
  private sweep(x: number, y: number, d: number): number {
    const { rows, reach, diagonals } = this;
    const { words, cutsCorners } = rows;
    const { exits, offsets } = this.space.graph;
    const goalBits = this.space.goals.bits;
    const dx = DX[d];
    const dy = DY[d];
    // The directions of the two runs: one along the row, the other along the column or back along the row.
    const one = diagonals ? 1 - dx : 0;
    const other = diagonals ? 2 - dy : 2;
    const oneStep = dx * rows.perX[one] + dy * rows.perY[one];
    const otherStep = dx * rows.perX[other] + dy * rows.perY[other];
    const nearing = Math.max((this.goalX - x) * dx, (this.goalY - y) * dy, 0);
    const last = nearing + STRAY;
    const offset = offsets[d];
    let onePosition = rows.position(one, x, y);
    let otherPosition = rows.position(other, x, y);
    for (let steps = 1, node = this.parent + offset; ; steps++, node += offset) {
      const here = exits[node];
      if (steps === last || goalBits[node >> 5] & (1 << node) || (cutsCorners && cutDiagonals(d, here) !== 0)) {
        this.offer(x + steps * dx, y + steps * dy, d, steps, 0);
        return steps;
      }
      onePosition += oneStep;
      otherPosition += otherStep;
      const oneRun = scan(words, onePosition, reach);
      if (oneRun !== 0) this.offer(x + steps * dx + oneRun * DX[one], y + steps * dy, one, steps, oneRun);
      const run = scan(words, otherPosition, reach);
      if (run !== 0) this.offer(x + steps * dx + run * DX[other], y + steps * dy + run * DY[other], other, steps, run);
      if (!(here & (1 << d))) return steps;
    }
  }

  /** Queues (x, y), reached from the parent by a sweep and a run that ends in direction `d`, if that way is better. */
  private offer(x: number, y: number, d: number, swept: number, run: number): void {
    const { graph, costs, marks, stamp, frontier, goals } = this.space;
    const node = (y + 1) * graph.stride + x + 1;
    const mark = marks[4 * node + 2];
    if (mark >= (stamp | CLOSED)) return;
    const cost =
      costs[2 * this.parent] + (swept * graph.lengths[this.diagonals ? 4 : 0] + run) * graph.terrain.baseCost;
    if (mark >= stamp && cost >= costs[2 * node]) return;
    costs[2 * node] = cost;
    marks[4 * node + 2] = stamp | d;
    marks[4 * node + 3] = this.parent;
    frontier.key = cost + goals.estimate(x, y);
    frontier.push(node);
  }
}
