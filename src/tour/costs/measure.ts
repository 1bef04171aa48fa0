import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { floods } from '../../search/flood/flood.js';
import { costBetween } from '../../search/path-between.js';
import { type Sweeper, sweeperFor } from './bit-parallel-bfs.js';

/** A flood looks at its targets after settling this many nodes. */
const STRIDE = 256;

/** Reversing a cost subtracts one cell's cost and adds another's. Beyond this ratio, that would lose digits. */
const MAX_HEIGHT_RATIO = 1000;

/** About what one search between two cells costs, in nodes of a flood. Infinity where it is no better than a flood. */
export function pairWork(movement: Movement): number {
  if (movement.index?.instant) return 200;
  return movement.uniform && movement.regular ? 1000 + movement.size / 16 : Infinity;
}

/**
 * Whether, among these nodes, the way back costs what the way there does but for the cells at its ends:
 * cost(b, a) = cost(a, b) + enterCost(a) - enterCost(b). On uneven costs that takes steps that are all of one length.
 */
export function isReversible(movement: Movement, nodes: readonly number[]): boolean {
  if (!movement.reversible) return false;
  if (movement.uniform) return true;
  if (movement.map.portals.from.size > 0 || (movement.rules.moves === 8 && movement.rules.diagonalCost !== 1))
    return false;
  let [least, most] = [Infinity, 0];
  for (const node of nodes) {
    least = Math.min(least, movement.enterCost(node));
    most = Math.max(most, movement.enterCost(node));
  }
  return most <= least * MAX_HEIGHT_RATIO;
}

/** The `heights` of the costs between sites on these nodes, if their ways are reversible. The end's does not matter. */
export function heightsOf(movement: Movement, nodes: readonly number[]): Float64Array | null {
  if (!isReversible(movement, nodes.slice(1, -1))) return null;
  const base = movement.enterCost(nodes[nodes.length > 2 ? 1 : 0]);
  return Float64Array.from(nodes, (node, site) => (site % (nodes.length - 1) ? movement.enterCost(node) - base : 0));
}

/** The costs from one node to several, or 'backward' from several to one. The unit may stand on all of them. */
export function* measure(
  movement: Movement,
  source: number,
  targets: readonly number[],
  direction: 'forward' | 'backward',
  sweeper: Sweeper | null = null,
): Task<number[]> {
  const swept = sweeper?.pays ? yield* sweeper.measure(source, targets) : null;
  if (swept) return swept;
  const each = pairWork(movement);
  if (targets.length * each < movement.size) {
    const costs: number[] = [];
    for (const target of targets) {
      costs.push(
        direction === 'forward' ? costBetween(movement, source, target) : costBetween(movement, target, source),
      );
      yield each;
    }
    return costs;
  }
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

/** The costs between some nodes, row by row. */
export interface Table {
  readonly nodes: readonly number[];
  readonly matrix: Float64Array;
}

/** For each node, every place where a table lists it. */
function placesOf(tables: readonly Table[]): Map<number, [Table, number][]> {
  const places = new Map<number, [Table, number][]>();
  for (const table of tables) {
    table.nodes.forEach((node, row) => {
      if (!places.has(node)) places.set(node, []);
      places.get(node)?.push([table, row]);
    });
  }
  return places;
}

/**
 * Fills tables with one search from each node, however many of them list it. Where ways are reversible, a search
 * looks only for the nodes that follow in reading order. Rows and columns of nodes in walls are left as they are.
 */
export function* fillTables(
  movement: Movement,
  tables: readonly Table[],
  onProgress?: (share: number) => void,
): Task<void> {
  const places = placesOf(tables);
  const sources = [...places.keys()].filter((node) => movement.stand[node]).sort((a, b) => a - b);
  const reversible = isReversible(movement, sources);
  const sweeper = sweeperFor(movement, sources);
  for (const [done, source] of sources.entries()) {
    const rows = places.get(source) ?? [];
    const slots = new Map<number, number>();
    for (const { nodes } of new Set(rows.map(([table]) => table))) {
      for (const node of nodes) {
        if (movement.stand[node] && (reversible ? node > source : node !== source) && !slots.has(node)) {
          slots.set(node, slots.size);
        }
      }
    }
    const costs = yield* measure(movement, source, [...slots.keys()], 'forward', sweeper);
    for (const [{ nodes, matrix }, row] of rows) {
      nodes.forEach((node, column) => {
        const slot = slots.get(node);
        if (node === source) matrix[row * nodes.length + column] = 0;
        if (slot === undefined) return;
        matrix[row * nodes.length + column] = costs[slot];
        if (!reversible) return;
        matrix[column * nodes.length + row] = costs[slot] + (movement.enterCost(source) - movement.enterCost(node));
      });
    }
    onProgress?.((done + 1) / sources.length);
  }
}

/** The sites of one list of stops on the map. Each field is by site. */
export interface Sites {
  readonly nodes: readonly number[];
  /** A number that the sites of one stop share. */
  readonly stops: readonly number[];
  readonly fromStart: Float64Array;
  readonly toEnd: Float64Array;
  readonly heights: Float64Array | null;
}
