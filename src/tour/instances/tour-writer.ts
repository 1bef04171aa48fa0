import type { Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { type Cell, cellOf } from '../../topology/cell.js';
import type { Leg, TourFound } from '../types.js';
import { ANYWHERE } from './request.js';
import type { TourInstance } from './tour-instance.js';
import type { TourSolver } from './tour-solver.js';

type Path = { cost: number; path: Cell[] };

/** Writes out the best tour of an instance. It keeps the legs of the last one, since the next shares most of them. */
export class TourWriter {
  readonly movement: Movement;
  private readonly solver: TourSolver;
  private legPaths: Map<string, Path> = new Map();

  constructor(movement: Movement, solver: TourSolver) {
    this.movement = movement;
    this.solver = solver;
  }

  *write({ visits, nodes, stops: visitOf, skipped, best }: TourInstance): Task<TourFound> {
    const { movement, solver } = this;
    const { tour, proved, bound } = best;
    const legPaths = new Map<string, Path>();
    const path = [cellOf(movement, nodes[0])];
    const legs: Leg[] = [];
    const order: number[] = [];
    let cost = 0;
    for (let i = 1; i < tour.length && nodes[tour[i]] !== ANYWHERE; i++) {
      const [from, to] = [nodes[tour[i - 1]], nodes[tour[i]]];
      const leg = this.legPaths.get(`${from} ${to}`) ?? (solver.pathBetween(movement, from, to) as Path);
      legPaths.set(`${from} ${to}`, leg);
      for (const { x, y } of leg.path.slice(1)) path.push({ x, y });
      cost += leg.cost;
      const stops = i < tour.length - 1 ? visits[visitOf[tour[i]]].stops : [null];
      for (const [repeat, stop] of stops.entries()) {
        legs.push({
          from: cellOf(movement, repeat ? to : from),
          to: cellOf(movement, to),
          stop,
          cost: repeat ? 0 : leg.cost,
        });
        if (stop !== null) order.push(stop);
      }
      yield 16 * leg.path.length;
    }
    this.legPaths = legPaths;
    const lowerBound = proved ? cost : Math.min(cost, bound);
    return { status: 'found', cost, order, legs, path, skipped: skipped.slice(), optimal: proved, lowerBound };
  }
}
