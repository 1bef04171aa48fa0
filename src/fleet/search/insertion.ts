import type { Random } from '../../core/random.js';
import type { Neighbours } from './neighbours.js';
import type { Overload } from './overload.js';
import { NONE, type Routes } from './routes.js';
import type { Schedule } from './schedule.js';

const NEIGHBOURS_TRIED = 20;

/** Past this many neighbours, a scan ends at the first that is farther away than the best position's price. */
const NEIGHBOURS_ALWAYS_TRIED = 12;

/** Finds the cheapest position for a stop. It passes over a few at random: blinks (Christiaens and Vanden Berghe, 2020). */
export class Insertion {
  /** The best position since {@link reset}: the node to follow, or NONE; the site; and what it adds to the score. */
  after: number = NONE;
  site = 0;
  price: number = Infinity;
  blinkRate = 0;
  /** Whether a position must be in time. */
  mindsTime: boolean;
  /** Whether a position may have a gap before or after it. */
  allowsGaps = false;
  /** Each unit of time by which a vehicle is back after `target` adds `overtimePrice` to the score. */
  target: number = Infinity;
  overtimePrice = 0;
  work = 0;
  /** What the load adds to any position in the trip that is being tried. */
  private surcharge = 0;
  private readonly routes: Routes;
  private readonly schedule: Schedule;
  private readonly neighbours: Neighbours;
  private readonly random: Random;
  /** How many of a stop's neighbours are tried. Windows rule out most, so they call for more. */
  private readonly reach: number;

  constructor(routes: Routes, schedule: Schedule, neighbours: Neighbours, random: Random) {
    this.routes = routes;
    this.schedule = schedule;
    this.neighbours = neighbours;
    this.random = random;
    this.mindsTime = routes.problem.timed;
    this.reach = routes.problem.hasDeadlines ? neighbours.count : Math.min(neighbours.count, NEIGHBOURS_TRIED);
  }

  /** Forgets the best position. Only one that is cheaper than `limit` will be taken. */
  reset(limit: number): void {
    this.after = NONE;
    this.price = limit;
  }

  /** Tries a stop at every position of a trip, from each of its sites. `surcharge` is the price of any overload. */
  scanTrip(stop: number, trip: number, surcharge: number): void {
    const { problem } = this.routes;
    if (surcharge > 0 && surcharge >= this.price) return;
    this.surcharge = surcharge;
    if (problem.timed && this.schedule.end[trip] > problem.due[stop]) return;
    if (this.mindsTime && problem.closes[stop] < Infinity) this.scanWindow(stop, trip);
    else this.scanAll(stop, trip);
  }

  /**
   * Tries a stop all along the trips that have been edited since the last commit, and elsewhere only beside its
   * neighbours. Trips that have room come first, since their price rules out most of the others.
   */
  scanNearby(stop: number, overload: Overload): void {
    const { load, length, tripOf, touched, isTouched, previous, leg, problem } = this.routes;
    const { leave, arriveBy } = this.schedule;
    const own = problem.load[stop];
    const room = problem.capacity - own;
    for (let i = 0; i < touched.length; i++) {
      const trip = touched.items[i];
      if (length[trip] > 0 && load[trip] <= room) this.scanTrip(stop, trip, 0);
    }
    for (let i = 0; i < touched.length; i++) {
      const trip = touched.items[i];
      if (load[trip] > room) this.scanTrip(stop, trip, overload.surcharge(trip, own));
    }
    const { stops, costs } = this.neighbours;
    const { timed } = problem;
    const closes = problem.closes[stop];
    const done = problem.opens[stop] + problem.service[stop];
    const first = this.neighbours.listOf(stop);
    let at = first + 1;
    for (const end = first + this.reach; at < end; at++) {
      if (at > first + NEIGHBOURS_ALWAYS_TRIED && costs[at] > this.price) break;
      const other = stops[at];
      const trip = tripOf[other];
      if (trip === NONE || isTouched[trip]) continue;
      const surcharge = load[trip] > room ? overload.surcharge(trip, own) : 0;
      if (surcharge >= this.price) continue;
      this.surcharge = surcharge;
      // A leg is tried from its nearer end, so the two legs that replace it cost at least this.
      const least = 2 * costs[at] + surcharge;
      const before = previous[other];
      if (least - leg[before] < this.price && (!timed || (leave[before] <= closes && done <= arriveBy[before]))) {
        this.tryAfter(stop, before);
      }
      if (least - leg[other] < this.price && (!timed || (leave[other] <= closes && done <= arriveBy[other]))) {
        this.tryAfter(stop, other);
      }
    }
    this.work += 8 + at - first;
  }

