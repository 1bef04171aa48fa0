import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { currentIndex, type ManyToMany } from '../../movement/path-index.js';
import { floods } from '../../search/flood/flood.js';
import { costBetween } from '../../search/path-between.js';
import { type BitParallelBfs, bitParallelBfsFor } from './bit-parallel-bfs.js';
import type { Direction, Measure } from './measure.js';

/** A flood looks at its targets after settling this many nodes. */
const STRIDE = 256;

/** For one row with more targets than this, a flood is quicker than a many-to-many search. */
const MANY_TARGETS = 256;

/** Measures with Dijkstra's search, which stops at the last target. It suits every map. */
function* measureByFlood(
  movement: Movement,
  source: number,
  targets: readonly number[],
  direction: Direction,
): Task<number[]> {
  const flood = floods.take(movement);
  flood.start([source], direction);
  let reported = 0;
  for (let found = 0; found < targets.length && !flood.run(STRIDE); ) {
    const { dist, order, count } = flood;
    while (found < targets.length && dist[targets[found]] <= dist[order[count - 1]]) found++;
    if (count - reported < SLICE) continue;
    yield count - reported;
    reported = count;
  }
  const costs = targets.map((target) => flood.dist[target]);
  const work = flood.count - reported;
  floods.give(movement, flood);
  yield work + targets.length;
  return costs;
}

/** About what one search between two cells costs, in nodes of a flood. Infinity where it is no better than a flood. */
export function pairWork(movement: Movement): number {
  const index = currentIndex(movement);
  if (index?.instant) return index.manyToMany ? 200 + 4 * Math.sqrt(movement.openCount) : 200;
  return movement.uniform && movement.regular ? 1000 + (movement.size >> 4) : Infinity;
}

/** What a many-to-many search takes for a pair once it knows both cells, in nodes of a flood. */
const knownPairWork = ({ openCount }: Movement): number => 1 + Math.sqrt(openCount) / 64;

/** About what it takes to measure every cost among so many nodes, in nodes of a flood. */
export function tableWork(movement: Movement, count: number): number {
  const index = currentIndex(movement);
  const each = pairWork(movement);
  const row = index?.instant && index.manyToMany ? each + count * knownPairWork(movement) : (count * each) / 2;
  return count * Math.min(movement.size, row);
}

function* measureByIndex(
  among: ManyToMany,
  source: number,
  targets: readonly number[],
  direction: Direction,
): Task<number[]> {
  const costs: number[] = [];
  for (const target of targets) {
    costs.push(direction === 'forward' ? among.cost(source, target) : among.cost(target, source));
    if (among.work < SLICE && costs.length < targets.length) continue;
    yield among.work;
    among.work = 0;
  }
  return costs;
}

function* measure(
  movement: Movement,
  bfs: BitParallelBfs | null,
  source: number,
  targets: readonly number[],
  direction: Direction,
): Task<number[]> {
  const found = bfs?.beatsFlood ? yield* bfs.measure(source, targets) : null;
  if (found) return found;
  const each = pairWork(movement);
  if (targets.length > 0 && targets.length * each >= movement.size)
    return yield* measureByFlood(movement, source, targets, direction);
  const costs: number[] = [];
  for (const target of targets) {
    const [from, to] = direction === 'forward' ? [source, target] : [target, source];
    costs.push(costBetween(movement, from, to));
    yield each;
  }
  return costs;
}

/**
 * Measures among `nodes` by whichever is quickest: the index's many-to-many search, the bit-parallel search, a search
 * for each pair, or a flood.
 */
export function fastestMeasure(movement: Movement, nodes: readonly number[]): Measure {
  const bfs = bitParallelBfsFor(movement, nodes);
  const index = currentIndex(movement);
  const suits = nodes.length > 0 && nodes.length * knownPairWork(movement) < movement.openCount;
  const among = suits && index?.instant ? index.manyToMany?.() : undefined;
  let calls = 0;
  return (source, targets, direction) => {
    // A tour of many stops may measure from its start and to its end, and then ask for no table.
    const paysOff = ++calls > 2 || targets.length <= MANY_TARGETS;
    if (among && paysOff) return measureByIndex(among, source, targets, direction);
    return measure(movement, bfs, source, targets, direction);
  };
}
