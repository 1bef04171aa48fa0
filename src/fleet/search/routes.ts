import { IntList } from '../../core/arrays.js';
import type { Problem } from '../problem.js';

/** The `tripOf` a stop that is in no trip. */
export const NONE = -1;

/**
 * The plan that a search edits, with a journal by which a rejected edit is undone.
 *
 * Nodes are numbered: the stops, then one for each possible trip, then one for each vehicle. A vehicle is a ring:
 *
 *     vehicle → trip → stop → stop → trip → stop → (vehicle)
 *
 * Trips and vehicles lie at the depot, so a trip ends at the next node that is no stop. Unless the problem is chained,
 * each trip has a vehicle of its own.
 */
export class Routes {
  readonly problem: Problem;
  readonly firstVehicle: number;
  readonly nodeCount: number;
  /** By node. `leg` is the cost to the next node, and a trip is its own `tripOf`. */
  readonly next: Int32Array;
  readonly previous: Int32Array;
  readonly site: Int32Array;
  readonly leg: Float64Array;
  readonly tripOf: Int32Array;
  /** By the node of a trip. */
  readonly load: Float64Array;
  readonly length: Int32Array;
  readonly vehicleOf: Int32Array;
  /** Every trip; the first `tripCount` are in use. */
  readonly trips: Int32Array;
  tripCount = 0;
  /** The sum of all legs. Edits keep it up to date but for rounding. */
  cost = 0;
  /** The trips that were edited since the last commit. */
  readonly touched: IntList = new IntList();
  readonly isTouched: Uint8Array;
  private readonly indexInTrips: Int32Array;
  private readonly committedLoad: Float64Array;
  private committedCost = 0;
  private committedExcess = 0;
  /** Three numbers for each edit: the node, and if it was taken out, the node before it and its site (else NONE, 0). */
  private readonly journal: IntList = new IntList();

  constructor(problem: Problem) {
    const { stopCount, maxTrips, chained, request } = problem;
    this.problem = problem;
    this.firstVehicle = stopCount + maxTrips;
    const count = this.firstVehicle + (chained ? request.vehicles : maxTrips);
    this.nodeCount = count;
    this.next = Int32Array.from({ length: count }, (_, node) => node);
    this.previous = this.next.slice();
    this.site = new Int32Array(count);
    this.leg = new Float64Array(count);
    this.tripOf = this.next.slice().fill(NONE, 0, stopCount);
    this.load = new Float64Array(count);
    this.length = new Int32Array(count);
    this.vehicleOf = this.next.slice();
    this.trips = this.next.slice(stopCount, this.firstVehicle);
    this.isTouched = new Uint8Array(count);
    this.indexInTrips = this.next.map((node) => node - stopCount);
    this.committedLoad = new Float64Array(count);
  }

  /** Puts a stop after a node, to be served from `site`. */
  insert(stop: number, after: number, site: number): void {
    this.note(stop, NONE, 0);
    this.link(stop, after, site);
  }

  /** Takes out a stop, or a trip that has no stops. */
  remove(node: number): void {
    this.note(node, this.previous[node], this.site[node]);
    this.unlink(node);
  }

  /** The vehicle that the next trip gets in a problem that is not chained. */
  get freeVehicle(): number {
    return this.trips[this.tripCount] + this.problem.maxTrips;
  }

  /** Starts an empty trip before another trip, or as the last of a vehicle, and returns it. */
  openTrip(before: number): number {
    const trip = this.trips[this.tripCount];
    this.insert(trip, this.previous[before], 0);
    return trip;
  }

  /** A point in the journal, for {@link undoTo}. */
  get mark(): number {
    return this.journal.length;
  }

  undoTo(mark: number): void {
    const { items } = this.journal;
    for (let at = this.journal.length - 3; at >= mark; at -= 3) {
      if (items[at + 1] === NONE) this.unlink(items[at]);
      else this.link(items[at], items[at + 1], items[at + 2]);
    }
    this.journal.length = mark;
  }

  /** Undoes every edit since the last commit. */
  rollBack(): void {
    const { touched, load, committedLoad } = this;
    this.undoTo(0);
    for (let i = 0; i < touched.length; i++) load[touched.items[i]] = committedLoad[touched.items[i]];
    this.cost = this.committedCost;
    this.clearJournal();
  }

