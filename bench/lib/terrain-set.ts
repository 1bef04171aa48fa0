import { pathToFileURL } from 'node:url';
import type { Cell } from 'gridroute';
import { type BenchMap, type Query, seeded } from './generated-maps.ts';
import { sharedFolder } from './settings.ts';
import { speedSet, weightedCosts } from './speed-set.ts';

/** Cells that change together, such as a building or a stretch of road. */
export type Edit = { cell: Cell; cost: number }[];

/** A weighted map, to be searched with 8 moves. */
export interface TerrainMap {
  /** The name of the map of walls, and the kind of ground. */
  name: string;
  walls: BenchMap;
  /** By row and column. A wall is Infinity. */
  costs: number[][];
  queries: Query[];
  /** The first edits of the map's seeded stream. */
  edits(count: number): Edit[];
}

interface Generators {
  terrain(rows: number[][], kind: string): number[][];
  edits(costs: number[][], count: number): Edit[];
}

const folder: string | null = sharedFolder('terrain');
const shared: Generators | null = folder ? await import(pathToFileURL(`${folder}/terrain.mjs`).href) : null;

/** Each edit turns the open cells of a 3×3 square into walls, or into road. */
function squareEdits(costs: number[][], count: number): Edit[] {
  const random = seeded(13);
  return Array.from({ length: count }, (_, i) => {
    const [left, top] = [random(costs[0].length), random(costs.length)];
    const cells = Array.from({ length: 9 }, (_, at) => ({ x: left + (at % 3), y: top + Math.floor(at / 3) }));
    return cells.filter(({ x, y }) => costs[y]?.[x] < Infinity).map((cell) => ({ cell, cost: i % 2 ? 1 : Infinity }));
  });
}

/** A map of walls under each kind of ground in ../shared/terrain, or else under square blocks of cost. */
export function withTerrain(walls: BenchMap): TerrainMap[] {
  return (shared ? ['patches', 'slopes'] : ['blocks']).map((kind) => {
    const costs = shared ? shared.terrain(walls.rows, kind) : weightedCosts(walls);
    const edits = (count: number): Edit[] => (shared?.edits ?? squareEdits)(costs, count);
    return { name: `${walls.name} ${kind}`, walls, costs, queries: walls.queries, edits };
  });
}

/** The speed set under each kind of ground. */
export function terrainSet(): TerrainMap[] {
  return speedSet().flatMap(withTerrain);
}
