import { IntList } from '../core/arrays.js';
import type { Movement } from '../movement/movement.js';

const LAST_LABEL = 0xffff;

/**
 * Remembers where searches failed, so that asking again costs O(1).
 *
 * After a failure, all that the start can reach gets a new label. No way leaves that set, and new walls cannot change
 * that; an edit that opens a way forgets every label. A later set may take cells from an earlier one,
 * which is then *broken*: its ways may lead into later sets, though never into earlier ones or unlabelled cells.
 */
export class ReachCache {
  private readonly movement: Movement;
  private readonly labelOf: Uint16Array;
  private readonly broken: Set<number> = new Set();
  private newest = 0;
  /** Labels up to this one are forgotten. */
  private forgotten = 0;
  private openedAt = 0;
  private wave: IntList = new IntList();
  private nextWave: IntList = new IntList();

  constructor(movement: Movement) {
    this.movement = movement;
    this.labelOf = new Uint16Array(movement.size);
  }

  /** True only if there is no way. Right after labelling from `from`, it is true whenever there is none. */
  separates(from: number, to: number): boolean {
    const own = this.labelOf[from];
    const other = this.labelOf[to];
    if (own === other || own <= this.forgotten || this.openedAt !== this.movement.openedAt) return false;
    return other < own || !this.broken.has(own);
  }

  forget(): void {
    this.forgotten = this.newest;
    this.broken.clear();
  }

  start(from: number): void {
    if (this.newest === LAST_LABEL) {
      this.labelOf.fill(0);
      this.newest = 0;
    }
    if (this.newest === 0 || this.openedAt !== this.movement.openedAt) this.forget();
    this.openedAt = this.movement.openedAt;
    this.newest++;
    this.wave.length = this.nextWave.length = 0;
    this.reach(from);
  }

  /** Labels about `work` more cells, and returns true when all are. */
  run(work: number): boolean {
    const { exits, offsets, stand, portalsFrom } = this.movement;
    for (let done = 0; done < work; done++) {
      if (this.wave.length === 0) [this.wave, this.nextWave] = [this.nextWave, this.wave];
      if (this.wave.length === 0) return true;
      const node = this.wave.items[--this.wave.length];
      for (let steps = exits[node]; steps !== 0; steps &= steps - 1)
        this.reach(node + offsets[31 - Math.clz32(steps & -steps)]);
      if (portalsFrom.size === 0) continue;
      for (const { to } of portalsFrom.get(node) ?? []) if (stand[to]) this.reach(to);
    }
    return false;
  }

  private reach(node: number): void {
    const before = this.labelOf[node];
    if (before === this.newest) return;
    if (before > this.forgotten) this.broken.add(before);
    this.labelOf[node] = this.newest;
    this.nextWave.push(node);
  }
}
