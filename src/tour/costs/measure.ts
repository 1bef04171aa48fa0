import type { Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { potential } from '../../movement/movement.js';
import { isReversible } from '../../movement/symmetry.js';

/** Reversing a cost adds a difference of potentials. Beyond this many times the cheapest cell, it would lose digits. */
const MAX_POTENTIAL_SPREAD = 1000;

export type Direction = 'forward' | 'backward';

/** Finds the costs from one node to several, or 'backward' from several to one. The unit may stand on all of them. */
export type Measure = (source: number, targets: readonly number[], direction: Direction) => Task<number[]>;

/** Whether {@link reverseCost} holds between any two of these nodes. */
export function canReverse(movement: Movement, nodes: readonly number[]): boolean {
  if (!isReversible(movement)) return false;
  let [least, most] = [Infinity, -Infinity];
  for (const node of nodes) {
    least = Math.min(least, potential(movement, node));
    most = Math.max(most, potential(movement, node));
  }
  return most - least <= MAX_POTENTIAL_SPREAD * movement.minCost;
}

/** The cost from `to` back to `from`, given the cost from `from` to `to`. */
export function reverseCost(movement: Movement, from: number, to: number, cost: number): number {
  return cost + (potential(movement, from) - potential(movement, to));
}

/** `Costs.potentials` for sites on these nodes, if costs can be reversed. The start and the end get 0. */
export function potentialsOf(movement: Movement, nodes: readonly number[]): Float64Array | null {
  if (!canReverse(movement, nodes.slice(1, -1))) return null;
  const base = potential(movement, nodes[nodes.length > 2 ? 1 : 0]);
  return Float64Array.from(nodes, (node, site) => (site % (nodes.length - 1) ? potential(movement, node) - base : 0));
}

/** The costs between some nodes, row by row. */
export interface Table {
  readonly nodes: readonly number[];
  readonly matrix: Float64Array;
  /** Set once every cost is in the matrix. */
  filled?: boolean;
}

/**
 * Fills tables in their order, with one search from each node, however many of them list it. Where costs can be
 * reversed, a search leaves out the nodes that have had their own. Rows and columns of nodes in walls stay as they are.
 */
export function* fillTables(
  movement: Movement,
  tables: readonly Table[],
  measure: Measure,
  onProgress?: (share: number) => void,
): Task<void> {
  // By node that has yet to be searched from: each table that lists it, and its row there.
  const pending = new Map<number, [Table, number][]>();
  for (const table of tables) {
    table.nodes.forEach((node, row) => {
      if (movement.stand[node] && !pending.get(node)?.push([table, row])) pending.set(node, [[table, row]]);
    });
    yield 8 * table.nodes.length;
  }
  const sources = [...pending.keys()];
  const reversible = canReverse(movement, sources);
  for (const table of tables) {
    // In reading order, the nodes that are left lie ever closer together, so a search ends sooner.
    for (const source of [...table.nodes].sort((a, b) => a - b)) {
      const rows = pending.get(source);
      if (!rows) continue;
      pending.delete(source);
      const slots = new Map<number, number>();
      for (const { nodes } of new Set(rows.map(([listing]) => listing))) {
        for (const node of nodes) {
          const wanted = reversible ? pending.has(node) : movement.stand[node] && node !== source;
          if (wanted && !slots.has(node)) slots.set(node, slots.size);
        }
      }
      const costs = yield* measure(source, [...slots.keys()], 'forward');
      for (const [{ nodes, matrix }, row] of rows) {
        nodes.forEach((node, column) => {
          const slot = slots.get(node);
          if (node === source) matrix[row * nodes.length + column] = 0;
          if (slot === undefined) return;
          matrix[row * nodes.length + column] = costs[slot];
          if (reversible) matrix[column * nodes.length + row] = reverseCost(movement, source, node, costs[slot]);
        });
      }
      onProgress?.(1 - pending.size / sources.length);
      yield 32 * rows.length;
    }
    table.filled = true;
  }
}

/** The sites of one list of stops on the map. Each field is by site. */
export interface Sites {
  readonly nodes: readonly number[];
  /** The index of the site's stop in the list: -1 for the start, and no entry for the end. */
  readonly stops: readonly number[];
  readonly fromStart: Float64Array;
  readonly toEnd: Float64Array;
}
