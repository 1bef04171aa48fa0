/*
 * Slack induction by string removals (Christiaens and Vanden Berghe, 2020): ruin a few neighbouring trips, put their
 * orders back greedily, and accept the outcome by simulated annealing.
 */
import { IntList } from '../../core/arrays.js';
import type { Task } from '../../core/job.js';
import { Random } from '../../core/random.js';
import type { Problem } from '../problem.js';
import { BestRoutes } from './best-routes.js';
import { Insertion } from './insertion.js';
import { Neighbours } from './neighbours.js';
import { Recreate } from './recreate.js';
import { Routes } from './routes.js';
import { Ruin } from './ruin.js';
import { Schedule } from './schedule.js';
import { P } from './tune.js';

/** The most orders that one iteration takes from those left out, to try them again. */
const MOST_RETRIED = 4;

export class Annealing {
  readonly best: BestRoutes;
  private readonly problem: Problem;
  private readonly random: Random;
  private readonly routes: Routes;
  private readonly schedule: Schedule;
  private readonly neighbours: Neighbours;
  private readonly ruin: Ruin;
  private readonly insertion: Insertion;
  private readonly recreate: Recreate;
  /** The orders that the routes leave out, and those that this iteration could not place. */
  private readonly waiting: IntList = new IntList();
  private readonly failed: IntList = new IntList();
  /** By order: what the queue is sorted by. */
  private readonly key: Float64Array;
  /** The mean cost of a leg in the first plan, to which temperatures are scaled. */
  private scale = 0;
  private temperature = 0;
  private score = 0;
  /** What {@link inspect} found: the orders in trips that have a gap, and the cost of the other trips. */
  private broken = 0;
  private soundCost = 0;
  private ownWork = 0;

  constructor(problem: Problem, seed: number) {
    this.problem = problem;
    this.random = new Random(seed);
    this.routes = new Routes(problem);
    this.schedule = new Schedule(this.routes);
    this.neighbours = new Neighbours(problem);
    this.ruin = new Ruin(this.routes, this.neighbours, this.random);
    this.insertion = new Insertion(this.routes, this.schedule, this.random);
    this.recreate = new Recreate(this.routes, this.schedule, this.insertion, this.random);
    this.best = new BestRoutes(this.routes);
    this.key = new Float64Array(problem.orders.length);
  }

  /** Builds a first plan: the most urgent and the farthest orders go in first. */
  *construct(): Task<void> {
    const { problem, routes, recreate, insertion, schedule } = this;
    const { roundTrip } = recreate;
    const due = (order: number): number => problem.due[problem.firstStop[order]];
    const queue = [...problem.orders.keys()];
    queue.sort((a, b) => (due(a) === due(b) ? roundTrip[b] - roundTrip[a] || a - b : due(a) - due(b)));
    if (problem.request.objective === 'finish') {
      insertion.overtimePrice = P.OVER;
      insertion.target = problem.request.shiftStart + roundTrip.reduce((a, b) => Math.max(a, b), 0);
    }
    for (const order of queue) {
      const isPlaced = recreate.placeOrder(order, Infinity, false) && !schedule.isLate;
      if (!isPlaced) this.waiting.push(order);
      this.settle(isPlaced);
      yield this.takeWork();
    }
    this.record();
    this.scale = routes.cost / Math.max(1, problem.stopCount + routes.tripCount);
  }

  /** Iterates for about `work` units, at the temperature for this share of the run. Returns the work done. */
  run(share: number, work: number): number {
    const { insertion, best, problem, routes } = this;
    if (best.missing < problem.orders.length) {
      this.scale = best.cost / (problem.stopCount * (1 - best.missing / problem.orders.length) + routes.tripCount);
    }
    this.temperature = this.scale * P.T0 * (P.T1 / P.T0) ** share;
    insertion.blinkRate = P.BLINK;
    if (insertion.overtimePrice > 0) {
      // The target stays a little ahead of the best finish, and meets it in time for the cost to be polished.
      const margin = P.MARGIN * Math.max(0, 0.9 - share);
      insertion.target = best.finish - margin * (best.finish - problem.request.shiftStart);
    }
    this.score = routes.cost + this.overtime();
    let done = 0;
    for (; done < work; done += this.takeWork()) this.iterate();
    return done;
  }

  private takeWork(): number {
    const { schedule, neighbours, insertion, recreate } = this;
    const work = this.ownWork + schedule.work + neighbours.work + insertion.work + recreate.work;
    this.ownWork = schedule.work = neighbours.work = insertion.work = recreate.work = 0;
    return work;
  }

  private settle(keep: boolean): void {
    if (keep) {
      this.routes.commit();
      this.schedule.keep();
    } else {
      this.routes.rollBack();
      this.schedule.restore();
    }
  }

