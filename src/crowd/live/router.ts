import type { Movement } from '../../movement/movement.js';
import { finders } from '../../search/finder.js';
import type { PathResult } from '../../search/path-types.js';
import { plainRequest } from '../../search/request.js';
import { nodeAt } from '../../topology/cell.js';
import { Route } from './route.js';
import type { Unit } from './unit.js';

/** The work of searches in one tick, for units that need a route, and for those that might get a better one. */
const URGENT_WORK = 40000;
const SPARE_WORK = 3000;

/** A search's work is counted in slices of this size. */
const SEARCH_SLICE = 64;

/** Finds the units' routes, a tick's share at a time, and keeps them true to the map. */
export class Router {
  private readonly movement: Movement;
  private readonly urgent: Set<Unit> = new Set();
  private readonly spare: Set<Unit> = new Set();

  constructor(movement: Movement) {
    this.movement = movement;
  }

  /** Drops a unit's route, and puts it in line for a new one. */
  reroute(unit: Unit): void {
    unit.route = null;
    unit.cutOff = false;
    unit.nearest = Infinity;
    this.urgent.add(unit);
  }

  /** Looks for a better route when there is work to spare. */
  reconsider(unit: Unit): void {
    this.spare.add(unit);
  }

  forget(unit: Unit): void {
    this.urgent.delete(unit);
    this.spare.delete(unit);
  }

  /** Takes in edits that affect these nodes, or any if there is no list. `opened`: they may have made a path cheaper. */
  follow(affected: readonly number[] | null, opened: boolean, units: readonly Unit[]): void {
    const { movement } = this;
    for (const unit of units) {
      if (unit.route && (!movement.stand[unit.node] || !unit.route.survives(affected))) this.reroute(unit);
      else if (opened && unit.cutOff) this.urgent.add(unit);
      else if (opened && unit.travelling) this.spare.add(unit);
    }
  }

  /** Searches for those who are first in line. `onCutOff` hears of each unit that has no path. */
  work(onCutOff: (unit: Unit) => void): void {
    this.serve(this.urgent, URGENT_WORK, onCutOff);
    if (this.urgent.size === 0) this.serve(this.spare, SPARE_WORK, onCutOff);
  }

  private serve(line: Set<Unit>, work: number, onCutOff: (unit: Unit) => void): void {
    let left = work;
    for (const unit of line) {
      if (left <= 0) return;
      this.forget(unit);
      left -= this.search(unit);
      if (unit.cutOff) onCutOff(unit);
    }
  }

  /** Sets a unit's route, and returns the work of finding it. */
  private search(unit: Unit): number {
    const { movement } = this;
    const request = plainRequest(unit.node, unit.target, 'cells');
    const finder = finders.take(movement);
    let answer = finder.lookUp(request) as PathResult | null;
    let work = SEARCH_SLICE;
    for (const task = finder.solve(request, SEARCH_SLICE); !answer; ) {
      const slice = task.next();
      if (slice.done) answer = slice.value as PathResult;
      else work += slice.value;
    }
    finders.give(movement, finder);
    const path = answer.status === 'found' ? answer.path.map(({ x, y }) => nodeAt(movement, x, y)) : [];
    unit.cutOff = path.length === 0;
    unit.route = unit.cutOff ? null : new Route(movement, path);
    return work + path.length;
  }
}
