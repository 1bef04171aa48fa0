import type { IntList } from '../core/arrays.js';
import { finish } from '../core/job.js';
import type { Movement } from '../movement/movement.js';
import type { LookupIndex } from '../movement/path-index.js';
import { forEachInRange } from '../search/nearby.js';
import type { Request } from '../search/request.js';
import { mayZigzag } from '../search/straighten.js';

/**
 * Answers a request with `within` or `avoid` from an index that knows neither. The positions in range become its
 * targets, if there can be about `maxTargets` at most. A cheapest path that meets no avoided cell is still a cheapest
 * path. False leaves the request to a search.
 */
export function attempt(
  index: LookupIndex,
  movement: Movement,
  request: Request,
  maxTargets: number,
  path: IntList,
): boolean {
  const { from, within, avoid } = request;
  // Avoided cells also block sight, and straightening might move the path onto one.
  if (avoid.length > 0 && (request.inSight || mayZigzag(movement))) return false;
  let { targets } = request;
  if (within > 0) {
    if (targets.length * (2 * within + movement.rules.unitSize) ** 2 > maxTargets) return false;
    const inRange = new Set<number>();
    finish(forEachInRange(movement, request, (node) => inRange.add(node)));
    targets = [...inRange];
  }
  const goal = index.choose(from, targets);
  if (goal < 0 || index.route(from, goal, path) === Infinity) return false;
  const shut = avoid.filter((node) => movement.shut(node));
  const isClear = shut.length === 0 || isPassable(movement, path);
  for (const node of shut) movement.reopen(node);
  return isClear;
}

/** Whether the unit may make every move of a path in the encoding of `LookupIndex.route`. */
function isPassable(movement: Movement, { items, length }: IntList): boolean {
  const { topology, stand } = movement;
  for (let i = 0, node = items[0]; i < length; i++) {
    if (items[i] < 0) node = ~items[i];
    else if (items[i] !== node) {
      const d = topology.flat ? topology.bearing(node, items[i]) : topology.directionTo(node, items[i]);
      while (node >= 0 && node !== items[i]) node = movement.step(node, d);
    }
    if (node < 0 || !stand[node]) return false;
  }
  return true;
}
