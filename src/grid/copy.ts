import { checkKeys } from '../core/check.js';
import { Markers } from '../map/markers.js';
import { Terrain } from '../map/terrain.js';
import { Movement } from '../movement/movement.js';
import { type FullRules, RULE_NAMES, type Rules, resolveRules } from '../movement/rules.js';
import { CheckedGrid, checkGrid, type Grid } from './grid.js';

/** An independent copy, without the index. O(cells). */
export function copyMovement(source: Movement, rules: FullRules = source.rules): Movement {
  const terrain = new Terrain(source.width, source.height);
  terrain.open.set(source.terrain.open);
  Object.assign(terrain, source.terrain, {
    open: terrain.open,
    costs: source.uniform ? null : source.terrain.costs?.slice(),
  });
  const movement = new Movement(terrain, rules);
  if (source.blockedEdges && source.blockedEdgeCount > 0) {
    movement.blockedEdges = source.blockedEdges.slice();
    movement.blockedEdgeCount = source.blockedEdgeCount;
    movement.entries = new Uint8Array(movement.size);
    movement.refresh(0, 0, movement.width - 1, movement.height - 1);
  }
  for (const { from, to, cost } of source.portals()) movement.setPortal(from, to, cost);
  return movement;
}

/** An independent copy, with its portals, edges and markers. Rules that are not given stay as they are. O(cells). */
export function withRules(grid: Grid, rules: Rules = {}): Grid {
  const { movement, places } = checkGrid(grid);
  checkKeys(rules, RULE_NAMES, 'the rules');
  const markers = new Markers(places.text);
  for (const [name, cells] of places.named) markers.named.set(name, cells.slice());
  return new CheckedGrid(copyMovement(movement, resolveRules(rules, movement.rules)), markers);
}
