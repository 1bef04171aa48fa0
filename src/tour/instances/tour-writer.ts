import type { Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { pathBetween } from '../../search/path-between.js';
import { type Cell, cellOf } from '../../topology/cell.js';
import type { Leg, TourFound } from '../types.js';
import { ANYWHERE } from './request.js';
import type { Errand } from './tour-instance.js';

type Route = { cost: number; path: Cell[] };

/** Writes out the best tour of an errand. It keeps the ways of the last one, since the next shares most of them. */
export class Itinerary {
  private readonly movement: Movement;
  private routes: Map<string, Route> = new Map();

  constructor(movement: Movement) {
    this.movement = movement;
  }

  *write({ visits, nodes, skipped, best }: Errand): Task<TourFound> {
    const { movement } = this;
    const { tour, proved, bound, problem } = best;
    const routes = new Map<string, Route>();
    const path = [cellOf(movement, nodes[0])];
    const legs: Leg[] = [];
    const order: number[] = [];
    let cost = 0;
    for (let i = 1; i < tour.length && nodes[tour[i]] !== ANYWHERE; i++) {
      const [from, to] = [nodes[tour[i - 1]], nodes[tour[i]]];
      const route = this.routes.get(`${from} ${to}`) ?? (pathBetween(movement, from, to) as Route);
      routes.set(`${from} ${to}`, route);
      for (const { x, y } of route.path.slice(1)) path.push({ x, y });
      cost += route.cost;
      const stops = i < tour.length - 1 ? visits[problem.stopOf[tour[i]] - 1].stops : [null];
      for (const [repeat, stop] of stops.entries()) {
        legs.push({
          from: cellOf(movement, repeat ? to : from),
          to: cellOf(movement, to),
          stop,
          cost: repeat ? 0 : route.cost,
        });
        if (stop !== null) order.push(stop);
      }
      yield 16 * route.path.length;
    }
    this.routes = routes;
    const lowerBound = proved ? cost : Math.min(cost, bound);
    return { status: 'found', cost, order, legs, path, skipped: skipped.slice(), optimal: proved, lowerBound };
  }
}
