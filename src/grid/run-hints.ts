import type { BitRows } from './bit-rows.js';
import type { Graph } from './graph.js';

/** Bits of a line: its hints are out of date; a goal lies on it. Either means that runs along it must be scanned. */
const STALE = 1;
export const HAS_GOAL = 2;

/**
 * A hint vouches only for a run that its scan would have followed to the wall, so that a search does exactly the same
 * with hints as without, and the same query always gives the same path. Hence two sets, for two reaches of a scan.
 */
export const SHORT_RUN = 48;
export const LONG_RUN = 256;

/**
 * Which runs are not worth scanning. Most runs end at a wall, and one byte a cell says so without touching bit rows.
 *
 * An edit can change the hints along a whole row and column, so it only marks those lines stale, in O(1). Searches
 * pay for the repair out of the work that they do, a line at a time. A new grid starts with every line stale.
 */
export class RunHints {
  /** By node: bit d is clear if a wall ends the run in direction d within SHORT_RUN; bit d + 4, within LONG_RUN. */
  readonly cells: Uint8Array;
  /** One entry for each row, then one for each column. */
  readonly lines: Uint8Array;
  private readonly graph: Graph;
  private readonly rows: BitRows;
  private readonly stale: number[] = [];
  private credit = 0;

  constructor(graph: Graph, rows: BitRows) {
    this.graph = graph;
    this.rows = rows;
    this.cells = new Uint8Array(graph.size);
    this.lines = new Uint8Array(graph.height + graph.width);
  }

  invalidate(left: number, top: number, right: number, bottom: number): void {
    const { height } = this.graph;
    for (let y = top; y <= bottom; y++) this.markStale(y);
    for (let x = left; x <= right; x++) this.markStale(height + x);
  }

  /** Repairs stale lines, two cells for each unit of `work` that a search has done. No goal may be marked. */
  repair(work: number): void {
    const { stale, graph } = this;
    this.credit = stale.length > 0 ? this.credit + 2 * work : 0;
    while (stale.length > 0 && this.credit >= Math.max(graph.width, graph.height)) {
      const line = stale.pop() as number;
      this.lines[line] = 0;
      if (line < graph.height) {
        this.trace(0, graph.width - 1, line, graph.width);
        this.trace(2, 0, line, graph.width);
      } else {
        this.trace(1, line - graph.height, graph.height - 1, graph.height);
        this.trace(3, line - graph.height, 0, graph.height);
      }
    }
  }

  private markStale(line: number): void {
    if (this.lines[line] & STALE) return;
    this.lines[line] |= STALE;
    this.stale.push(line);
  }

  /** Sets the hints for direction `d` on `count` cells, from the far end (x, y) of their line backwards. */
  private trace(d: number, x: number, y: number, count: number): void {
    const { cells, graph } = this;
    const { words } = this.rows;
    const offset = graph.offsets[d];
    const end = this.rows.position(d, x, y);
    let node = (y + 1) * graph.stride + x + 1;
    for (let position = end, toWall = 0; position > end - count; position--, node -= offset) {
      const worth = ++toWall > LONG_RUN ? 17 : toWall > SHORT_RUN ? 1 : 0;
      cells[node] = (cells[node] & ~(17 << d)) | (worth << d);
      const word = (position >> 5) << 1;
      if ((words[word] >> position) & 1) toWall = (words[word + 1] >> position) & 1 ? LONG_RUN : 0;
    }
    this.credit -= count >> 1;
  }
}
