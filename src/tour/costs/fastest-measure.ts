import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { floods } from '../../search/flood/flood.js';
import { costBetween } from '../../search/path-between.js';
import { type BitParallelBfs, bitParallelBfsFor } from './bit-parallel-bfs.js';
import type { Direction, Measure } from './measure.js';

/** A flood looks at its targets after settling this many nodes. */
const STRIDE = 256;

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
  if (movement.index?.instant) return 200;
  return movement.uniform && movement.regular ? 1000 + (movement.size >> 4) : Infinity;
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

/** Measures among `nodes` by whichever is quickest: the bit-parallel search, a search for each pair, or a flood. */
export function fastestMeasure(movement: Movement, nodes: readonly number[]): Measure {
  const bfs = bitParallelBfsFor(movement, nodes);
  return (source, targets, direction) => measure(movement, bfs, source, targets, direction);
}
