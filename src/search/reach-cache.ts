import { IntList } from '../core/arrays.js';
import type { Movement } from '../movement/movement.js';
import { Moves } from '../movement/moves.js';

const LAST_LABEL = 0xffff;

/**
 * Remembers where searches failed, so that asking again costs O(1).
 *
 * After a failure, all that the start can reach gets a new label. No path leaves that set, and new walls cannot change
 * that; an edit that opens a path forgets every label. A later set may take cells from an earlier one,
 * which is then *broken*: its paths may lead into later sets, though never into earlier ones or unlabelled cells.
 */
export class ReachCache {
  /** The view that the labels hold for. */
  private movement: Movement;
  private readonly moves: Moves = new Moves();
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

  /** True only if there is no path. Right after labelling from `from`, it is true whenever there is none. */
  separates(movement: Movement, from: number, to: number): boolean {
    const own = this.labelOf[from];
    const other = this.labelOf[to];
    if (own === other || own <= this.forgotten || !this.holdsFor(movement)) return false;
    return other < own || !this.broken.has(own);
  }

  forget(): void {
    this.forgotten = this.newest;
    this.broken.clear();
  }

  private holdsFor(movement: Movement): boolean {
    return this.movement === movement && this.openedAt === movement.map.log.openedAt;
  }

  start(movement: Movement, from: number): void {
    if (this.newest === LAST_LABEL) {
      this.labelOf.fill(0);
      this.newest = 0;
    }
    if (this.newest === 0 || !this.holdsFor(movement)) this.forget();
    this.movement = movement;
    this.openedAt = movement.map.log.openedAt;
    this.newest++;
    this.wave.length = this.nextWave.length = 0;
    this.reach(from);
  }

  /** Labels about `work` more cells, and returns true when all are. */
  run(work: number): boolean {
    const { movement, moves } = this;
    for (let done = 0; done < work; done++) {
      if (this.wave.length === 0) [this.wave, this.nextWave] = [this.nextWave, this.wave];
      if (this.wave.length === 0) return true;
      const node = this.wave.items[--this.wave.length];
      for (let i = 0, count = movement.expand(node, moves); i < count; i++) this.reach(moves.nodes[i]);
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
