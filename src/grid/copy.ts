import { checkKeys } from '../core/check.js';
import { forEachBlocked, forEachExtra, GridMap } from '../map/grid-map.js';
import { copyMarkers } from '../map/markers.js';
import { ProfileMap } from '../map/profile-map.js';
import { copyTerrain } from '../map/terrain.js';
import { Movement } from '../movement/movement.js';
import { RULE_NAMES, type Rules, resolveRules } from '../movement/rules.js';
import { Topology } from '../topology/topology.js';
import { CheckedGrid, type Grid, movementOf } from './grid.js';

/** An independent copy of a view and its map, without the index or trial walls. O(cells). */
export function snapshot({ map, rules }: Pick<Movement, 'map' | 'rules'>): Movement {
  const copy = new GridMap(copyTerrain(map.terrain), copyMarkers(map.markers));
  forEachBlocked(map, (node, d) => copy.setBlocked(node, d, true));
  forEachExtra(map, (node, d, extra) => copy.setEdgeCost(node, d, extra));
  for (const { from, to, cost } of map.portals.all()) copy.setPortal(from, to, cost);
  return new Movement(copy, rules);
}

/** An independent copy, with its portals, edges and markers. Rules that are not given stay as they are. O(cells). */
export function withRules(grid: Grid, rules: Rules = {}): Grid {
  const movement = movementOf(grid);
  checkKeys(rules, RULE_NAMES, 'the rules');
  const fullRules = resolveRules(rules, movement.rules);
  let { map } = movement;
  if (map instanceof ProfileMap) {
    // The new rules may have steps that the profile was never asked about.
    map = new ProfileMap(map, new Topology(movement, fullRules), {}, movement.rules.unitSize > 1);
    map.follow();
  }
  return new CheckedGrid(snapshot({ map, rules: fullRules }));
}
