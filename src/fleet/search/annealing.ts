/*
 * Slack induction by string removals (Christiaens and Vanden Berghe, 2020): ruin a few neighbouring trips, put their
 * orders back greedily, and accept the outcome by simulated annealing. An outcome that serves more orders always wins,
 * and one that serves fewer never does.
 */
import type { Task } from '../../core/job.js';
import { Random } from '../../core/random.js';
import type { Problem } from '../problem.js';
import { BestRoutes, soundPart } from './best-routes.js';
import { Cooling } from './cooling.js';
import { Insertion } from './insertion.js';
import { Neighbours } from './neighbours.js';
import { OrderSorter, shuffleInto, Waiting } from './order-queue.js';
import { Recreate } from './recreate.js';
import { NONE, Routes } from './routes.js';
import { Ruin } from './ruin.js';
import { RunMoves } from './run-moves.js';
import { savingsTrips } from './savings.js';
import { Schedule } from './schedule.js';

/** The share of positions that an insertion passes over. */
const BLINK_RATE = 0.01;

/** The shares of iterations that try every trip for a stop, that force a new trip, and that move a whole trip. */
const FULL_SCAN_RATE = 0.05;
const NEW_TRIP_RATE = 0.01;
const TRIP_SHIFT_RATE = 0.1;

/** The share of moves that start near the last one. */
const STAY_NEARBY_RATE = 0.9;

/** The tries at a 2-opt or 2-opt* move after each ruin and recreate. */
const JOINS_PER_ITERATION = 2;

/** Until this share of a run, each point of {@link Waiting.relief} is worth this share of the temperature. */
const SEEK_ROOM_UNTIL = 0.4;
const RELIEF_WEIGHT = 0.01;

/** Shares of a cycle: when trips may be taken away, and when they may return if the orders did not fit, or did. */
const SQUEEZE = { from: 0.05, until: 0.15, giveUpAt: 0.3, holdUntil: 0.6 };

/** For the objective 'finish': the price of overtime at the start of a cycle, and its factor by the end. */
const OVERTIME_PRICE = 25;
const OVERTIME_GROWTH = 8;

/**
 * The share of the best finish by which the target is ahead of it at the start of a cycle. With a small margin or a low
 * price, the time saved would never pay for sending out another vehicle.
 */
