// Keeps the worker's grid equal to the page's map, sending only the rows that a stroke changed.
import type { Grid } from 'gridroute';
import { gridOf } from '../scene/grid.js';
import type { SceneMap } from '../scene/scene.js';
import { changedRows, sameSize } from '../scene/terrain.js';

export type MapUpdate = { whole: SceneMap } | { rows: [y: number, costs: Float64Array][] };

export function updateBetween(before: SceneMap | undefined, after: SceneMap): MapUpdate {
  const { terrain } = after;
  const onlyCosts =
    before?.rules === after.rules &&
    before.portals === after.portals &&
    before.blockedEdges === after.blockedEdges &&
    before.edgeCosts === after.edgeCosts &&
    sameSize(before.terrain, terrain);
  if (!onlyCosts) return { whole: { ...after, markers: [] } };
  return { rows: changedRows(before.terrain, terrain).map((y) => [y, terrain.rows[y]]) };
}

export function applyUpdate(grid: Grid | undefined, update: MapUpdate): Grid {
  if ('whole' in update) return gridOf(update.whole);
  if (!grid) throw new Error('rows arrived before a whole map');
  for (const [y, costs] of update.rows) {
    costs.forEach((cost, x) => {
      if (grid.costAt({ x, y }) !== cost) grid.setCost({ x, y }, cost);
    });
  }
  return grid;
}
