import { badArgument, checkKeys, checkNumber } from '../../core/check.js';
import { GridrouteError } from '../../core/errors.js';
import { MAX_COST } from '../../core/limits.js';
import { type Grid, movementOf } from '../../grid/grid.js';
import type { Movement } from '../../movement/movement.js';
import { type Cell, type Cells, nodesOf } from '../../topology/cell.js';
import { BaseField, type Field, readAvoid } from './field.js';
import { fillField } from './fill.js';
import { Repair } from './repair.js';

export interface FieldQuery {
  /** A goal, or several, of which each cell heads for the cheapest to reach. */
  to: Cells;
  /** For each goal, what ending there adds to a path's cost. Lower is more attractive, and may be below 0. Default 0. */
  startCosts?: readonly number[];
}

export interface FieldOptions {
  /** Cells that are walls for this field alone. */
  avoid?: readonly Cell[];
}

/** What is left out stays as it was, except that a new `to` comes with its own `startCosts`, or with none. */
export interface FieldChanges extends Partial<FieldQuery>, FieldOptions {}

export interface DistanceField extends Field {
  /** Catches up with the grid's edits and with `changes`, repairing only what they affect. It then equals a fresh field. */
  update(changes?: FieldChanges): void;
}

class GoalField extends BaseField implements DistanceField {
  private targets: readonly number[] = [];
  /** The start cost of each goal. */
  private goals: ReadonlyMap<number, number> = new Map();
  private highestStart = 0;
  private readonly repair: Repair;

  constructor(movement: Movement, changes: FieldChanges) {
    super(movement);
    this.repair = new Repair(movement, this.dist);
    this.update(changes);
  }

  update(changes: FieldChanges = {}): void {
    checkKeys(changes, ['to', 'startCosts', 'avoid'], 'the changes of a field');
    const { to, startCosts } = changes;
    const before = this.goals;
    const targets = to === undefined ? this.targets : nodesOf(this.source, to, 'to');
    const goals = to === undefined && startCosts === undefined ? before : readGoals(targets, startCosts);
    const edits = this.catchUp(readAvoid(this.source, changes.avoid));
    this.targets = targets;
    this.goals = goals;
    let keepsAGoal = goals === before;
    if (!keepsAGoal) {
      this.highestStart = -Infinity;
      for (const node of before.keys()) if (!goals.has(node)) edits?.push(node);
      for (const [node, cost] of goals) {
        this.highestStart = Math.max(this.highestStart, cost);
        if (before.get(node) === cost) keepsAGoal = true;
        else edits?.push(node);
      }
    }
    // With no goal left as it was, nearly every cost changes.
    if (edits && keepsAGoal && this.repair.run(this.movement, goals, edits)) this.forgetArrows();
    else this.searchAll();
  }

  protected endsAt(node: number): boolean {
    return this.dist[node] <= this.highestStart && this.goals.get(node) === this.dist[node];
  }

  private forgetArrows(): void {
    const { arrows } = this;
    const { items, length } = this.repair.touched;
    const { offsets, directions } = this.movement.topology;
    for (let i = 0; i < length; i++) {
      arrows[items[i]] = 0;
      for (let d = 0; d < directions; d++) arrows[items[i] + offsets[d]] = 0;
    }
  }

  private searchAll(): void {
    const { movement } = this;
    const seeds = [...this.goals].filter(([node]) => movement.stand[node]).sort((a, b) => a[1] - b[1]);
    fillField(movement, { nodes: seeds.map(([node]) => node), costs: seeds.map(([, cost]) => cost) }, this.dist);
    this.arrows.fill(0);
  }
}

/** The start cost of each goal. A goal that is listed twice has the lower one. */
function readGoals(targets: readonly number[], startCosts: readonly number[] | undefined): Map<number, number> {
  if (startCosts !== undefined) {
    if (typeof startCosts?.length !== 'number') throw badArgument('startCosts', 'a list of numbers', startCosts);
    if (startCosts.length !== targets.length) {
      const message = `startCosts must be one number for each goal, which is ${targets.length}, not ${startCosts.length}`;
      throw new GridrouteError('BAD_ARGUMENT', message);
    }
  }
  const goals = new Map<number, number>();
  targets.forEach((node, i) => {
    // Adding 0 turns -0 into 0.
    const cost = startCosts ? checkNumber(startCosts[i], `startCosts[${i}]`, -MAX_COST, MAX_COST) + 0 : 0;
    goals.set(node, Math.min(cost, goals.get(node) ?? Infinity));
  });
  return goals;
}

/** Searches the whole map once, for any number of units that share their goals. O(cells) on a uniform grid. */
export function distanceField(grid: Grid, query: FieldQuery, options: FieldOptions = {}): DistanceField {
  const movement = movementOf(grid);
  checkKeys(query, ['to', 'startCosts'], 'the query of distanceField');
  checkKeys(options, ['avoid'], 'the options of distanceField');
  nodesOf(movement, query.to, 'to');
  return new GoalField(movement, { to: query.to, startCosts: query.startCosts, avoid: options.avoid });
}
