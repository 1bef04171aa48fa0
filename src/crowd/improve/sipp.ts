import { doubled } from '../../core/arrays.js';
import type { Random } from '../../core/random.js';
import { Moves } from '../../movement/moves.js';
import { CrossedDiagonal } from '../../topology/diagonals.js';
import { type Path, type Problem, ticksCostAlike } from '../problem.js';
import { FIRST, FOREVER, LABEL, LAST, NEXT, RECORD, type Reservations } from './reservations.js';

/* A label is one arrival in a safe interval: its node, tick and interval, the label before it, and the next in its bucket. */
const NODE = 0;
const TICK = 1;
const INTERVAL = 2;
const PARENT = 3;
const QUEUED = 4;
const FIELDS = 5;

const NONE = -1;
const BUCKETS = 4096;

/** A search gives up at this many labels, so that a job never waits long for one. */
const MAX_LABELS = 1 << 17;

/**
 * The cheapest path of one unit among the reserved paths of the others: Phillips and Likhachev, "SIPP: Safe Interval
 * Path Planning for Dynamic Environments" (ICRA 2011). It is A* over safe intervals, ordered by *delay*: what a path
 * costs above the unit's own cheapest. Delays go in buckets, which is exact where cost is time and close otherwise.
 */
export class Sipp {
  /** The delay of the last path that was found. */
  delay = 0.5;
  private readonly problem: Problem;
  private readonly reservations: Reservations;
  private readonly random: Random;
  private readonly moves: Moves = new Moves();
  private readonly diagonal: CrossedDiagonal;
  private readonly costIsTime: boolean;
  private labels: Int32Array = new Int32Array(1024 * FIELDS);
  private delays: Float64Array = new Float64Array(1024);
  private count = 0;
  /** The intervals that this search has looked at. */
  private scanned = 0;
  /** By bucket: its newest label. */
  private readonly buckets: Int32Array = new Int32Array(BUCKETS + 2).fill(NONE);
  private lastBucket = 0;

  constructor(problem: Problem, reservations: Reservations, random: Random) {
    this.problem = problem;
    this.reservations = reservations;
    this.random = random;
    this.diagonal = new CrossedDiagonal(problem.movement.topology);
    this.costIsTime = ticksCostAlike(problem.movement);
  }

  /** A delay that the unit cannot avoid, because others still cross its goal. */
  leastDelay(unit: number): number {
    const { reservations, problem } = this;
    if (!this.costIsTime) return 0;
    const closer = reservations.after(problem.tables[unit].goal, FOREVER);
    const free = reservations.records[closer - RECORD + LAST] + 1;
    return Math.max(0, free * problem.movement.minCost - problem.distances[unit]);
  }

  /** A path with a delay of at most `slack`, or null. The unit's own path must not be reserved. */
  find(unit: number, slack: number): Path | null {
    const { movement, starts, meter } = this.problem;
    if (this.leastDelay(unit) > slack) return null;
    this.count = this.lastBucket = this.scanned = 0;
    const width = Math.max(this.costIsTime ? movement.minCost : movement.minCost / 4, slack / BUCKETS);
    this.push(starts[unit], 0, this.reservations.after(starts[unit], 0), NONE, 0, 0);
    const last = this.search(unit, slack, 1 / width);
    this.buckets.fill(NONE, 0, this.lastBucket + 1);
    meter.work += 4 + this.count + (this.scanned >> 2);
    return last === NONE ? null : this.pathTo(last);
  }

  private search(unit: number, slack: number, bucketsPerCost: number): number {
    const { reservations, moves, buckets, diagonal } = this;
    const { movement } = this.problem;
    const table = this.problem.tables[unit];
    const { goal } = table;
    const rounding = 1e-6 * movement.minCost;
    for (let bucket = 0; bucket <= this.lastBucket && this.count < MAX_LABELS; ) {
      const label = buckets[bucket];
      if (label === NONE) {
        bucket++;
        continue;
      }
      const at = label * FIELDS;
      buckets[bucket] = this.labels[at + QUEUED];
      const node = this.labels[at + NODE];
      const tick = this.labels[at + TICK];
      const interval = this.labels[at + INTERVAL];
      const delay = this.delays[label];
      const rival = reservations.records[interval + LABEL];
      if (rival !== label && this.beats(rival, interval, tick, delay + rounding)) continue;
      // The unit must have left by this tick.
      const latest = reservations.records[interval + FIRST];
      if (node === goal && latest > FOREVER) return label;
      const waitCost = movement.enterCost(node);
      const count = movement.expand(node, moves);
      for (let left = count, i = this.random.below(count); left > 0; left--, i = i + 1 === count ? 0 : i + 1) {
        const next = moves.nodes[i];
        const moved = delay + moves.costs[i] + table.rise(node, next);
        if (!(moved <= slack)) continue;
        let record = reservations.after(next, tick + 1);
        const isDiagonal = diagonal.find(node, next, moves.directions[i]);
        for (; ; record += RECORD) {
          const { records } = reservations;
          this.scanned++;
          const opens = records[record - RECORD + LAST] + 1;
          if (opens > latest || opens > FOREVER) break;
          const closes = records[record + FIRST];
          let arrival = Math.max(tick + 1, opens);
          if (arrival === opens && records[record - RECORD + NEXT] === node) arrival++;
          while (isDiagonal && this.isCrossed(arrival)) arrival++;
          const total = moved + (arrival - tick - 1) * waitCost;
          if (total > slack) break;
          if (arrival < closes && arrival <= latest) {
            if (!this.beats(reservations.records[record + LABEL], record, arrival, total + rounding)) {
              const rank = Math.ceil((total - rounding) * bucketsPerCost);
              this.push(next, arrival, record, label, total, Math.max(bucket, rank));
            }
          }
          if (closes > FOREVER) break;
        }
      }
    }
    return NONE;
  }

  /** Whether a label of this search is in an interval by a tick, with no more than a delay. */
  private beats(label: number, interval: number, tick: number, delay: number): boolean {
    if (label >= this.count || this.labels[label * FIELDS + INTERVAL] !== interval) return false;
    return this.labels[label * FIELDS + TICK] <= tick && this.delays[label] <= delay;
  }

  private isCrossed(arrival: number): boolean {
    const { one, other } = this.diagonal;
    return this.reservations.steps(one, other, arrival) || this.reservations.steps(other, one, arrival);
  }

  private push(node: number, tick: number, interval: number, parent: number, delay: number, bucket: number): void {
    if (this.count === this.delays.length) {
      this.labels = doubled(this.labels);
      this.delays = doubled(this.delays);
    }
    const { labels } = this;
    const label = this.count++;
    const at = label * FIELDS;
    labels[at + NODE] = node;
    labels[at + TICK] = tick;
    labels[at + INTERVAL] = interval;
    labels[at + PARENT] = parent;
    labels[at + QUEUED] = this.buckets[bucket];
    this.delays[label] = delay;
    this.buckets[bucket] = label;
    if (bucket > this.lastBucket) this.lastBucket = bucket;
    this.reservations.records[interval + LABEL] = label;
  }

  private pathTo(last: number): Path {
    const { labels } = this;
    let tick = labels[last * FIELDS + TICK];
    const path = new Array<number>(tick + 1);
    for (let label = last; label !== NONE; label = labels[label * FIELDS + PARENT]) {
      while (tick >= labels[label * FIELDS + TICK]) path[tick--] = labels[label * FIELDS + NODE];
    }
    this.delay = this.delays[last];
    return path;
  }
}
