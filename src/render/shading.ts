import type { Terrain } from '../map/terrain.js';
import { nodeAt } from '../topology/cell.js';
import type { SceneHeat } from './scene.js';
import type { View } from './view.js';

/** The most different costs that each get a shade and a line of the legend. */
const MOST_LISTED_COSTS = 6;

/** The map, reduced to a number of patches that each cover one cell or more. Arrays go by patch, row by row. */
export interface Shading {
  columns: number;
  rows: number;
  /** The share of the patch that is wall. */
  wall: Float32Array;
  /** How expensive its open cells are, from 0 to 1. */
  ground: Float32Array;
  /** Its highest heat, from 0 to 1, or -1 if it has none. Null where no cell has any. */
  heat: Float64Array | null;
  /** The costs on the map, ascending; or, where there are many, just the least and the most. */
  costs: number[];
  manyCosts: boolean;
  heatRange: [number, number];
}

/** The patch that holds a cell, along one side. */
export function patchOf(cell: number, cells: number, patches: number): number {
  return Math.floor((cell * patches) / cells);
}

/** Where a value lies in the range of a heat map, from 0 to 1. */
export function heatShare(value: number, [least, most]: readonly [number, number]): number {
  return most > least ? (value - least) / (most - least) : 0.25;
}

/** Reduces a view's map to no more patches along a side than it has cells. O(cells). */
export function shade(view: View, columns: number, rows: number): Shading {
  const { terrain, width, height, open } = view.movement;
  const { costs, manyCosts } = listCosts(terrain);
  const logLeast = Math.log(costs[0]);
  const logRange = Math.log(costs[1]) - logLeast || 1;
  const relativeCost = (cost: number): number =>
    manyCosts ? (Math.log(cost) - logLeast) / logRange : costs.indexOf(cost) / (costs.length - 1);
  const columnOf = new Int32Array(width).map((_, x) => patchOf(x, width, columns));
  const wall = new Float32Array(columns * rows);
  const ground = new Float32Array(columns * rows);
  const opens = new Uint32Array(columns * rows);
  for (let y = 0; y < height; y++) {
    const rowStart = patchOf(y, height, rows) * columns;
    for (let x = 0, node = nodeAt(terrain, 0, y); x < width; x++, node++) {
      const patch = rowStart + columnOf[x];
      if (!open[node]) wall[patch]++;
      else {
        opens[patch]++;
        if (costs.length > 1) ground[patch] += relativeCost(terrain.costAt(node));
      }
    }
  }
  for (let patch = 0; patch < wall.length; patch++) {
    wall[patch] /= wall[patch] + opens[patch];
    ground[patch] /= opens[patch] || 1;
  }
  return { columns, rows, wall, ground, costs, manyCosts, ...spreadHeat(view, columns, rows) };
}

function listCosts(terrain: Terrain): Pick<Shading, 'costs' | 'manyCosts'> {
  if (terrain.uniform) return { costs: [terrain.baseCost], manyCosts: false };
  const seen: number[] = [];
  let least = Infinity;
  let most = 0;
  for (let node = 0; node < terrain.size; node++) {
    const cost = terrain.costAt(node);
    if (cost === Infinity) continue;
    if (cost < least) least = cost;
    if (cost > most) most = cost;
    if (seen.length <= MOST_LISTED_COSTS && !seen.includes(cost)) seen.push(cost);
  }
  const manyCosts = seen.length > MOST_LISTED_COSTS;
  return { costs: manyCosts ? [least, most] : seen.sort((a, b) => a - b), manyCosts };
}

function spreadHeat(view: View, columns: number, rows: number): Pick<Shading, 'heat' | 'heatRange'> {
  if (!view.heat) return { heat: null, heatRange: [0, 0] };
  const { terrain } = view.movement;
  const heat = new Float64Array(columns * rows).fill(-Infinity);
  let least = Infinity;
  let most = -Infinity;
  visitHeat(terrain, view.heat, (x, y, value) => {
    if (!Number.isFinite(value)) return;
    const patch = patchOf(y, terrain.height, rows) * columns + patchOf(x, terrain.width, columns);
    if (value > heat[patch]) heat[patch] = value;
    if (value < least) least = value;
    if (value > most) most = value;
  });
  if (least > most) return { heat: null, heatRange: [0, 0] };
  const heatRange: [number, number] = [least, most];
  for (let patch = 0; patch < heat.length; patch++) {
    heat[patch] = heat[patch] === -Infinity ? -1 : heatShare(heat[patch], heatRange);
  }
  return { heat, heatRange };
}

function visitHeat(terrain: Terrain, heat: SceneHeat, visit: (x: number, y: number, value: number) => void): void {
  if (!('costAt' in heat)) {
    for (const { cell, cost } of heat) visit(cell.x, cell.y, cost ?? Infinity);
    return;
  }
  for (let y = 0; y < terrain.height; y++) {
    for (let x = 0; x < terrain.width; x++)
      if (terrain.isOpen(nodeAt(terrain, x, y))) visit(x, y, heat.costAt({ x, y }));
  }
}
