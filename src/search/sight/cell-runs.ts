import { doubled } from '../../core/arrays.js';
import type { Cell } from '../../topology/cell.js';

/** A run is its first cell's x and y, its step in each, and its length. */
const FIELDS = 5;

/** Lists for later calls. There may be several, since a callback may start a call within a call. */
const spares: CellRuns[] = [];
const LARGEST_SPARE = 1 << 17;

/** A list of cells, kept as straight runs until its length is known, so that the array of cells never has to grow. */
export class CellRuns {
  private runs: Int32Array = new Int32Array(64 * FIELDS);
  private end = 0;
  private cellCount = 0;

  /** An empty list. */
  static take(): CellRuns {
    return spares.pop() ?? new CellRuns();
  }

  add(x: number, y: number, dx: number, dy: number, length: number): void {
    const at = this.end;
    if (at === this.runs.length) this.runs = doubled(this.runs);
    const { runs } = this;
    runs[at] = x;
    runs[at + 1] = y;
    runs[at + 2] = dx;
    runs[at + 3] = dy;
    runs[at + 4] = length;
    this.end = at + FIELDS;
    this.cellCount += length;
  }

  /** Returns the cells, and gives the list back. */
  finish(): Cell[] {
    const { runs, end } = this;
    const cells = new Array<Cell>(this.cellCount);
    for (let at = 0, count = 0; at < end; at += FIELDS) {
      const dx = runs[at + 2];
      const dy = runs[at + 3];
      for (let x = runs[at], y = runs[at + 1], last = count + runs[at + 4]; count < last; x += dx, y += dy) {
        cells[count++] = { x, y };
      }
    }
    this.end = this.cellCount = 0;
    if (runs.length <= LARGEST_SPARE) spares.push(this);
    return cells;
  }
}
