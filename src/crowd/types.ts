import type { Cell } from '../topology/cell.js';

/** One unit of a crowd: where it stands, and where it must go. */
export interface CrowdUnit {
  from: Cell;
  to: Cell;
}

export interface CrowdQuery {
  units: readonly CrowdUnit[];
}

export interface CrowdFound {
  status: 'found';
  /** `paths[i][t]` is the cell of unit i at tick t. A path ends where its unit arrives for good, and the unit stays. */
  paths: Cell[][];
  /** The sum of all steps. A wait costs what its cell costs. */
  cost: number;
  /** The sum of the units' own cheapest paths. */
  lowerBound: number;
  /** The tick at which the last unit arrives. */
  ticks: number;
  /** Whether it is proved that no plan costs less. */
  optimal: boolean;
}

/** 'no-plan' is proved. 'none-found' means that the effort ran out first. */
export type CrowdFailure =
  'start-blocked' | 'goal-blocked' | 'shared-start' | 'shared-goal' | 'no-way' | 'no-plan' | 'none-found';

export interface CrowdUnreachable {
  status: 'unreachable';
  reason: CrowdFailure;
  /** The units at fault, as ascending indexes into the query's `units`. */
  units: number[];
}

export type CrowdResult = CrowdFound | CrowdUnreachable;

export interface CrowdOptions {
  /** Seeds the choice among equally good steps. Default 1. */
  seed?: number;
}

/**
 * What a unit of a live crowd is doing. 'arrived': it stands on its goal, or on its place round a shared goal.
 * 'built-over', 'goal-blocked' and 'no-way': it waits, because its cell is a wall, its goal is, or no path joins them.
 */
export type UnitStatus = 'moving' | 'arrived' | 'built-over' | 'goal-blocked' | 'no-way';
