import { IntList } from '../../core/arrays.js';
import type { Movement } from '../../movement/movement.js';
import { sidesMatter } from '../cheapest-path.js';

/**
 * The cells that a path depends on, in the order in which it meets them: any set of walls that breaks the path holds
 * one of them. They are the cells under the unit, and those that it needs beside its diagonal steps.
 */
export class Suspects extends IntList {
  private readonly movement: Movement;
  private readonly listed: Uint8Array;

  constructor(movement: Movement) {
    super();
    this.movement = movement;
    this.listed = new Uint8Array(movement.size);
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
  collect(path: IntList, blockable: Uint8Array): void {
    const { stand, offsets, rules } = this.movement;
    const sides = sidesMatter(this.movement);
    this.clear();
    for (let i = 0; i < path.length; i++) {
      const node = path.items[i];
      this.addUnder(node, blockable);
      if (!sides || i + 1 === path.length) continue;
      for (let d = 4; d < 8; d++) {
        if (node + offsets[d] !== path.items[i + 1]) continue;
        const one = node + offsets[d & 3];
        const other = node + offsets[(d + 1) & 3];
        if (stand[one]) this.addUnder(one, blockable);
        // Where one wall may be passed, the step lasts as long as either side does.
        if (stand[other] && (rules.cornerCutting === 'never' || !stand[one])) this.addUnder(other, blockable);
      }
    }
  }

  private addUnder(position: number, blockable: Uint8Array): void {
    for (const { dy, left, right } of this.movement.shape) {
      const row = position + dy * this.movement.stride;
      for (let cell = row + left; cell <= row + right; cell++) if (blockable[cell]) this.add(cell);
    }
  }
}
