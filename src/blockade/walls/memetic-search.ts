import type { Task } from '../../core/job.js';
import type { Random } from '../../core/random.js';
import { cellOf, type Layout } from '../../topology/cell.js';
import type { Annealer, Maze } from './annealer.js';

/** The most mazes kept. */
const POOL = 12;
/** The first runs start from no walls, and so does this share of the later ones. */
const FOUNDERS = 6;
const NEWCOMERS = 0.1;
/** The first run, on a large map the only one, begins by trying this many barriers. If all did, all would be alike. */
const OPENING = 8;
/** The share of children whose gap is filled from a second maze. */
const CROSSINGS = 0.6;
/** Two mazes that share this much of their walls compete for one place in the pool, which keeps it varied. */
const ALIKE = 0.55;

/**
 * The anytime search, which never ends. Short runs of the annealer find mazes that are good in parts, so it keeps a pool
 * of them, and starts each run from one with a region cleared or taken from another: a memetic algorithm.
 */
export function* breed(annealer: Annealer, layout: Layout, random: Random): Task<never> {
  const pool: Maze[] = [];
  for (let run = 0; ; run++) {
    const walls = run < FOUNDERS || random.fraction() < NEWCOMERS ? [] : childOf(pool, layout, random);
    const heat = 0.12 + 0.28 * random.fraction();
    admit(pool, yield* annealer.run(walls, heat, run === 0 ? OPENING : 0));
    yield POOL * walls.length;
  }
}

function childOf(pool: readonly Maze[], layout: Layout, random: Random): number[] {
  const { walls } = pool[Math.floor(random.fraction() * random.fraction() * pool.length)];
  if (walls.length === 0) return [];
  const centre = cellOf(layout, walls[random.below(walls.length)]);
  const distance = (wall: number): number => {
    const { x, y } = cellOf(layout, wall);
    return (x - centre.x) ** 2 + (y - centre.y) ** 2;
  };
  const nearestFirst = (cells: readonly number[]): number[] =>
    [...cells].sort((a, b) => distance(a) - distance(b) || a - b);
  const gap = Math.ceil(walls.length * (0.1 + 0.5 * random.fraction()));
  const kept = new Set(nearestFirst(walls).slice(gap));
  if (random.fraction() < CROSSINGS) {
    for (const wall of nearestFirst(pool[random.below(pool.length)].walls))
      if (kept.size < walls.length) kept.add(wall);
  }
  return [...kept];
}

/** Adds a maze to the pool, which stays sorted with the dearest first. */
function admit(pool: Maze[], maze: Maze): void {
  const walls = new Set(maze.walls);
  const rival = pool.findIndex((other) => other.walls.filter((wall) => walls.has(wall)).length >= ALIKE * walls.size);
  if (rival >= 0 && pool[rival].cost > maze.cost) return;
  if (rival >= 0) pool.splice(rival, 1);
  pool.splice(pool.filter(({ cost }) => cost > maze.cost).length, 0, maze);
  pool.splice(POOL);
}
