import type { Random } from '../../core/random.js';
import { NONE, type Routes } from './routes.js';
import type { Schedule } from './schedule.js';

/** Finds the cheapest position for a stop. It passes over a few at random: blinks (Christiaens and Vanden Berghe, 2020). */
export class Insertion {
  /** The best position since {@link reset}: the node to follow, or NONE; the site; and what it adds to the score. */
  after: number = NONE;
  site = 0;
  price: number = Infinity;
  blinkRate = 0;
  /** Whether a position may have a gap before or after it. */
  allowsGaps = false;
  /** Each unit of time by which a vehicle is back after `target` adds `overtimePrice` to the score. */
  target: number = Infinity;
  overtimePrice = 0;
  work = 0;
  private readonly routes: Routes;
  private readonly schedule: Schedule;
  private readonly random: Random;

  constructor(routes: Routes, schedule: Schedule, random: Random) {
    this.routes = routes;
    this.schedule = schedule;
    this.random = random;
  }

  /** Forgets the best position. Only one that is cheaper than `limit` will be taken. */
  reset(limit: number): void {
    this.after = NONE;
    this.price = limit;
  }

  /** Tries a stop at every position of a trip, from each of its sites. The caller minds the capacity. */
  scanTrip(stop: number, trip: number): void {
    const { next, site, leg, problem } = this.routes;
    const { matrix, siteCount, stopCount, symmetric, firstChoice, choices } = problem;
    if (problem.timed && this.schedule.end[trip] > problem.due[stop]) return;
    for (let choice = firstChoice[stop]; choice < firstChoice[stop + 1]; choice++) {
      const at = choices[choice];
      const row = at * siteCount;
      let into = matrix[at];
      let best = this.price;
      for (let node = trip; ; ) {
        const following = next[node];
        const out = matrix[row + site[following]];
        if (into + out - leg[node] < best) {
          this.consider(stop, at, node, into, out);
          best = this.price;
        }
        if (following >= stopCount) break;
        node = following;
        into = symmetric ? out : matrix[site[node] * siteCount + at];
      }
      this.work += 4 + this.routes.length[trip];
    }
  }

  /** Takes a position that is cheap enough in travel, if it is in time and its overtime leaves it the best. */
  private consider(stop: number, at: number, node: number, into: number, out: number): void {
    const { routes } = this;
    const { problem } = routes;
    const { gap } = problem;
    let price = into + out - routes.leg[node];
    if ((into >= gap || out >= gap) && !this.allowsGaps) return;
    if (problem.timed) {
      const { leave, arriveBy, remaining, later, end } = this.schedule;
      this.work++;
      const start = Math.max(leave[node] + (into < gap ? into : 0), problem.opens[stop]);
      const arrival = start + problem.service[stop] + (out < gap ? out : 0);
      if (start > problem.closes[stop] || arrival > arriveBy[node]) return;
      if (arrival + remaining[node] > problem.due[stop]) return;
      if (this.overtimePrice > 0) {
        const trip = routes.tripOf[node];
        const free = Math.max(this.target, end[routes.vehicleOf[trip]], end[trip] + later[trip]);
        price += this.overtimePrice * Math.max(0, arrival + remaining[node] + later[trip] - free);
        if (price >= this.price) return;
      }
    }
    if (routes.length[routes.tripOf[node]] > 0 && this.random.fraction() < this.blinkRate) return;
    this.price = price;
    this.after = node;
    this.site = at;
  }
}
