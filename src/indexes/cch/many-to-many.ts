import type { ManyToMany } from '../../movement/path-index.js';
import { SUMS_PER_UNIT } from './customize.js';
import { type FrontTables, OWNED } from './fronts.js';
import { UpwardSearch } from './upward-search.js';

/** The most labels that are kept, at 8 bytes each. */
const MAX_KEPT = 1.6e7;

/** The result of a whole upward search. */
interface Label {
  /** The fronts from the root down, and for each where its rows end in `costs`. */
  fronts: number[];
  ends: number[];
  costs: Float64Array;
}

/**
 * Costs among many cells, with one upward search from each and one to each (Knopp and others, "Computing Many-to-Many
 * Shortest Paths Using Highway Hierarchies", 2007). Rows are kept from the root down, so the rows that two cells share
 * come first in both, and no buckets are needed.
 */
export class CchManyToMany implements ManyToMany {
  work = 0;
  private readonly tables: FrontTables;
  /** Forward, then backward. */
  private readonly searches: UpwardSearch[];
  private readonly labels: Map<number, Label>[] = [new Map(), new Map()];
  private kept = 0;

  constructor(tables: FrontTables) {
    this.tables = tables;
    this.searches = [new UpwardSearch(tables, false), new UpwardSearch(tables, true)];
  }

  cost(from: number, to: number): number {
    const { frontOf } = this.tables;
    if (from === to) return 0;
    if (frontOf[from] === 0 || frontOf[to] === 0) return Infinity;
    const there = this.labelOf(from, 0);
    const back = this.labelOf(to, 1);
    let shared = 0;
    for (let i = 0; i < there.fronts.length && i < back.fronts.length && there.fronts[i] === back.fronts[i]; i++) {
      shared = there.ends[i];
    }
    this.work += 1 + ((shared / SUMS_PER_UNIT) | 0);
    return leastSum(there.costs, back.costs, shared);
  }

  private labelOf(node: number, side: number): Label {
    const known = this.labels[side].get(node);
    if (known) return known;
    const { records } = this.tables;
    const search = this.searches[side];
    search.climb(node);
    this.work += 50 + Math.floor(search.work / SUMS_PER_UNIT);
    const { items, length } = search.levels;
    const fronts: number[] = [];
    const ends: number[] = [];
    let end = 0;
    for (let level = length - 2; level >= 0; level -= 2) {
      end += records[items[level] + OWNED];
      fronts.push(items[level]);
      ends.push(end);
    }
    const costs = new Float64Array(end);
    for (let level = 0; level < length; level += 2) {
      for (let row = records[items[level] + OWNED]; row-- > 0; ) costs[--end] = search.labels[items[level + 1] + row];
    }
    const label = { fronts, ends, costs };
    this.kept += costs.length;
    if (this.kept <= MAX_KEPT) this.labels[side].set(node, label);
    return label;
  }
}

function leastSum(one: Float64Array, other: Float64Array, length: number): number {
  let least = Infinity;
  for (let i = 0; i < length; i++) if (one[i] + other[i] < least) least = one[i] + other[i];
  return least;
}
