import { IntList } from '../../core/arrays.js';
import type { Movement } from '../../movement/movement.js';
import { forCellsNeeded } from '../../movement/wall-effects.js';

/**
 * The cells that a path depends on, in the order in which it meets them: any set of walls that breaks the path holds
 * one of them.
 */
export class CandidateCells extends IntList {
  private readonly listed: Uint8Array;

  constructor(size: number) {
    super();
    this.listed = new Uint8Array(size);
  }

  clear(): void {
    while (this.length > 0) this.listed[this.items[--this.length]] = 0;
  }

  /** Lists a cell, and returns false if it is listed already. */
  add(cell: number): boolean {
    if (this.listed[cell]) return false;
    this.listed[cell] = 1;
    this.push(cell);
    return true;
  }

  /** Starts again with the blockable cells that `path` depends on. */
  collect(movement: Movement, path: IntList, blockable: Uint8Array): void {
    this.clear();
    forCellsNeeded(movement, path, (cell) => blockable[cell] && this.add(cell));
  }
}
