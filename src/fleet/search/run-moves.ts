import { IntList } from '../../core/arrays.js';
import type { Random } from '../../core/random.js';
import type { Neighbours } from './neighbours.js';
import type { Overload } from './overload.js';
import { NONE, type Routes } from './routes.js';
import type { Schedule } from './schedule.js';

const NEIGHBOURS_TRIED = 12;
const NEIGHBOURS_TRIED_WITH_DEADLINES = 30;

/**
 * Moves that string removal cannot make, since they shift long runs of stops. Two trips swap their tails (2-opt*, Potvin
 * and Rousseau, 1995); a run is reversed where direction does not matter (2-opt); a whole trip changes its vehicle or
 * its turn. The caller has the last word on times.
 */
export class RunMoves {
  work = 0;
  private readonly routes: Routes;
  private readonly schedule: Schedule;
  private readonly neighbours: Neighbours;
  private readonly overload: Overload;
  private readonly runs: [IntList, IntList] = [new IntList(), new IntList()];

  constructor(routes: Routes, schedule: Schedule, neighbours: Neighbours, overload: Overload) {
    this.overload = overload;
    this.routes = routes;
    this.schedule = schedule;
    this.neighbours = neighbours;
  }

  /** Makes the first move that joins a stop to a neighbour and adds less than `allowance`, if there is one. */
  joinNeighbour(stop: number, allowance: number): boolean {
    const { neighbours } = this;
    const { next, previous, tripOf, problem } = this.routes;
    if (tripOf[stop] === NONE) return false;
    // A tail may hold a part of an order.
    const maySwap = problem.stopCount === problem.orders.length;
    const mayReverse = problem.symmetric && !problem.timed;
    const first = neighbours.listOf(stop);
    const count = Math.min(neighbours.count, problem.hasDeadlines ? NEIGHBOURS_TRIED_WITH_DEADLINES : NEIGHBOURS_TRIED);
    this.work += 4 * count;
    for (let at = first + 1; at < first + count; at++) {
      const other = neighbours.stops[at];
      if (tripOf[other] === NONE || other === next[stop] || other === previous[stop]) continue;
      if (tripOf[other] === tripOf[stop]) {
        if (mayReverse && this.tryReversal(stop, other, allowance)) return true;
      } else if (maySwap) {
        if (this.trySwap(stop, previous[other], allowance)) return true;
        if (mayReverse && this.tryHeads(stop, other, allowance)) return true;
      }
    }
    return false;
  }

  /** Swaps the turns of two random trips, or moves one to a random turn. For a chained problem. */
  shiftTrip(random: Random): boolean {
    const { routes, runs } = this;
    const { trips, tripCount, firstVehicle, nodeCount } = routes;
    if (tripCount === 0) return false;
    const trip = trips[random.below(tripCount)];
    const slot = random.below(tripCount + nodeCount - firstVehicle);
    const other = slot < tripCount ? trips[slot] : firstVehicle + slot - tripCount;
    if (other === trip) return false;
    if (slot < tripCount && random.fraction() < 0.5) this.swapTails(trip, other);
    else {
      this.cut(trip, NONE, runs[0]);
      routes.remove(trip);
      // The trip is opened again under the same node, so its old vehicle must be timed now.
      this.schedule.updateVehicle(routes.vehicleOf[trip]);
      this.paste(runs[0], routes.openTrip(other), false);
    }
    return true;
  }

  private cost(from: number, to: number): number {
    const { site, problem } = this.routes;
    return problem.matrix[site[from] * problem.siteCount + site[to]];
  }

  /** Swaps what follows two nodes of different trips. */
  private trySwap(a: number, b: number, allowance: number): boolean {
    const { next, leg, problem } = this.routes;
    const { leave, arriveBy } = this.schedule;
    if (problem.timed && (leave[a] > arriveBy[b] || leave[b] > arriveBy[a])) return false;
    const fromA = this.cost(a, next[b]);
    const fromB = problem.symmetric ? this.cost(next[a], b) : this.cost(b, next[a]);
    const spare = allowance - (fromA + fromB - leg[a] - leg[b]);
    if (spare <= 0) return false;
    if (problem.timed && (leave[a] + fromA > arriveBy[b] || leave[b] + fromB > arriveBy[a])) return false;
    if (this.shiftPrice(this.loadAfter(b) - this.loadAfter(a), b, a) >= spare) return false;
    this.swapTails(a, b);
    return true;
  }

  /** Gives one trip both heads, joined from `a` to `b`, and the other both tails. */
  private tryHeads(a: number, b: number, allowance: number): boolean {
    const { tripOf, load } = this.routes;
    const trip = tripOf[b];
    const spare = allowance - this.crossing(a, b);
    if (spare <= 0) return false;
    if (this.shiftPrice(load[trip] - this.loadAfter(b) - this.loadAfter(a), b, a) >= spare) return false;
    const tail = this.cut(a, NONE, this.runs[0]);
    this.paste(this.cut(trip, b, this.runs[1]), a, true);
    this.paste(tail, trip, true);
    return true;
  }

  /** Reverses the stops after the earlier of two, up to the later. */
  private tryReversal(a: number, b: number, allowance: number): boolean {
    const { next, problem } = this.routes;
    if (this.crossing(a, b) >= allowance) return false;
    let node = a;
    while (node !== b && node < problem.stopCount) node = next[node];
    const [first, last] = node === b ? [a, b] : [b, a];
    this.paste(this.cut(first, last, this.runs[0]), first, true);
    return true;
  }

  /** What it adds to join two stops to each other, and likewise the nodes after them. */
  private crossing(a: number, b: number): number {
    const { next, leg } = this.routes;
    return this.cost(a, b) + this.cost(next[a], next[b]) - leg[a] - leg[b];
  }

  /** What it adds to the price of overload if this much load goes from the trip of one node to that of another. */
  private shiftPrice(amount: number, from: number, to: number): number {
    if (amount < 0) return this.shiftPrice(-amount, to, from);
    const { load, tripOf, problem } = this.routes;
    const relief = Math.min(amount, Math.max(0, load[tripOf[from]] - problem.capacity)) * this.overload.price;
    return this.overload.surcharge(tripOf[to], amount) - relief;
  }

  private loadAfter(node: number): number {
    const { next, problem } = this.routes;
    let load = 0;
    for (let stop = next[node]; stop < problem.stopCount; stop = next[stop], this.work++) load += problem.load[stop];
    return load;
  }

  private swapTails(a: number, b: number): void {
    const ofA = this.cut(a, NONE, this.runs[0]);
    this.paste(this.cut(b, NONE, this.runs[1]), a, false);
    this.paste(ofA, b, false);
  }

  /** Takes out the stops after a node, up to `last`, or with NONE to the end of the trip. */
  private cut(after: number, last: number, run: IntList): IntList {
    const { routes } = this;
    run.length = 0;
    for (let stop = routes.next[after]; stop < routes.problem.stopCount; stop = routes.next[after]) {
      routes.remove(stop);
      run.push(stop);
      if (stop === last) break;
    }
    this.work += 16 * run.length;
    return run;
  }

  private paste({ items, length }: IntList, after: number, reversed: boolean): void {
    const { routes } = this;
    for (let i = 0; i < length; i++) {
      routes.insert(items[i], reversed || i === 0 ? after : items[i - 1], routes.site[items[i]]);
    }
  }
}
