import { blockedEdgesOf, edgeCostsOf, type Grid, gridFromRows, markerNames, portalsOf } from 'gridroute';
import type { SceneMap } from './scene.js';
import { createTerrain } from './terrain.js';

/** A name on more cells than this is a kind of terrain, not a place. */
const MAX_MARKER_CELLS = 2000;

export function gridOf({ terrain, rules, portals, blockedEdges, edgeCosts = [], markers }: SceneMap): Grid {
  const grid = gridFromRows(terrain.rows, { cost: (cost) => cost, ...rules });
  for (const { from, to, cost } of portals) grid.addPortal(from, to, cost);
  for (const { from, to } of blockedEdges) grid.blockEdge(from, to);
  for (const { from, to, cost } of edgeCosts) grid.setEdgeCost(from, to, cost);
  for (const { name, cells } of markers) for (const cell of cells) grid.addMarker(name, cell);
  return grid;
}

export function mapOf(grid: Grid): SceneMap {
  const edgeCosts = edgeCostsOf(grid);
  return {
    terrain: createTerrain(grid.width, grid.height, (x, y) => grid.costAt({ x, y })),
    rules: grid.rules,
    portals: portalsOf(grid),
    blockedEdges: blockedEdgesOf(grid),
    ...(edgeCosts.length > 0 && { edgeCosts }),
    markers: markerNames(grid)
      .map((name) => ({ name, cells: grid.markers(name) }))
      .filter(({ cells }) => cells.length <= MAX_MARKER_CELLS),
  };
}
