import { type Cell, gridFromRows, gridFromText, type Rules } from 'gridroute';
import { BRUSH_COSTS } from '../input/gestures.js';
import { mapOf } from '../scene/grid.js';
import type { SceneMap } from '../scene/scene.js';

/** A map from text, in which # is a wall, a comma woods and ~ water. Other characters mark places for `find`. */
export function sketch(plan: string, rules: Rules): { map: SceneMap; find(character: string): Cell[] } {
  const grid = gridFromText(plan, { costs: { ',': BRUSH_COSTS.woods, '~': BRUSH_COSTS.water }, ...rules });
  return { map: { ...mapOf(grid), markers: [] }, find: (character) => grid.markers(character) };
}

/** A map from rows in which 1 is a wall and 0 is open. */
export function wallMap(rows: readonly ArrayLike<number>[], rules: Rules): SceneMap {
  return mapOf(gridFromRows(rows, rules));
}

export function rowsOf(width: number, height: number, isWall: (x: number, y: number) => boolean): Uint8Array[] {
  return Array.from({ length: height }, (_, y) => new Uint8Array(width).map((_, x) => Number(isWall(x, y))));
}
