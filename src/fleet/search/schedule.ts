import { IntList } from '../../core/arrays.js';
import type { Routes } from './routes.js';

/**
 * The times of some routes, kept so that whether a stop fits after a node is known in constant time (Savelsbergh,
 * 1985). A gap takes no time.
 */
export class Schedule {
  /** By node: the earliest time to leave it, and the latest time to reach the next node. */
  readonly leave: Float64Array;
  readonly arriveBy: Float64Array;
  /** By node: the time from reaching the next node to the end of the trip, without waiting. */
  readonly remaining: Float64Array;
  /** By trip or vehicle: when it is back. */
  readonly end: Float64Array;
  /** By trip: the time that its vehicle's later trips take, without waiting. */
  readonly later: Float64Array;
  work = 0;
  /** By trip: the latest end that its vehicle's later trips allow, and that its own orders allow. */
  private readonly endBy: Float64Array;
  private readonly due: Float64Array;
  /** By trip: whether it misses a window or a due time. */
  private readonly late: Uint8Array;
  /** The vehicles whose times were updated since {@link keep}. */
  private readonly changed: IntList = new IntList();
  private readonly isChanged: Uint8Array;
  private readonly routes: Routes;

  constructor(routes: Routes) {
    const { nodeCount, problem } = routes;
    this.routes = routes;
    this.leave = new Float64Array(nodeCount);
    this.arriveBy = new Float64Array(nodeCount);
    this.remaining = new Float64Array(nodeCount);
    this.end = new Float64Array(nodeCount).fill(problem.request.shiftStart);
    this.later = new Float64Array(nodeCount);
    this.endBy = new Float64Array(nodeCount);
    this.due = new Float64Array(nodeCount);
    this.late = new Uint8Array(nodeCount);
    this.isChanged = new Uint8Array(nodeCount);
  }

  /** When a new trip before this trip or vehicle would leave. */
  startBefore(node: number): number {
    return node < this.routes.firstVehicle ? this.leave[node] : this.end[node];
  }

  /** When a new trip before this trip or vehicle must be back, for the sake of those that follow. */
  endBefore(node: number): number {
    return node < this.routes.firstVehicle ? this.arriveBy[node] - this.travel(node) : Infinity;
  }

  /** When its vehicle is back, if this is the vehicle's first trip, and otherwise 0: each vehicle counts once. */
  finishWith(trip: number): number {
    const before = this.routes.previous[trip];
    return before >= this.routes.firstVehicle ? this.end[before] : 0;
  }

  /** Times a trip that was just opened. */
  open(trip: number): void {
    this.leave[trip] = this.startBefore(this.routes.next[trip]);
    this.precede(trip, this.routes.next[trip]);
    this.updateTrip(trip);
  }

  /** Updates one trip alone, which is enough to try further stops in it. */
  updateTrip(trip: number): void {
    this.backward(trip, this.forward(trip));
  }

  /** Updates all the trips of a vehicle. */
  updateVehicle(vehicle: number): void {
    const { next, previous, tripOf, problem } = this.routes;
    let time = problem.request.shiftStart;
    for (let trip = next[vehicle]; trip !== vehicle; ) {
      this.leave[trip] = time;
      const last = this.forward(trip);
      time = this.end[trip];
      trip = next[last];
    }
    this.end[vehicle] = time;
    for (let last = previous[vehicle]; last !== vehicle; last = previous[tripOf[last]]) {
      this.precede(tripOf[last], next[last]);
      this.backward(tripOf[last], last);
    }
    if (this.isChanged[vehicle]) return;
    this.isChanged[vehicle] = 1;
    this.changed.push(vehicle);
  }

  /** Whether some vehicle that was updated is late. Without the triangle inequality, even a removal can make it so. */
  get isLate(): boolean {
    const { previous, tripOf } = this.routes;
    for (let i = 0; i < this.changed.length; i++) {
      const vehicle = this.changed.items[i];
      for (let last = previous[vehicle]; last !== vehicle; last = previous[tripOf[last]]) {
        if (this.late[tripOf[last]]) return true;
      }
    }
    return false;
  }

  /** Follows a commit of the routes. */
  keep(): void {
    for (let i = 0; i < this.changed.length; i++) this.isChanged[this.changed.items[i]] = 0;
    this.changed.length = 0;
  }

  /** Follows a roll-back of the routes. */
  restore(): void {
    for (let i = 0; i < this.changed.length; i++) this.updateVehicle(this.changed.items[i]);
    this.keep();
  }

  private travel(node: number): number {
    const cost = this.routes.leg[node];
    return cost < this.routes.problem.gap ? cost : 0;
  }

  private precede(trip: number, following: number): void {
    const isTrip = following < this.routes.firstVehicle;
    this.endBy[trip] = this.endBefore(following);
    this.later[trip] = isTrip ? this.travel(following) + this.remaining[following] + this.later[following] : 0;
  }

  /** Sets the earliest times of a trip, and returns its last node. */
  private forward(trip: number): number {
    const { leave } = this;
    const { next, leg, problem } = this.routes;
    const { stopCount, gap, opens, closes, service, due } = problem;
    let node = trip;
    let time = leave[trip];
    let dueBy = Infinity;
    let late = 0;
    for (;;) {
      if (leg[node] < gap) time += leg[node];
      if (next[node] >= stopCount) break;
      node = next[node];
      if (time < opens[node]) time = opens[node];
      if (time > closes[node]) late = 1;
      if (due[node] < dueBy) dueBy = due[node];
      time += service[node];
      leave[node] = time;
    }
    this.end[trip] = time;
    this.due[trip] = dueBy;
    this.late[trip] = time > dueBy ? 1 : late;
    this.work += 8 + 2 * this.routes.length[trip];
    return node;
  }

  /** Sets the latest times of a trip. */
  private backward(trip: number, last: number): void {
    const { arriveBy, remaining } = this;
    const { previous, leg, problem } = this.routes;
    const { gap, closes, service } = problem;
    let time = Math.min(this.endBy[trip], this.due[trip]);
    let duration = 0;
    for (let node = last; ; node = previous[node]) {
      arriveBy[node] = time;
      remaining[node] = duration;
      if (node === trip) return;
      const step = service[node] + (leg[node] < gap ? leg[node] : 0);
      duration += step;
      time -= step;
      if (time > closes[node]) time = closes[node];
    }
  }
}