  commit(): void {
    if (this.excess !== this.committedExcess) this.sumExcess();
    this.clearJournal();
  }

  /** The load above the capacity, summed over the trips. After a commit, it is 0 exactly if there is none. */
  get excess(): number {
    const { touched, load, committedLoad } = this;
    const { capacity } = this.problem;
    let excess = this.committedExcess;
    for (let i = 0; i < touched.length; i++) {
      const trip = touched.items[i];
      if (load[trip] > capacity) excess += load[trip] - capacity;
      if (committedLoad[trip] > capacity) excess -= committedLoad[trip] - capacity;
    }
    return excess;
  }

  private sumExcess(): void {
    const { trips, load, problem } = this;
    let excess = 0;
    for (let i = 0; i < this.tripCount; i++) excess += Math.max(0, load[trips[i]] - problem.capacity);
    this.committedExcess = excess;
  }

  private clearJournal(): void {
    const { touched, load, committedLoad, isTouched } = this;
    for (let i = 0; i < touched.length; i++) {
      const trip = touched.items[i];
      committedLoad[trip] = load[trip];
      isTouched[trip] = 0;
    }
    touched.length = 0;
    this.journal.length = 0;
    this.committedCost = this.cost;
  }

  /** Adds up the cost and the loads afresh, which clears what rounding has gathered. Call it only after a commit. */
  recount(): void {
    const { next, leg, trips, problem } = this;
    const { stopCount } = problem;
    let cost = 0;
    for (let i = 0; i < this.tripCount; i++) {
      let load = 0;
      cost += leg[trips[i]];
      for (let stop = next[trips[i]]; stop < stopCount; stop = next[stop]) {
        cost += leg[stop];
        load += problem.load[stop];
      }
      this.load[trips[i]] = this.committedLoad[trips[i]] = load;
    }
    this.cost = this.committedCost = cost;
    this.sumExcess();
  }

  private note(node: number, after: number, site: number): void {
    const { journal } = this;
    journal.push(node);
    journal.push(after);
    journal.push(site);
  }

  private touch(trip: number): void {
    if (this.isTouched[trip]) return;
    this.isTouched[trip] = 1;
    this.touched.push(trip);
  }

  /** Swaps a trip to an index of `trips`. */
  private place(trip: number, index: number): void {
    const { trips, indexInTrips } = this;
    const other = trips[index];
    trips[indexInTrips[trip]] = other;
    indexInTrips[other] = indexInTrips[trip];
    trips[index] = trip;
    indexInTrips[trip] = index;
  }

  private link(node: number, after: number, at: number): void {
    const { next, previous, site, leg, tripOf, problem } = this;
    const { matrix, siteCount } = problem;
    const before = next[after];
    next[after] = previous[before] = node;
    previous[node] = after;
    next[node] = before;
    site[node] = at;
    const into = problem.symmetric ? matrix[at * siteCount + site[after]] : matrix[site[after] * siteCount + at];
    const out = matrix[at * siteCount + site[before]];
    this.cost += into + out - leg[after];
    leg[after] = into;
    leg[node] = out;
    if (node < problem.stopCount) {
      const trip = tripOf[after];
      tripOf[node] = trip;
      this.load[trip] += problem.load[node];
      this.length[trip]++;
    } else {
      this.vehicleOf[node] = this.vehicleOf[before];
      this.load[node] = 0;
      this.place(node, this.tripCount++);
    }
    this.touch(tripOf[node]);
  }

  private unlink(node: number): void {
    const { next, previous, site, leg, tripOf, problem } = this;
    const after = previous[node];
    const before = next[node];
    const trip = tripOf[node];
    next[after] = before;
    previous[before] = after;
    const direct = problem.matrix[site[after] * problem.siteCount + site[before]];
    this.cost += direct - leg[after] - leg[node];
    leg[after] = direct;
    if (node < problem.stopCount) {
      tripOf[node] = NONE;
      this.load[trip] -= problem.load[node];
      this.length[trip]--;
    } else this.place(node, --this.tripCount);
    this.touch(trip);
  }
}
