// The examples whose ground is made of noise: a world of hexes, hills with edge costs, and a large weighted map.
import { type Cell, createGrid, gridFromRows, nearestOpen, type Rules } from 'gridroute';
import { BRUSH_COSTS } from '../input/gestures.js';
import { gridOf, mapOf } from '../scene/grid.js';
import { placeDefaults } from '../scene/place-defaults.js';
import type { Scene, SceneMap } from '../scene/scene.js';
import { noise } from './noise.js';

const { wall, woods, water } = BRUSH_COSTS;

/** What it costs to climb from one level of the hills to the next. */
const CLIMB_COST = 4;
const CELLS_PER_LEVEL = 2.5;
const HILLS = [
  { x: 11, y: 9, radius: 9 },
  { x: 20, y: 25, radius: 9 },
  { x: 33, y: 12, radius: 10 },
  { x: 24, y: 0, radius: 5 },
];

function costMap(width: number, height: number, rules: Rules, costOf: (x: number, y: number) => number): SceneMap {
  const rows = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => costOf(x, y)));
  return mapOf(gridFromRows(rows, { cost: (cost) => cost, ...rules }));
}

function journey(title: string, map: SceneMap, from: Cell, to: Cell): Scene {
  const grid = gridOf(map);
  const markers = [
    { name: 'start', cells: [nearestOpen(grid, from) ?? from] },
    { name: 'goal', cells: [nearestOpen(grid, to) ?? to] },
  ];
  return { ...placeDefaults(title, { ...map, markers }), map };
}

/** Lakes in the lowlands, rock on the peaks, and woods where it is damp. */
function groundAt(height: number, damp: number): number {
  if (height > 0.7) return wall;
  if (height < 0.3) return water;
  return damp > 0.56 ? woods : 1;
}

/** The left side joins the right, and the cheapest path crosses that seam. */
export function hexWorld(): Scene {
  const width = 36;
  const [height, damp] = [noise(2 * width, 4, 12), noise(2 * width, 4, 6)];
  // Two stretches of noise fade into each other, so that the ground matches across the seam.
  const around = (field: typeof height, x: number, y: number): number => {
    const share = Math.min(1, x / 5);
    return field(x, y) * share + field(x + width, y) * (1 - share);
  };
  const map = costMap(width, 26, { hex: 'odd-r', wrap: 'x' }, (x, y) =>
    groundAt(around(height, x, y), around(damp, x, y)),
  );
  return journey('Hex world', map, { x: 7, y: 23 }, { x: 27, y: 2 });
}

/** Each step uphill has an edge cost, so the map draws its own contour lines. */
export function hills(): Scene {
  const grid = createGrid(44, 30, { moves: 4 });
  const roughness = noise(44, 4, 5);
  const levelOf = ({ x, y }: Cell): number => {
    const heights = HILLS.map((hill) => hill.radius - Math.hypot(x - hill.x, y - hill.y) + 2 * roughness(x, y));
    return Math.ceil(Math.max(0, ...heights) / CELLS_PER_LEVEL);
  };
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const from = { x, y };
      const around = [-1, 1].flatMap((step) => [
        { x: x + step, y },
        { x, y: y + step },
      ]);
      for (const to of around.filter((cell) => grid.contains(cell) && levelOf(cell) > levelOf(from))) {
        grid.setEdgeCost(from, to, CLIMB_COST * (levelOf(to) - levelOf(from)));
      }
      grid.setCost(from, levelOf(from) > 3 ? woods : 1);
    }
  }
  return journey('Hills', mapOf(grid), { x: 3, y: 25 }, { x: 41, y: 2 });
}

export function wilderness(): Scene {
  const side = 512;
  const [coarse, fine, damp] = [noise(side, 42, 8), noise(side, 11, 9), noise(side, 26, 10)];
  const map = costMap(side, side, { moves: 8 }, (x, y) =>
    groundAt(0.72 * coarse(x, y) + 0.28 * fine(x, y), 0.75 * damp(x, y) + 0.25 * fine(y, x)),
  );
  return { ...journey('Wilderness', map, { x: 24, y: 488 }, { x: 488, y: 24 }), index: { prepared: true } };
}
