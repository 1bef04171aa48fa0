// Walls that a button builds. Unlike a stroke, they cannot go round a piece, so the piece steps aside.
import { type Cell, type Grid, nearestOpen } from 'gridroute';
import { gridOf } from './grid.js';
import { type Scene, withMap } from './scene.js';
import { costAt, paint, WALL } from './terrain.js';

/** The scene with these walls, and how many pieces, of any mode, went to the nearest open cell. */
export function buildWalls(scene: Scene, walls: readonly Cell[]): { scene: Scene; moved: number } {
  const built = withMap(scene, { terrain: paint(scene.map.terrain, walls, WALL) });
  let grid: Grid | undefined;
  let moved = 0;
  const freed = (cell: Cell): Cell => {
    if (costAt(built.map.terrain, cell) !== WALL || costAt(scene.map.terrain, cell) === WALL) return cell;
    grid ??= gridOf(built.map);
    const open = nearestOpen(grid, cell);
    if (open) moved++;
    return open ?? cell;
  };
  const pieces = {
    start: freed(scene.start),
    goal: freed(scene.goal),
    stops: scene.tour.adjacent ? scene.stops : scene.stops.map(freed),
    groups: scene.groups.map((group) => ({ ...group, cells: group.cells.map(freed) })),
  };
  return { scene: moved > 0 ? { ...built, ...pieces } : built, moved };
}