  private scanAll(stop: number, trip: number): void {
    const { next, site, leg, problem } = this.routes;
    const { matrix, siteCount, stopCount, symmetric, firstChoice, choices } = problem;
    for (let choice = firstChoice[stop]; choice < firstChoice[stop + 1]; choice++) {
      const at = choices[choice];
      const row = at * siteCount;
      let into = matrix[at];
      let best = this.price - this.surcharge;
      for (let node = trip; ; ) {
        const following = next[node];
        const out = matrix[row + site[following]];
        if (into + out - leg[node] < best) {
          this.consider(stop, at, node, into, out);
          best = this.price - this.surcharge;
        }
        if (following >= stopCount) break;
        node = following;
        into = symmetric ? out : matrix[site[node] * siteCount + at];
      }
      this.work += 4 + this.routes.length[trip];
    }
  }

  /** Tries only the stretch of a trip that lies within the stop's window. */
  private scanWindow(stop: number, trip: number): void {
    const { next, problem } = this.routes;
    const { leave, arriveBy } = this.schedule;
    const { stopCount } = problem;
    const closes = problem.closes[stop];
    const done = problem.opens[stop] + problem.service[stop];
    let work = 4;
    for (let node = trip; leave[node] <= closes; work++) {
      if (done <= arriveBy[node]) this.tryAfter(stop, node);
      node = next[node];
      if (node >= stopCount) break;
    }
    this.work += work;
  }

  private tryAfter(stop: number, node: number): void {
    const { next, site, leg, problem } = this.routes;
    const { matrix, siteCount, symmetric, firstChoice, choices } = problem;
    for (let choice = firstChoice[stop]; choice < firstChoice[stop + 1]; choice++) {
      const at = choices[choice];
      const into = symmetric ? matrix[at * siteCount + site[node]] : matrix[site[node] * siteCount + at];
      const out = matrix[at * siteCount + site[next[node]]];
      if (into + out - leg[node] < this.price - this.surcharge) this.consider(stop, at, node, into, out);
      this.work += 3;
    }
  }

  /** Takes a position that is cheap enough in travel, if it is in time and its overtime leaves it the best. */
  private consider(stop: number, at: number, node: number, into: number, out: number): void {
    const { routes } = this;
    const { problem } = routes;
    const { gap } = problem;
    const trip = routes.tripOf[node];
    let price = into + out - routes.leg[node] + this.surcharge;
    if ((into >= gap || out >= gap) && !this.allowsGaps) return;
    if (this.mindsTime) {
      const { leave, arriveBy, remaining, later, end } = this.schedule;
      this.work++;
      const start = Math.max(leave[node] + (into < gap ? into : 0), problem.opens[stop]);
      const arrival = start + problem.service[stop] + (out < gap ? out : 0);
      if (start > problem.closes[stop] || arrival > arriveBy[node]) return;
      if (Math.max(end[trip], arrival + remaining[node]) > problem.due[stop]) return;
      if (this.overtimePrice > 0) {
        const free = Math.max(this.target, end[routes.vehicleOf[trip]], end[trip] + later[trip]);
        price += this.overtimePrice * Math.max(0, arrival + remaining[node] + later[trip] - free);
        if (price >= this.price) return;
      }
    }
    if (routes.length[trip] > 0 && this.random.fraction() < this.blinkRate) return;
    this.price = price;
    this.after = node;
    this.site = at;
  }
}
