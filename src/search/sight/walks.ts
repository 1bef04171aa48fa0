import { GridrouteError } from '../../core/errors.js';
import type { Movement } from '../../movement/movement.js';
import { type Cell, nodesOfList } from '../../topology/cell.js';

/**
 * Checks a user's path, of every cell or of turning points, and cuts it at its portal hops into walks of every node.
 * Two cells in a row that a portal joins count as a hop even if one could walk there: keeping both is right either way.
 */
export function walksOf(movement: Movement, path: readonly Cell[]): number[][] {
  const nodes = nodesOfList(movement, path, 'path');
  const name = (i: number): string => `path[${i}] (${path[i].x}, ${path[i].y})`;
  if (nodes.length === 0) throw new GridrouteError('BAD_ARGUMENT', 'path is an empty list; give at least one cell');
  const blocked = nodes.findIndex((node) => !movement.stand[node]);
  if (blocked >= 0) throw new GridrouteError('BAD_ARGUMENT', `the unit cannot stand at ${name(blocked)}`);

  const walks = [[nodes[0]]];
  for (let i = 1; i < nodes.length; i++) {
    if (movement.hopCost(nodes[i - 1], nodes[i]) < Infinity) walks.push([nodes[i]]);
    else if (!walkStraight(movement, walks[walks.length - 1], nodes[i])) {
      throw new GridrouteError(
        'BAD_ARGUMENT',
        `no straight run of allowed steps, and no portal, leads from ${name(i - 1)} to ${name(i)}`,
      );
    }
  }
  return walks;
}

/** Extends a walk to a node by steps in one direction. False if they do not lead there. */
function walkStraight(movement: Movement, walk: number[], to: number): boolean {
  let node = walk[walk.length - 1];
  const facing = movement.topology.bearing(node, to);
  if (facing < 0) return node === to;
  while (node !== to) {
    node = movement.step(node, movement.topology.directionFacing(node, facing));
    if (node < 0) return false;
    walk.push(node);
  }
  return true;
}
