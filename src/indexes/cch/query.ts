import { IntList } from '../../core/arrays.js';
import { widestTie } from '../../core/tolerance.js';
import type { Movement } from '../../movement/movement.js';
import { BLOCK, columnStart, commonAncestor, type FrontTables, NODES, OWNED, WIDTH } from './fronts.js';
import { MonotonePath } from './monotone-path.js';
import { NOISE } from './repair.js';
import { Triangles } from './triangles.js';
import { UpwardSearch } from './upward-search.js';

/** In a path that costs this many times the cheapest cell, a loop of cheap steps may vanish from the sum. */
const VANISHING_RATIO = 1e8;

/** The elimination tree query: an upward search from each end, which meet in the fronts above both. */
export class CchQuery {
  /** The cost that `measure` found. It starts at 0.5 to keep V8's double representation (see OpenList). */
  best = 0.5;
  readonly forward: UpwardSearch;
  readonly backward: UpwardSearch;
  private readonly tables: FrontTables;
  private readonly movement: Movement;
  private readonly triangles: Triangles;
  private readonly monotone: MonotonePath;
  /** Where the cheapest path peaks: the level in each search, and the column. */
  private forwardLevel = 0;
  private backwardLevel = 0;
  private peak = 0;
  /** The arcs that are yet to be unpacked, the next one last: front, from and to of each. */
  private readonly arcs: IntList = new IntList();

  constructor(tables: FrontTables, movement: Movement) {
    this.tables = tables;
    this.movement = movement;
    this.forward = new UpwardSearch(tables, false);
    this.backward = new UpwardSearch(tables, true);
    this.triangles = new Triangles(tables, movement);
    this.monotone = new MonotonePath(movement);
  }

  /** Sets `best` to the cost of the cheapest path, or to `bound` if none costs less. */
  measure(from: number, to: number, bound: number): void {
    const { forward, backward } = this;
    const { records, frontOf } = this.tables;
    this.best = from === to ? 0 : bound;
    if (from === to || frontOf[from] === 0 || frontOf[to] === 0) return;
    const common = commonAncestor(records, frontOf[from], frontOf[to]);
    if (common === 0) return;
    forward.start(from);
    backward.start(to);
    forward.limit = backward.limit = bound;
    for (; forward.front !== common; forward.ascend()) forward.relax();
    for (; backward.front !== common; backward.ascend()) backward.relax();
    while (this.meet()) {
      forward.relax();
      this.meet();
      backward.relax();
      if (!this.meet() || !forward.ascend()) return;
      backward.ascend();
    }
  }

  /**
   * Joins the labels of the current front, and tightens the limits: whatever path is left must still add at least the
   * other side's least label. False if no such path can be cheaper.
   */
  private meet(): boolean {
    const { forward, backward } = this;
    const there = forward.labels;
    const back = backward.labels;
    const width = this.tables.records[forward.front + WIDTH];
    let { best } = this;
    let peak = -1;
    let leastThere = Infinity;
    let leastBack = Infinity;
    for (let column = 0, i = forward.first, j = backward.first; column < width; column++, i++, j++) {
      if (there[i] < leastThere) leastThere = there[i];
      if (back[j] < leastBack) leastBack = back[j];
      if (there[i] + back[j] >= best) continue;
      best = there[i] + back[j];
      peak = column;
    }
    if (peak >= 0) {
      this.best = best;
      this.peak = peak;
      this.forwardLevel = forward.levels.length - 2;
      this.backwardLevel = backward.levels.length - 2;
    }
    forward.limit = best - leastBack;
    backward.limit = best - leastThere;
    return leastThere + leastBack < best;
  }

  /** Writes the path that `measure` found, in the encoding of `LookupIndex.route`. */
  writePath(from: number, to: number, path: IntList): void {
    const { arcs } = this;
    path.push(from);
    if (from === to) return;
    arcs.length = 0;
    this.backward.trace(this.backwardLevel, this.peak, arcs);
    reverseTriples(arcs);
    this.forward.trace(this.forwardLevel, this.peak, arcs);
    const hopsTwice = this.unpack(path);
    // Portals may be free, so a run of hops may close a loop too.
    if (hopsTwice || this.best > VANISHING_RATIO * this.movement.minCost) removeLoops(path);
    if (this.movement.topology.flat && !this.movement.hasPortals) keepTurns(path);
  }

  /** Replaces each arc by its triangle until only moves are left. Returns whether one hop follows another. */
  private unpack(path: IntList): boolean {
    const { arcs, triangles, monotone } = this;
    const { records, lists, weights } = this.tables;
    const tie = widestTie(this.movement.minCost);
    let hopsTwice = false;
    while (arcs.length > 0) {
      const to = arcs.items[--arcs.length];
      const from = arcs.items[--arcs.length];
      const front = arcs.items[--arcs.length];
      const owned = records[front + OWNED];
      const at =
        from < to
          ? columnStart(to, owned) + from
          : columnStart(records[front + WIDTH], owned) + columnStart(from, owned) + to;
      const weight = weights[records[front + BLOCK] + at];
      const node = lists[records[front + NODES] + to];
      const last = path.items[path.length - 1];
      triangles.enough = monotone.enough = weight + Math.min(weight * NOISE, tie);
      if (monotone.append(last < 0 ? ~last : last, node, path)) continue;
      triangles.search(front, from, to);
      if (triangles.front === 0) {
        if (triangles.isHop && last < 0) hopsTwice = true;
        path.push(triangles.isHop ? ~node : node);
        continue;
      }
      arcs.push(triangles.front);
      arcs.push(triangles.row);
      arcs.push(triangles.to);
      arcs.push(triangles.front);
      arcs.push(triangles.from);
      arcs.push(triangles.row);
    }
    return hopsTwice;
  }
}

function reverseTriples({ items, length }: IntList): void {
  for (let i = 0, j = length - 3; i < j; i += 3, j -= 3) {
    for (let k = 0; k < 3; k++) {
      const item = items[i + k];
      items[i + k] = items[j + k];
      items[j + k] = item;
    }
  }
}

/** Drops the cells within each straight run of a path without hops, and does so without a branch. */
function keepTurns(path: IntList): void {
  const { items, length } = path;
  let last = 0;
  for (let i = 1, before = items[0], heading = 0; i < length; i++) {
    const node = items[i];
    const step = (node - before) | 0;
    last = (last + (((step - heading) | (heading - step)) >>> 31)) | 0;
    items[last] = node;
    heading = step;
    before = node;
  }
  path.length = last + 1;
}

function removeLoops(path: IntList): void {
  const { items, length } = path;
  const nodeAt = (i: number): number => (items[i] < 0 ? ~items[i] : items[i]);
  const lastVisit = new Map<number, number>();
  for (let i = 0; i < length; i++) lastVisit.set(nodeAt(i), i);
  path.length = 0;
  for (let i = 0; i < length; i = (lastVisit.get(nodeAt(i)) as number) + 1) path.push(items[i]);
}