  private iterate(): void {
    const { problem, routes, random, ruin, waiting, failed, schedule } = this;
    const threshold = this.score - this.temperature * Math.log(1 - random.fraction());
    const retried = Math.min(waiting.length, MOST_RETRIED);
    for (let i = 1; i <= retried; i++) swap(waiting, waiting.length - i, random.below(waiting.length - i + 1));
    const isAimed = retried > 0 && random.fraction() < 0.5;
    const seed = isAimed ? problem.firstStop[waiting.items[waiting.length - 1]] : random.below(problem.stopCount);
    this.ownWork += ruin.around(seed, random.fraction() < P.WHOLE);
    if (problem.timed) {
      for (let i = 0; i < routes.touched.length; i++) schedule.updateVehicle(routes.vehicleOf[routes.touched.items[i]]);
    }
    for (let i = 1; i <= retried; i++) ruin.orders.push(waiting.items[waiting.length - i]);
    const brokenBefore = this.broken;
    let keep = this.refill(retried, threshold) && !schedule.isLate;
    let score = 0;
    if (keep) {
      if (problem.gap < Infinity) this.inspect();
      const gained = retried + brokenBefore - failed.length - this.broken;
      score = routes.cost + this.overtime();
      keep = gained > 0 || (gained === 0 && (failed.length < retried || score < threshold));
    }
    this.settle(keep);
    if (!keep) {
      this.broken = brokenBefore;
      return;
    }
    waiting.length -= retried;
    for (let i = 0; i < failed.length; i++) waiting.push(failed.items[i]);
    this.score = score;
    const { best } = this;
    if (problem.gap < Infinity || best.isBeatenBy(waiting.length, this.finish(), routes.cost)) this.record();
  }

  /** Puts back what the ruin took. Returns false as soon as the outcome is sure to be rejected. */
  private refill(retried: number, threshold: number): boolean {
    const { routes, recreate, random, failed, problem } = this;
    const { orders, strays } = this.ruin;
    const hasGaps = problem.gap < Infinity;
    this.insertion.allowsGaps = hasGaps && random.fraction() < 0.5;
    failed.length = 0;
    for (let left = strays.length; left > 0; left--) {
      swap(strays, left - 1, random.below(left));
      if (!recreate.placeStray(strays.items[left - 1])) return false;
    }
    this.sortQueue(orders);
    // When no order waits, only a score below the threshold can be accepted, and an insertion seldom lowers it.
    const ceiling = retried === 0 && !hasGaps ? threshold : Infinity;
    for (let i = 0; i < orders.length; i++) {
      const alone = i === 0 && random.fraction() < P.NEW;
      if (recreate.placeOrder(orders.items[i], ceiling - routes.cost, alone)) continue;
      failed.push(orders.items[i]);
      if (failed.length > retried + this.broken) return false;
    }
    return true;
  }

  /** Sorts orders by a rule drawn at random: by chance, or the heaviest, farthest, nearest or most urgent first. */
  private sortQueue({ items, length }: IntList): void {
    const { random, key, problem } = this;
    const { roundTrip } = this.recreate;
    const rule = random.below(problem.hasDeadlines ? 15 : 11);
    for (let i = 0; i < length; i++) {
      const order = items[i];
      const stop = problem.firstStop[order];
      let value = random.fraction();
      if (rule >= 13) value = Math.min(problem.closes[stop], problem.due[stop]);
      else if (rule >= 11) value = problem.closes[stop] - problem.opens[stop];
      else if (rule === 10) value = roundTrip[order];
      else if (rule >= 8) value = -roundTrip[order];
      else if (rule >= 4) value = -problem.load[stop];
      key[order] = value;
      let at = i;
      for (; at > 0 && key[items[at - 1]] > value; at--) items[at] = items[at - 1];
      items[at] = order;
    }
    this.ownWork += 8 * length;
  }

  /** What the vehicles that are back after the target add to the score. */
  private overtime(): number {
    const { overtimePrice, target } = this.insertion;
    if (overtimePrice === 0) return 0;
    const { firstVehicle, nodeCount } = this.routes;
    let sum = 0;
    for (let node = firstVehicle; node < nodeCount; node++) sum += Math.max(0, this.schedule.end[node] - target);
    this.ownWork += nodeCount - firstVehicle;
    return overtimePrice * sum;
  }

  /** When the last vehicle is back, if that is the objective, and otherwise 0. */
  private finish(): number {
    if (this.insertion.overtimePrice === 0) return 0;
    const { firstVehicle, nodeCount } = this.routes;
    let finish = 0;
    for (let node = firstVehicle; node < nodeCount; node++) finish = Math.max(finish, this.schedule.end[node]);
    return finish;
  }

  /** Sets `broken` and `soundCost`. */
  private inspect(): void {
    const { next, leg, trips, tripCount } = this.routes;
    const { stopCount, gap, firstStop, orderOf } = this.problem;
    this.broken = this.soundCost = 0;
    for (let i = 0; i < tripCount; i++) {
      let [cost, orders, hasGap] = [leg[trips[i]], 0, leg[trips[i]] >= gap];
      for (let stop = next[trips[i]]; stop < stopCount; stop = next[stop]) {
        cost += leg[stop];
        if (leg[stop] >= gap) hasGap = true;
        if (stop === firstStop[orderOf[stop]]) orders++;
      }
      if (hasGap) this.broken += orders;
      else this.soundCost += cost;
    }
    this.ownWork += stopCount;
  }

  /** Keeps a copy of the routes, if they are the best so far when added up afresh. */
  private record(): void {
    const { routes, best, problem } = this;
    routes.recount();
    this.soundCost = routes.cost;
    if (problem.gap < Infinity) this.inspect();
    this.score = routes.cost + this.overtime();
    const [missing, finish] = [this.waiting.length + this.broken, this.finish()];
    if (best.isBeatenBy(missing, finish, this.soundCost)) best.take(missing, finish, this.soundCost);
    this.ownWork += problem.stopCount;
  }
}

function swap({ items }: IntList, a: number, b: number): void {
  const item = items[a];
  items[a] = items[b];
  items[b] = item;
}