const FINISH_MARGIN = 0.2;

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
  private readonly runMoves: RunMoves;
  private readonly cooling: Cooling;
  private readonly sorter: OrderSorter;
  private readonly waiting: Waiting;
  /** The fewest trips that could carry the whole load. */
  private readonly fewestTrips: number;
  private iterations = 0;
  private temperature = 0;
  /** The cost of the routes, and the price of their overtime and overload. */
  private score = 0;
  /** The orders in trips that have a gap. They are not served, but a later move may close the gap. */
  private broken = 0;
  /** Whether leaving out an order that is easier to place counts for more than the score. */
  private seeksRoom = false;
  /** The stop near which the search is at work. */
  private focus = 0;
  private ownWork = 0;

  constructor(problem: Problem, seed: number) {
    const random = new Random(seed);
    const routes = new Routes(problem);
    const schedule = new Schedule(routes);
    const neighbours = new Neighbours(problem);
    this.problem = problem;
    this.random = random;
    this.routes = routes;
    this.schedule = schedule;
    this.neighbours = neighbours;
    this.ruin = new Ruin(routes, neighbours, random);
    this.insertion = new Insertion(routes, schedule, neighbours, random);
    this.recreate = new Recreate(routes, schedule, this.insertion, random);
    this.runMoves = new RunMoves(routes, schedule, neighbours, this.recreate.overload);
    this.cooling = new Cooling(routes);
    this.sorter = new OrderSorter(problem, this.recreate.roundTrip);
    this.waiting = new Waiting(problem.orders.length);
    this.fewestTrips = Math.max(
      1,
      Math.ceil(problem.load.reduce((sum, load) => sum + load, 0) / problem.capacity) || 0,
    );
    this.best = new BestRoutes(routes);
  }

  /** Builds a first plan: by savings where they apply, and otherwise with the most urgent and farthest orders first. */
  *construct(): Task<void> {
    const { problem, routes, recreate, insertion, schedule } = this;
    const { firstStop, firstChoice, choices, request } = problem;
    const { roundTrip } = recreate;
    if (!problem.timed && problem.gap === Infinity && problem.stopCount === problem.orders.length) {
      const trips = yield* savingsTrips(problem, this.neighbours);
      for (const stops of trips.slice(0, problem.maxTrips)) {
        const trip = routes.openTrip(routes.freeVehicle);
        for (const stop of stops.reverse()) routes.insert(stop, trip, choices[firstChoice[stop]]);
      }
      this.settle(true);
    }
    if (request.objective === 'finish') {
      insertion.overtimePrice = OVERTIME_PRICE;
      insertion.target = request.shiftStart + roundTrip.reduce((a, b) => Math.max(a, b), 0);
    }
    const due = (order: number): number => problem.due[firstStop[order]];
    const queue = [...problem.orders.keys()].filter((order) => routes.tripOf[firstStop[order]] === NONE);
    queue.sort((a, b) => (due(a) === due(b) ? roundTrip[b] - roundTrip[a] || a - b : due(a) - due(b)));
    for (const order of queue) {
      const isPlaced = recreate.placeOrder(order, Infinity, false) && !schedule.isLate;
      if (!isPlaced) this.waiting.orders.push(order);
      this.settle(isPlaced);
      yield this.takeWork();
    }
    this.record();
  }

  /** Iterates for about `work` units, at the temperature for this share of the run. Returns the work done. */
  run(share: number, work: number): number {
    const { insertion, best, problem, random } = this;
    this.temperature = this.cooling.at(share, this.iterations);
    this.seeksRoom = share < SEEK_ROOM_UNTIL || this.recreate.tripLimit < problem.maxTrips;
    insertion.blinkRate = BLINK_RATE;
    if (insertion.overtimePrice > 0) {
      // The target stays ahead of the best finish, and meets it in time for the cost to be polished.
      const { phase } = this.cooling;
      const margin = FINISH_MARGIN * Math.max(0, 1 - phase / 0.9) ** 2;
      insertion.overtimePrice = OVERTIME_PRICE * OVERTIME_GROWTH ** phase;
      insertion.target = best.finish - margin * (best.finish - problem.request.shiftStart);
    }
    if (this.waiting.orders.length === 0) this.recreate.overload.adapt(this.cooling.phase);
    this.squeeze();
    this.score = this.currentScore();
    let done = 0;
    for (; done < work; done += this.takeWork(), this.iterations++) {
      this.recreate.isLocal = random.fraction() >= FULL_SCAN_RATE;
      this.rebuild();
      if (problem.gap < Infinity) continue;
      for (let i = 0; i < JOINS_PER_ITERATION; i++) {
        const allowance = this.drawAllowance();
        if (this.runMoves.joinNeighbour(this.nextFocus(), allowance)) this.judgeMove(allowance);
      }
      if (problem.chained && random.fraction() < TRIP_SHIFT_RATE && this.runMoves.shiftTrip(random)) {
        this.judgeMove(this.drawAllowance());
      }
    }
    return done;
  }

  /**
   * Where the load would fit in fewer trips, tries to do without one, early in a cycle. Annealing seldom gets there by
   * itself, since nothing is saved until a trip is quite empty. Later, the trip may open again if it pays.
   */
  private squeeze(): void {
    const { routes, recreate, ruin, waiting, problem } = this;
    const { phase } = this.cooling;
    const isPacked = waiting.orders.length === 0;
    if (phase > (isPacked ? SQUEEZE.holdUntil : SQUEEZE.giveUpAt)) recreate.tripLimit = problem.maxTrips;
    if (phase < SQUEEZE.from || phase > SQUEEZE.until || !isPacked || problem.timed || problem.gap < Infinity) return;
    if (routes.tripCount > this.fewestTrips && recreate.overload.penalty === 0) {
      ruin.lightestTrip();
      this.tidy();
      this.settle(true);
      waiting.start(ruin.orders);
    }
    recreate.tripLimit = routes.tripCount;
  }

  private takeWork(): number {
    const { schedule, neighbours, insertion, recreate, runMoves } = this;
    const work = this.ownWork + schedule.work + neighbours.work + insertion.work + recreate.work + runMoves.work;
    this.ownWork = schedule.work = neighbours.work = insertion.work = recreate.work = runMoves.work = 0;
    return work;
  }

  /** By how much the next move may raise the score. */
  private drawAllowance(): number {
    return -this.temperature * Math.log(1 - this.random.fraction());
  }

  /** As a rule, a stop near the last one, so that the rows of the matrix that it needs are still in the cache. */
  private nextFocus(): number {
    const { random, neighbours } = this;
    if (random.fraction() < STAY_NEARBY_RATE)
      return neighbours.stops[neighbours.listOf(this.focus) + random.below(neighbours.count)];
    this.focus = random.below(this.problem.stopCount);
    return this.focus;
  }

  /** Closes the edited trips that are empty, and times their vehicles. */
  private tidy(): void {
    const { routes, schedule, problem } = this;
    const { touched, length, vehicleOf } = routes;
    for (let i = 0; i < touched.length; i++) if (length[touched.items[i]] === 0) routes.remove(touched.items[i]);
    if (problem.timed) for (let i = 0; i < touched.length; i++) schedule.updateVehicle(vehicleOf[touched.items[i]]);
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

  private judgeMove(allowance: number): void {
    this.tidy();
    const score = this.currentScore();
    const keep = score <= this.score + allowance && !this.schedule.isLate;
    this.settle(keep);
    if (keep) this.accept(score);
  }

  /** Ruins and recreates once. */
  private rebuild(): void {
    const { problem, routes, random, ruin, waiting } = this;
    const { overload } = this.recreate;
    const threshold = this.score + this.drawAllowance();
    waiting.draw(random);
    // An overload would make room for any order, so none is allowed while orders wait.
    overload.isAllowed = overload.isOpen && waiting.retried === 0;
    const isAimed = waiting.retried > 0 && random.fraction() < 0.5;
    this.ownWork += ruin.around(isAimed ? problem.firstStop[waiting.drawn(0)] : this.nextFocus());
    this.tidy();
    for (let i = 0; i < waiting.retried; i++) ruin.orders.push(waiting.drawn(i));
    if (!this.refill(threshold) || this.schedule.isLate) {
      this.settle(false);
      return;
    }
    const broken = problem.gap < Infinity ? soundPart(routes).broken : 0;
    if (problem.gap < Infinity) this.ownWork += problem.stopCount;
    const score = this.currentScore();
    const placed = waiting.retried - waiting.failed.length;
    const gain = placed + this.broken - broken || placed;
    const bonus = this.seeksRoom ? RELIEF_WEIGHT * this.temperature * waiting.relief : 0;
    const keep = gain === 0 ? score <= threshold + bonus : gain > 0;
    this.settle(keep);
    if (!keep) return;
    waiting.keep();
    this.broken = broken;
    this.accept(score);
  }

  /** Puts back what the ruin took. Returns false as soon as the outcome is sure to be rejected. */
  private refill(threshold: number): boolean {
    const { routes, recreate, random, problem } = this;
    const { orders, strays } = this.ruin;
    const { retried, failed } = this.waiting;
    const hasGaps = problem.gap < Infinity;
    this.insertion.allowsGaps = hasGaps && random.fraction() < 0.5;
    for (let i = strays.length - 1; i >= 0; i--) if (!recreate.placeStray(shuffleInto(strays, i, random))) return false;
    this.sorter.sort(orders, retried > 0, random);
    this.ownWork += 8 * orders.length;
    // When no order waits, only a score below the threshold can be accepted, and an insertion seldom lowers it.
    const ceiling = retried === 0 && !hasGaps ? threshold : Infinity;
    const { overload } = recreate;
    for (let i = 0; i < orders.length; i++) {
      const alone = i === 0 && random.fraction() < NEW_TRIP_RATE;
      if (recreate.placeOrder(orders.items[i], ceiling - routes.cost - overload.penalty, alone)) continue;
      failed.push(orders.items[i]);
      if (failed.length > retried + this.broken) return false;
    }
    return true;
  }

  private accept(score: number): void {
    this.score = score;
    const { best, broken, waiting, routes } = this;
    if (this.recreate.overload.penalty > 0) return;
    if (broken > 0 || best.isBeatenBy(waiting.orders.length, this.finish(), routes.cost)) this.record();
  }

  /** Keeps a copy of the routes, if they are the best so far when added up afresh. */
  private record(): void {
    const { routes, best, problem } = this;
    routes.recount();
    this.score = this.currentScore();
    const cost = this.broken > 0 ? soundPart(routes).cost : routes.cost;
    const [missing, finish] = [this.waiting.orders.length + this.broken, this.finish()];
    if (best.isBeatenBy(missing, finish, cost)) best.take(missing, finish, cost);
    this.ownWork += problem.stopCount;
  }

  private currentScore(): number {
    return this.routes.cost + this.overtime() + this.recreate.overload.penalty;
  }

  /** What the vehicles that are back after the target add to the score. */
  private overtime(): number {
    const { overtimePrice, target } = this.insertion;
    if (overtimePrice === 0) return 0;
    const { trips, tripCount } = this.routes;
    let sum = 0;
    for (let i = 0; i < tripCount; i++) sum += Math.max(0, this.schedule.finishWith(trips[i]) - target);
    this.ownWork += tripCount;
    return overtimePrice * sum;
  }

  /** When the last vehicle is back, if that is the objective, and otherwise 0. */
  private finish(): number {
    if (this.insertion.overtimePrice === 0) return 0;
    const { trips, tripCount } = this.routes;
    let finish = this.problem.request.shiftStart;
    for (let i = 0; i < tripCount; i++) finish = Math.max(finish, this.schedule.finishWith(trips[i]));
    return finish;
  }
}
