import { checkKeys } from '../core/check.js';
import { GridMap } from '../map/grid-map.js';
import { Movement } from '../movement/movement.js';
import { type FullRules, RULE_NAMES, type Rules, resolveRules } from '../movement/rules.js';
import { CheckedGrid, type Grid, movementOf } from './grid.js';

/** An independent copy of a view and its map, without the index or trial walls. O(cells). */
export function snapshot({ map, rules: own }: Movement, rules: FullRules = own): Movement {
  const copy = new GridMap(map.terrain.copy(), map.markers.copy());
  map.forEachBlocked((node, d) => copy.setBlocked(node, d, true));
  for (const { from, to, cost } of map.portals.all()) copy.setPortal(from, to, cost);
  return new Movement(copy, rules);
}

/** An independent copy, with its portals, edges and markers. Rules that are not given stay as they are. O(cells). */
export function withRules(grid: Grid, rules: Rules = {}): Grid {
  const movement = movementOf(grid);
  checkKeys(rules, RULE_NAMES, 'the rules');
  return new CheckedGrid(snapshot(movement, resolveRules(rules, movement.rules)));
}
