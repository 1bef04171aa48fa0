// Which direction a robot faces along a path.
import { badArgument } from '../core/check.js';
import { movementOf } from '../grid/grid.js';
import { type Cell, nodesOfList } from '../topology/cell.js';
import { frameOf, tidy } from './frame.js';
import type { FramedGrid } from './types.js';

/** A cell, and perhaps a yaw: radians, anticlockwise from the world's x axis. */
export interface Waypoint extends Cell {
  yaw?: number;
}

/**
 * Gives each waypoint that has no yaw the one that faces the next waypoint, from −π to π. The last keeps the direction
 * in which the robot arrives. O(waypoints).
 */
export function withYaws(map: FramedGrid, waypoints: readonly Waypoint[]): Required<Waypoint>[] {
  const { origin } = frameOf(map);
  nodesOfList(movementOf(map.grid), waypoints, 'waypoints');
  let facing = 0;
  return waypoints.map(({ x, y, yaw }, i) => {
    if (yaw !== undefined && !Number.isFinite(yaw)) throw badArgument(`waypoints[${i}].yaw`, 'a number', yaw);
    const next = waypoints[i + 1];
    if (next && (next.x !== x || next.y !== y)) {
      const angle = origin[2] + Math.atan2(y - next.y, next.x - x);
      facing = Math.atan2(Math.sin(angle), Math.cos(angle));
    }
    return { x, y, yaw: tidy(yaw ?? facing) };
  });
}
