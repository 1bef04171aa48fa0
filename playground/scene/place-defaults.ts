// Puts a start, a goal and stops on a bare map, so that every mode has something to answer.
import { type Cell, distanceField, type Grid } from 'gridroute';
import { gridOf } from './grid.js';
import { piecesOf } from './pieces.js';
import { seededRandom } from './random.js';
import { createScene, MAX_STOPS, type Scene, type SceneMap, sameCell } from './scene.js';

/** The markers that place each piece. The first pattern of each is the name that a saved map uses, and wins. */
const START_NAMES = [/^start$/, /^(start|spawn|player|player.?start|depot|dock)$/i, /^[S$@]$/, /^s$/];
const GOAL_NAMES = [/^goal$/, /^(goal|finish|end|exit|target)$/i, /^[FGE?]$/, /^[fge]$/];
const STOP_NAMES = [/^stop$/, /^(stops?|waypoints?)$/i, /^[H*]$/, /^h$/];

/** Up to `count` cells that the unit can stand on, drawn uniformly (reservoir sampling), in random order. */
function sampleCells(grid: Grid, count: number, seed: number, wanted: (cell: Cell) => boolean): Cell[] {
  const random = seededRandom(seed);
  const sample: Cell[] = [];
  let seen = 0;
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const cell = { x, y };
      if (!grid.canStand(cell) || !wanted(cell)) continue;
      const slot = random(++seen);
      if (sample.length < count) sample.push(sample[slot] ?? cell);
      if (slot < count) sample[slot] = cell;
    }
  }
  return sample;
}

/** Those of `cells` that have a path to `to`, in their order, and the farthest of them. */
function connectedTo(grid: Grid, cells: readonly Cell[], to: Cell): { cells: Cell[]; farthest: Cell } {
  const field = distanceField(grid, { to });
  const joined = cells.filter((cell) => field.costAt(cell) < Infinity);
  const farther = (a: Cell, b: Cell): Cell => (field.costAt(b) > field.costAt(a) ? b : a);
  return { cells: joined, farthest: joined.length > 0 ? joined.reduce(farther) : to };
}

/** A far end of the largest region, as far as a few tries can tell. */
function remoteCell(grid: Grid, sample: readonly Cell[]): Cell {
  let best = { cells: [] as Cell[], farthest: { x: 0, y: 0 } };
  let untried = sample;
  for (let tries = 0; tries < 6 && untried.length > best.cells.length; tries++) {
    const region = connectedTo(grid, untried, untried[0]);
    if (region.cells.length > best.cells.length) best = region;
    const reached = new Set(region.cells);
    untried = untried.filter((cell) => !reached.has(cell));
  }
  return best.farthest;
}

/** Up to `count` different cells of the largest region, in random order. The same grid gives the same cells. */
export function sampleLargestRegion(grid: Grid, count: number): Cell[] {
  const sample = sampleCells(grid, count, 1, () => true);
  return connectedTo(grid, sample, remoteCell(grid, sample)).cells;
}

/**
 * A scene on `map`. Pieces go on markers with names such as "start", even where the unit cannot stand, or else far
 * apart in the largest region. `notes` is told of each piece that is made up or left out.
 */
export function placeDefaults(title: string, map: SceneMap, notes: string[] = []): Scene {
  const grid = gridOf(map);
  const named = (patterns: readonly RegExp[], piece: string, most: number): Cell[] => {
    const markers = patterns.flatMap((pattern) => map.markers.filter(({ name }) => pattern.test(name)));
    // A single character that stands for a wall names no place.
    const marker = markers.find(
      ({ name, cells }) => name.length > 1 || cells.some((cell) => grid.costAt(cell) < Infinity),
    );
    if (marker && marker.cells.length > most) {
      notes.push(
        `"${marker.name}" marks ${marker.cells.length} cells; only the first ${most > 1 ? `${most} are stops` : `is the ${piece}`}.`,
      );
    }
    return marker?.cells.slice(0, most) ?? [];
  };
  const [[namedStart], [namedGoal]] = [named(START_NAMES, 'start', 1), named(GOAL_NAMES, 'goal', 1)];
  const namedStops = named(STOP_NAMES, 'stops', MAX_STOPS);
  const sample = sampleCells(grid, 400, 1, () => true);
  const start = namedStart ?? remoteCell(grid, sample);
  const around = grid.canStand(start) ? connectedTo(grid, sample, start) : undefined;
  const hasRoom = around?.cells.some((cell) => !sameCell(cell, start));
  const region = around && hasRoom ? around : connectedTo(grid, sample, remoteCell(grid, sample));
  const goal = namedGoal ?? region.farthest;
  const free = region.cells.filter((cell) => !sameCell(cell, start) && !sameCell(cell, goal));
  const stops = namedStops.length > 0 ? namedStops : free.slice(0, 12);
  const groups = [0, 1, 2].map((i) => ({ name: `Group ${i + 1}`, cells: free.slice(3 * i, 3 * i + 3) }));
  const madeUp = [!namedStart && 'start', !namedGoal && 'goal', namedStops.length === 0 && 'stops', 'groups'];
  const missing = new Intl.ListFormat('en', { type: 'disjunction' }).format(
    madeUp.filter((piece) => typeof piece === 'string'),
  );
  notes.push(`The file names no ${missing}, so examples were placed.`);
  const adjacent = stops.some((cell) => grid.costAt(cell) === Infinity);
  return createScene({ title, map, start, goal, stops, groups, tour: { end: 'start', adjacent } });
}

/** Up to `count` random cells that hold no piece and have a path to the start. */
export function scatter(scene: Scene, count: number, seed: number): Cell[] {
  const grid = gridOf(scene.map);
  const field = distanceField(grid, { to: scene.start });
  const key = ({ x, y }: Cell): number => y * grid.width + x;
  const taken = new Set(piecesOf(scene).map(({ cell }) => key(cell)));
  return sampleCells(grid, count, seed, (cell) => field.costAt(cell) < Infinity && !taken.has(key(cell)));
}
