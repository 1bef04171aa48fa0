import type { Task } from '../../core/job.js';
import type { Random } from '../../core/random.js';
import { cellOf, type Layout } from '../../topology/cell.js';
import type { Annealer, WallSet } from './annealer.js';

/** The most wall sets kept. */
const POOL_SIZE = 12;
/** The first runs start from no walls, and so does this share of the later ones. */
const INITIAL_RUNS = 6;
const RESTART_SHARE = 0.1;
/**
 * The barriers tried at the start of the first run, on a large map the only one. Later runs try none, to stay varied.
 */
const INITIAL_BARRIERS = 8;
/** The share of children whose gap is filled from a second parent. */
const CROSSOVER_SHARE = 0.6;
/** Two wall sets that share this much of their walls compete for one place in the pool, which keeps it varied. */
const SIMILAR_SHARE = 0.55;

/**
 * The anytime search, which never ends. Short runs of the annealer find wall sets that are good in parts, so it keeps a
 * pool of them, and starts each run from one with a region cleared or taken from another: a memetic algorithm.
 */
export function* memeticSearch(annealer: Annealer, layout: Layout, random: Random): Task<never> {
  const pool: WallSet[] = [];
  for (let run = 0; ; run++) {
    const walls = run < INITIAL_RUNS || random.fraction() < RESTART_SHARE ? [] : childOf(pool, layout, random);
    const heat = 0.12 + 0.28 * random.fraction();
    admit(pool, yield* annealer.run(walls, heat, run === 0 ? INITIAL_BARRIERS : 0));
    yield POOL_SIZE * walls.length;
  }
}

function childOf(pool: readonly WallSet[], layout: Layout, random: Random): number[] {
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
  if (random.fraction() < CROSSOVER_SHARE) {
    for (const wall of nearestFirst(pool[random.below(pool.length)].walls))
      if (kept.size < walls.length) kept.add(wall);
  }
  return [...kept];
}

/** Adds a wall set to the pool, which stays sorted with the most expensive first. */
function admit(pool: WallSet[], wallSet: WallSet): void {
  const walls = new Set(wallSet.walls);
  const rival = pool.findIndex(
    (other) => other.walls.filter((wall) => walls.has(wall)).length >= SIMILAR_SHARE * walls.size,
  );
  if (rival >= 0 && pool[rival].cost > wallSet.cost) return;
  if (rival >= 0) pool.splice(rival, 1);
  pool.splice(pool.filter(({ cost }) => cost > wallSet.cost).length, 0, wallSet);
  pool.splice(POOL_SIZE);
}
