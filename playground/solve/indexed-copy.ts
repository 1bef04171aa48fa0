// A prepared copy of the worker's grid. It answers while it is up to date, and catches up while the user pauses.
//
// Repairing the index after a few cells is quicker than one search, but after a sweep of a wide brush it is slower.
// So the plain grid answers during such a stroke, and no edit ever waits for the index.
import { type Cell, findPath, type Grid, type Job, type PathQuery, prepareJob, withRules } from 'gridroute';
import type { MapUpdate } from './mirror.js';

export type IndexState = 'building' | 'repairing' | 'ready';

/** An edit of up to this many cells is repaired by the query that follows it. */
const FEW_CELLS = 4;

/** Between two looks at the worker's messages: the work of building, and the cells that are repaired. */
const BUILD_WORK = 20_000;
const REPAIRED_CELLS = 32;

export class IndexedCopy {
  readonly source: Grid;
  private readonly grid: Grid;
  private readonly job: Job<void>;
  /** The cells whose cost differs from the source's, by y × width + x. */
  private readonly stale = new Map<number, Cell>();

  constructor(source: Grid) {
    this.source = source;
    this.grid = withRules(source);
    this.job = prepareJob(this.grid, { changing: true });
  }

  get state(): IndexState {
    if (!this.job.done) return 'building';
    return this.stale.size > FEW_CELLS ? 'repairing' : 'ready';
  }

  /** Notes what an update of the source has changed. */
  follow(update: MapUpdate): void {
    for (const [y, costs] of 'rows' in update ? update.rows : []) {
      costs.forEach((cost, x) => {
        const key = y * costs.length + x;
        if (this.grid.costAt({ x, y }) === cost) this.stale.delete(key);
        else this.stale.set(key, { x, y });
      });
    }
  }

  /** The grid that answers sooner. Both give the same costs. */
  quickest(): Grid {
    if (this.state !== 'ready') return this.source;
    this.copyCells(FEW_CELLS);
    return this.grid;
  }

  /** Builds or repairs the index in short turns. It may be dropped after any of them, and begun again later. */
  *catchUp(query: PathQuery): Generator<undefined> {
    while (!this.job.step(BUILD_WORK)) yield;
    while (this.stale.size > 0) {
      this.copyCells(REPAIRED_CELLS);
      // It is the next query that repairs the index.
      findPath(this.grid, query, { detail: 'cost' });
      yield;
    }
  }

  private copyCells(most: number): void {
    let left = most;
    for (const [key, cell] of this.stale) {
      if (left-- === 0) return;
      this.grid.setCost(cell, this.source.costAt(cell));
      this.stale.delete(key);
    }
  }
}
