import { Heap } from '../../core/heap.js';
import type { Task } from '../../core/job.js';
import type { Random } from '../../core/random.js';
import { Moves } from '../../movement/moves.js';
import { NO_DIRECTION } from '../../topology/directions.js';
import { Lacam } from '../first-plan/lacam.js';
import type { Path, Problem } from '../problem.js';
import { shuffle } from '../shuffle.js';
import { ANYWHERE, type Guide } from '../tick/guide.js';
import { Pibt } from '../tick/pibt.js';

/** Tolls, as multiples of the cheapest cell's cost: for each unit that takes a step the other way, and for a goal. */
const ONCOMING_TOLL = 0.1;
const PARKED_TOLL = 3;

/** A goal's toll is due from this many ticks before its unit can be there, since all units run late. */
const PARKED_MARGIN = 5;

/** The tries without progress after which a round of LaCAM is given up. */
const PATIENCE = 1000;

/** A path that a unit should keep to, as one number for each move: 16 × the node that it enters + its direction. */
type Lane = number[];

/**
 * Plans a dense crowd along lanes. Each unit gets a path that avoids oncoming traffic and units that have arrived, and
 * LaCAM steers by those paths, so aisles come to be used in one direction. It follows Chen et al., "Traffic Flow
 * Optimisation for Lifelong Multi-Agent Path Finding" (AAAI 2024), and the scattered paths of Okumura's LaCAM3.
 */
export class Traffic {
  private readonly problem: Problem;
  private readonly random: Random;
  private readonly pibt: Pibt;
  private readonly lanes: Lane[];
  /** By 8 × node + direction: the lanes that enter that node in that direction. */
  private readonly flows: Uint16Array;
  /** By node: the tick from which a unit may be parked there. */
  private readonly parkedFrom: Float32Array;
  /** By node, for the search whose number is in `stamps`: the tolls and detours so far, and how it was reached. */
  private readonly delays: Float64Array;
  private readonly ticks: Int32Array;
  private readonly parents: Int32Array;
  private readonly directions: Uint8Array;
  private readonly stamps: Int32Array;
  private stamp = 0;
  private readonly moves: Moves = new Moves();

  constructor(problem: Problem, random: Random) {
    const { movement, tables, distances } = problem;
    const { size } = movement;
    this.problem = problem;
    this.random = random;
    this.pibt = new Pibt(movement, random);
    this.lanes = tables.map(() => []);
    this.flows = new Uint16Array(8 * size);
    this.parkedFrom = new Float32Array(size).fill(Infinity);
    for (const [unit, { goal }] of tables.entries()) this.parkedFrom[goal] = distances[unit] / movement.minCost;
    this.delays = new Float64Array(size);
    this.ticks = new Int32Array(size);
    this.parents = new Int32Array(size);
    this.directions = new Uint8Array(size);
    this.stamps = new Int32Array(size);
  }

  /**
   * Gives each unit a new lane among those of the others, and returns a plan along them, or null. It gives up once
   * `isBehind`, which is told what share of the round is done.
   */
  *round(isBehind: (done: number) => boolean): Task<Path[] | null> {
    const { movement, meter, starts, tables, distances } = this.problem;
    const { lanes } = this;
    for (const [done, unit] of shuffle([...starts.keys()], this.random).entries()) {
      if (isBehind(done / lanes.length)) return null;
      this.count(lanes[unit], -1);
      lanes[unit] = yield* this.findLane(unit);
      this.count(lanes[unit], 1);
      this.parkedFrom[tables[unit].goal] = lanes[unit].length;
    }
    const guides = tables.map((table, unit) => guideAlong(table, starts[unit], lanes[unit]));
    const order = Int32Array.from(distances.keys()).sort((a, b) => distances[b] - distances[a] || a - b);
    const search = new Lacam(movement, this.pibt, meter, guides, starts).search(order, PATIENCE);
    while (!isBehind(1)) {
      const slice = search.next();
      if (slice.done) return typeof slice.value === 'string' ? null : slice.value;
      yield slice.value;
    }
    return null;
  }

  private count(lane: Lane, change: number): void {
    for (const move of lane)
      if (move % 16 !== NO_DIRECTION) this.flows[8 * Math.floor(move / 16) + (move % 16)] += change;
    this.problem.meter.work += lane.length;
  }

  /** The path with the least sum of tolls and detours: A*, with the unit's own distances for its estimate. */
  private *findLane(unit: number): Task<Lane> {
    const { meter, starts, tables } = this.problem;
    const [start, table] = [starts[unit], tables[unit]];
    const open = new Heap();
    this.stamps[start] = ++this.stamp;
    this.delays[start] = this.ticks[start] = 0;
    open.push(0, start);
    while (!this.search(open, table)) yield meter.take();
    const lane: Lane = [];
    for (let node = table.goal; node !== start; node = this.parents[node]) lane.push(16 * node + this.directions[node]);
    return lane.reverse();
  }

  /** Returns true at the goal, or false when it is time to pause. */
  private search(open: Heap, table: Guide): boolean {
    const { movement, meter } = this.problem;
    const { moves, flows, parkedFrom, delays, ticks, stamps, stamp } = this;
    const { minCost } = movement;
    while (!meter.due) {
      const delay = open.leastKey;
      const node = open.pop();
      if (node === table.goal) return true;
      if (delay > delays[node]) continue;
      meter.work += 2;
      for (let i = movement.expand(node, moves) - 1; i >= 0; i--) {
        const next = moves.nodes[i];
        const known = stamps[next] === stamp ? delays[next] : Infinity;
        if (known <= delay) continue;
        const direction = moves.directions[i];
        const oncoming = direction === NO_DIRECTION ? 0 : flows[8 * node + (direction ^ 2)];
        const parked = next !== table.goal && ticks[node] + PARKED_MARGIN >= parkedFrom[next];
        const detour = Math.max(0, moves.costs[i] + table.rise(node, next));
        const total = delay + detour + minCost * (ONCOMING_TOLL * oncoming + (parked ? PARKED_TOLL : 0));
        if (!(total < known)) continue;
        stamps[next] = stamp;
        delays[next] = total;
        ticks[next] = ticks[node] + 1;
        this.parents[next] = node;
        this.directions[next] = direction;
        open.push(total, next);
      }
    }
    return false;
  }
}

/** A unit that is pushed off its lane goes by its distances until it meets the lane again. */
function guideAlong(table: Guide, start: number, lane: Lane): Guide {
  const nodes = [start, ...lane.map((move) => Math.floor(move / 16))];
  const nexts = new Map(lane.map((_, i) => [nodes[i], nodes[i + 1]]));
  return { goal: table.goal, rise: (from, to) => table.rise(from, to), ahead: (node) => nexts.get(node) ?? ANYWHERE };
}
