// Distance fields: the time of a complete one, and rerouting a crowd after a tower is placed.
import { type Cell, type DistanceField, distanceField, type Grid, gridFromRows, reachable } from 'gridroute';
import { type Draw, noise, seeded, withQueries } from '../lib/generated-maps.ts';
import { peer } from '../lib/peers.ts';
import { printTable, printTarget } from '../lib/report.ts';
import { speedSet, weightedGrid } from '../lib/speed-set.ts';
import { timeOnce, timeWarm } from '../lib/timing.ts';

interface PeerGrid {
  clone(): PeerGrid;
}

interface Pathfinding {
  Grid: new (rows: number[][]) => PeerGrid;
  AStarFinder: new (options: object) => { findPath(...query: [number, number, number, number, PeerGrid]): number[][] };
  DiagonalMovement: { Never: number; OnlyWhenNoObstacles: number };
}

const PF: Pathfinding = peer<Pathfinding>('pathfinding');
const SIDE = 128;
const UNITS = 200;
const TOWERS = 200;

/** Chooses where the next tower goes. */
type Site = (field: DistanceField, units: readonly Cell[], random: Draw) => Cell;

const SITES: Record<string, Site> = {
  anywhere: (_field, _units, random) => ({ x: random(SIDE), y: random(SIDE) }),
  "on a unit's path": (field, units, random) => {
    const path = field.pathFrom(units[random(UNITS)]) ?? units;
    return path[random(path.length)];
  },
};

function completeFields(): void {
  const rows = speedSet().map((map) => {
    const { to } = map.queries[map.queries.length - 1];
    const uniform = gridFromRows(map.rows);
    const grids = [uniform, gridFromRows(map.rows, { moves: 8 }), weightedGrid(map), weightedGrid(map, { moves: 8 })];
    const cells = reachable(uniform, { from: to, budget: Infinity }).length;
    const fields = grids.map((grid) => timeWarm(() => distanceField(grid, { to })));
    const range = 1000 * timeWarm(() => reachable(uniform, { from: to, budget: 10 }), 100);
    return [map.name, cells.toLocaleString('en'), ...fields, range];
  });
  const header = [
    'map',
    'cells reached',
    '4 moves',
    '8 moves',
    'weighted, 4',
    'weighted, 8',
    'reachable within 10, µs',
  ];
  printTable('A complete distance field, ms', header, rows);
}

/** The milliseconds of one search with pathfinding for each unit. The copy that each search needs is not timed. */
function peerSearches(grid: Grid, units: readonly Cell[], goal: Cell): number {
  const { Never, OnlyWhenNoObstacles } = PF.DiagonalMovement;
  const finder = new PF.AStarFinder({ diagonalMovement: grid.rules.moves === 8 ? OnlyWhenNoObstacles : Never });
  const line = Array.from({ length: SIDE }, (_, i) => i);
  const master = new PF.Grid(line.map((y) => line.map((x) => +!grid.canStand({ x, y }))));
  const field = distanceField(grid, { to: goal });
  let total = 0;
  for (const unit of units) {
    const copy = master.clone();
    let path: number[][] = [];
    total += timeOnce(() => {
      path = finder.findPath(unit.x, unit.y, goal.x, goal.y, copy);
    });
    const cost = path.slice(1).reduce((sum, [x, y], i) => sum + Math.hypot(x - path[i][0], y - path[i][1]), 0);
    if (Math.abs(cost - field.costAt(unit)) > 1e-6) throw new Error(`pathfinding disagrees at ${unit.x},${unit.y}`);
  }
  return total;
}

/**
 * One game: towers go up one by one, but none that shuts a unit in.
 * Returns the mean milliseconds from placing a tower until `read` has served every unit.
 */
function placeTowers(grid: Grid, units: readonly Cell[], goal: Cell, site: Site, read: 'next' | 'pathFrom'): number {
  const random = seeded(5);
  const field = distanceField(grid, { to: goal });
  const taken = new Set([goal, ...units].map(({ x, y }) => y * SIDE + x));
  let total = 0;
  for (let placed = 0; placed < TOWERS; ) {
    const tower = site(field, units, random);
    if (!grid.canStand(tower) || taken.has(tower.y * SIDE + tower.x)) continue;
    taken.add(tower.y * SIDE + tower.x);
    const time = timeOnce(() => {
      grid.setCost(tower, Infinity);
      field.update();
      for (const unit of units) field[read](unit);
    });
    if (units.every((unit) => field.costAt(unit) < Infinity)) {
      total += time;
      placed++;
    } else {
      grid.setCost(tower, 1);
      field.update();
    }
  }
  return total / TOWERS;
}

/** Each side plays twice. For pathfinding the better time, before or after the towers, counts. */
function crowd(moves: 4 | 8, site: Site): { theirs: number; next: number; paths: number } {
  const random = seeded(2);
  const { rows, queries } = withQueries('towers', noise(SIDE, 15, random), UNITS, random);
  const units = queries.map(({ from }) => from);
  const goal = queries.map(({ to }) => to).reduce((best, cell) => (cell.x > best.x ? cell : best));
  const reads = ['next', 'pathFrom', 'next', 'pathFrom'] as const;
  const grids = reads.map(() => gridFromRows(rows, { moves }));
  const before = peerSearches(grids[0], units, goal);
  const [, , next, paths] = reads.map((read, i) => placeTowers(grids[i], units, goal, site, read));
  return { theirs: Math.min(before, peerSearches(grids[0], units, goal)), next, paths };
}

function crowds(): void {
  const games = ([4, 8] as const).flatMap((moves) =>
    Object.entries(SITES).map(([where, site]) => ({ name: `${moves} moves, towers ${where}`, ...crowd(moves, site) })),
  );
  printTable(
    `Rerouting ${UNITS} units after a tower is placed on ${SIDE}², mean ms`,
    ['game', 'pathfinding', 'update, next for each', 'ratio', 'update, pathFrom for each', 'ratio'],
    games.map(({ name, theirs, next, paths }) => [name, theirs, next, theirs / next, paths, theirs / paths]),
  );
  for (const { name, theirs, next } of games) printTarget(`rerouting, ${name}`, theirs / next, 'at least', 500);
}

completeFields();
crowds();
