// What `path`, `tour` and `group` tell a robot about a path: its waypoints, their yaws and the true lengths.
import { type Waypoint, withYaws } from '../formats/index.js';
import { type Cell, pathLength } from '../index.js';
import type { OpenMap } from './open-map.js';

export interface Route {
  /** What to follow: the smoothed waypoints if there are any, and else the path. */
  waypoints: readonly Waypoint[];
  /** What the library's answer gains. */
  answer: { path?: readonly Waypoint[]; smoothed?: readonly Waypoint[]; smoothedLength?: number };
  lines: string[];
}

/** `visits` are the start, the stops and the end as the user gave them, in the order of the path. */
export function routeOf(map: OpenMap, path: Cell[], smoothed: Cell[] | undefined, visits: readonly Waypoint[]): Route {
  const { grid, frame, units } = map;
  const hasYaws = frame && ((smoothed && units.metres) || visits.some(({ yaw }) => yaw !== undefined));
  const waypoints = hasYaws ? withYaws(map, withGivenYaws(smoothed ?? path, visits)) : (smoothed ?? path);
  if (!smoothed) return { waypoints, answer: hasYaws ? { path: waypoints } : {}, lines: [] };
  const lines = [`Waypoints: ${waypoints.map(units.showWaypoint).join(' ')}`];
  if (!units.cellSize) return { waypoints, answer: { smoothed: waypoints }, lines };
  const smoothedLength = pathLength(grid, smoothed);
  lines.push(`The smoothed path is ${units.showLength(smoothedLength)} long.`);
  return { waypoints, answer: { smoothed: waypoints, smoothedLength }, lines };
}

/** Where visits in a row share a cell and differ in yaw, the cell is repeated: the robot turns on the spot. */
function withGivenYaws(cells: readonly Cell[], visits: readonly Waypoint[]): Waypoint[] {
  let next = 0;
  return cells.flatMap(({ x, y }) => {
    const yaws: number[] = [];
    for (; visits[next]?.x === x && visits[next].y === y; next++) {
      const { yaw } = visits[next];
      if (yaw !== undefined && yaw !== yaws.at(-1)) yaws.push(yaw);
    }
    return yaws.length > 0 ? yaws.map((yaw) => ({ x, y, yaw })) : { x, y };
  });
}

/** The step that is nearest to a yaw, as `heading` takes it. */
export function headingOf({ grid, frame }: OpenMap, yaw: number): Cell {
  const step = (2 * Math.PI) / grid.rules.moves;
  const angle = Math.round((yaw - (frame?.origin[2] ?? 0)) / step) * step;
  return { x: Math.round(Math.cos(angle)) + 0, y: 0 - Math.round(Math.sin(angle)) };
}
