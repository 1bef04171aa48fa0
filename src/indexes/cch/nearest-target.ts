import { ROUNDING } from '../../core/tolerance.js';
import type { Movement } from '../../movement/movement.js';
import { lowerBound } from '../../topology/metric.js';
import { type FrontTables, weightsAbove } from './fronts.js';
import { CchPotentials } from './potentials.js';

/** With more targets than this, a search of the cells is quicker if one of them is near, or if they lie all over. */
const FEW_TARGETS = 8;
const NEAR = 12;

/** A cost times this is lower by more than rounding. */
const CLEARLY_LESS = 1 - 1e-14;

/** Chooses among targets by their exact costs. Targets that lie together share their fronts, so many cost as one. */
export class NearestTarget {
  private readonly tables: FrontTables;
  private readonly movement: Movement;
  private readonly costs: CchPotentials;

  constructor(tables: FrontTables, movement: Movement) {
    this.tables = tables;
    this.movement = movement;
    this.costs = new CchPotentials(tables, false);
  }

  /** The first of the cheapest targets, or -1 to leave the choice to a search. The unit may stand on each. */
  choose(from: number, targets: readonly number[]): number {
    const { movement, costs } = this;
    const distances = targets.map((target) => lowerBound(movement.topology, from, target));
    const nearest = distances.reduce((best, distance, i) => (distance < distances[best] ? i : best), 0);
    const isMany = targets.length > FEW_TARGETS;
    if (isMany && distances[nearest] <= NEAR) return -1;
    const budget = isMany ? 1e5 + FEW_TARGETS * weightsAbove(this.tables, from) : Infinity;
    const perLength = movement.hasPortals ? 0 : movement.minCost * (1 - ROUNDING);
    costs.reset();
    costs.measure(targets[nearest], from);
    const enough = costs.bound;
    let chosen = targets[nearest];
    let least = Infinity;
    for (let i = 0; i < targets.length; i++) {
      if (distances[i] * perLength > Math.min(enough, least)) continue;
      costs.measure(targets[i], from);
      if (costs.work > budget) return -1;
      if (costs.bound >= least * CLEARLY_LESS) continue;
      chosen = targets[i];
      least = costs.bound;
    }
    return chosen;
  }
}
