import { checkKeys, checkWhole } from '../../core/check.js';
import { GridrouteError, show } from '../../core/errors.js';
import type { Grid } from '../../grid/grid.js';
import type { Movement } from '../../movement/movement.js';
import { type Cell, cellOf, nodeOf } from '../../topology/cell.js';
import { crowdMovementOf } from '../limits.js';
import type { CrowdOptions, CrowdUnit, UnitStatus } from '../types.js';
import { Simulation } from './simulation.js';
import { Unit } from './unit.js';

/** Units that move over a grid one tick at a time and never collide. The grid may be edited between ticks. */
export interface Crowd {
  /** The number of units. */
  readonly size: number;
  /** Puts a unit on a cell that holds no other, and returns its id. Ids count from 0 and are never used again. */
  add(unit: CrowdUnit): number;
  /** Sends a unit somewhere else. Units with one goal gather round it. */
  setGoal(id: number, to: Cell): void;
  remove(id: number): void;
  /** Lets every unit take a step or wait, and returns how many stepped. */
  step(): number;
  /** Where a unit stands. */
  at(id: number): Cell;
  /** The goal that a unit was given. */
  goalOf(id: number): Cell;
  /** What a unit is doing. A unit learns that it has no path, or has one again, in a `step`. */
  status(id: number): UnitStatus;
  /** The id of the unit on a cell, or null. */
  unitAt(cell: Cell): number | null;
  /** The ids of all units, ascending. */
  ids(): number[];
}

/** Checks the user's arguments, and passes them to the simulation. */
class CheckedCrowd implements Crowd {
  private readonly movement: Movement;
  private readonly simulation: Simulation;
  private nextId = 0;

  constructor(movement: Movement, seed: number) {
    this.movement = movement;
    this.simulation = new Simulation(movement, seed);
  }

  get size(): number {
    return this.simulation.roster.byId.size;
  }

  add(unit: CrowdUnit): number {
    checkKeys(unit, ['from', 'to'], 'the unit');
    const node = nodeOf(this.movement, unit.from, 'from');
    const goal = nodeOf(this.movement, unit.to, 'to');
    const other = this.simulation.roster.at(node);
    if (other) {
      throw new GridrouteError('BAD_ARGUMENT', `unit ${other.id} already stands on (${unit.from.x}, ${unit.from.y})`);
    }
    this.simulation.add(new Unit(this.nextId, node, goal));
    return this.nextId++;
  }

  setGoal(id: number, to: Cell): void {
    this.simulation.setGoal(this.unit(id), nodeOf(this.movement, to, 'to'));
  }

  remove(id: number): void {
    this.simulation.remove(this.unit(id));
  }

  step(): number {
    return this.simulation.step();
  }

  at(id: number): Cell {
    return cellOf(this.movement, this.unit(id).node);
  }

  goalOf(id: number): Cell {
    return cellOf(this.movement, this.unit(id).goal);
  }

  status(id: number): UnitStatus {
    const { node, goal, target, cutOff } = this.unit(id);
    const { stand } = this.movement.follow();
    if (!stand[node]) return 'built-over';
    if (!stand[goal]) return 'goal-blocked';
    return node === target ? 'arrived' : cutOff ? 'no-way' : 'moving';
  }

  unitAt(cell: Cell): number | null {
    return this.simulation.roster.at(nodeOf(this.movement, cell, 'cell'))?.id ?? null;
  }

  ids(): number[] {
    return [...this.simulation.roster.byId.keys()];
  }

  private unit(id: number): Unit {
    const unit = this.simulation.roster.byId.get(id);
    if (unit) return unit;
    const removed = Number.isInteger(id) && id >= 0 && id < this.nextId;
    throw new GridrouteError('BAD_ARGUMENT', removed ? `unit ${id} was removed` : `no unit has the id ${show(id)}`);
  }
}

/** An empty crowd on a grid, for a game loop. The same calls and seed give the same moves on every machine. */
export function createCrowd(grid: Grid, options: CrowdOptions = {}): Crowd {
  const movement = crowdMovementOf(grid);
  checkKeys(options, ['seed'], 'the options of createCrowd');
  const { seed = 1 } = options;
  return new CheckedCrowd(movement, checkWhole(seed, 'seed', -Number.MAX_SAFE_INTEGER));
}
