import { badArgument, checkKeys } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import type { GridMap } from '../map/grid-map.js';
import { type ProfileCosts, ProfileMap } from '../map/profile-map.js';
import { Movement } from '../movement/movement.js';
import { RULE_NAMES, type Rules, resolveRules } from '../movement/rules.js';
import { type Area, checkArea } from '../topology/area.js';
import { Topology } from '../topology/topology.js';
import { CheckedGrid, type Grid, movementOf } from './grid.js';

/** Rules that are not given are those of the grid. */
export interface ProfileOptions extends Rules, ProfileCosts {}

/** A grid as one kind of unit sees it. It follows the edits of that grid, and is not edited itself. */
export interface Profile extends Grid {
  /** Asks the callbacks again, for an area or the whole map, after something that they read has changed. */
  refresh(area?: Area): void;
}

class ProfileGrid extends CheckedGrid implements Profile {
  refresh(area: Area = { x: 0, y: 0, width: this.width, height: this.height }): void {
    const checked = checkArea(this.movement, area);
    (this.movement.follow().map as ProfileMap).refresh(checked);
  }

  protected override get editable(): GridMap {
    throw new GridrouteError('UNSUPPORTED', 'a profile is not edited itself; edit the grid that it was made from');
  }
}

/**
 * A view of a grid for one kind of unit, with costs and rules of its own, for every call that takes a grid. O(cells).
 * It catches up with the grid's edits when it is next used, in time that grows with the edits.
 */
export function profile(grid: Grid, options: ProfileOptions = {}): Profile {
  const source = movementOf(grid);
  checkKeys(options, ['cost', 'edgeCost', ...RULE_NAMES], 'the options of profile');
  const { cost, edgeCost } = options;
  if (cost !== undefined && typeof cost !== 'function') throw badArgument('cost', 'a function', cost);
  if (edgeCost !== undefined && typeof edgeCost !== 'function') throw badArgument('edgeCost', 'a function', edgeCost);
  const rules = resolveRules(options, source.rules);
  const map = new ProfileMap(source.map, new Topology(source, rules), { cost, edgeCost }, rules.unitSize > 1);
  return new ProfileGrid(new Movement(map, rules));
}
