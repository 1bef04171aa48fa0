import { IntList } from '../core/arrays.js';
import type { Task } from '../core/job.js';
import type { Movement } from '../movement/movement.js';
import { Moves } from '../movement/moves.js';

/** A label takes one byte, because each view of a map may have a cache. */
const LAST_LABEL = 255;

/**
 * Remembers where the searches of one view failed, so that asking again costs O(1).
 *
 * After a failure, all that the start can reach gets a new label. No move leaves that set, and new walls cannot change
 * that. A later set may take cells from an earlier one, which is then *broken*: its moves may lead into later sets,
 * though never into earlier ones or unlabelled cells.
 *
 * Where an edit, or the end of a trial wall, has opened a move out of a set, `catchUp` lets the set grow through it.
 * Sets may grow by as many cells as failures have labelled; past that, all labels are forgotten.
 */
export class ReachCache {
  private readonly movement: Movement;
  private readonly moves: Moves = new Moves();
  private readonly labelOf: Uint8Array;
  private readonly broken: Set<number> = new Set();
  private newest = 0;
  /** The version of the map, and the trial walls, that the labels hold for. */
  private version = 0;
  private avoided: readonly number[] = [];
  /** How many more cells `catchUp` may label. */
  private credit = 0;
  private wave: IntList = new IntList();
  private nextWave: IntList = new IntList();

  constructor(movement: Movement) {
    this.movement = movement;
    this.labelOf = new Uint8Array(movement.size);
  }

  /** After `catchUp`, true only if there is no path. Right after `label` from `from`, true whenever there is none. */
  separates(from: number, to: number): boolean {
    const own = this.labelOf[from];
    const other = this.labelOf[to];
    return own !== other && own > 0 && (other < own || !this.broken.has(own));
  }

  /** Makes the labels hold for the view as it now is, with the nodes of `avoid` shut. The time grows with the changes. */
  *catchUp(avoid: readonly number[], slice: number): Task<void> {
    const { movement, labelOf } = this;
    const { log } = movement.map;
    const edits = log.openedAt > this.version ? log.since(this.version) : [];
    for (const edit of edits?.concat(this.avoided) ?? []) {
      movement.forEachAffected(edit, (node) => labelOf[node] && this.nextWave.push(node));
    }
    while (!this.spread(slice, -1)) yield slice;
    if (!edits || this.credit < 0) this.forget();
    this.version = log.version;
    this.avoided = avoid;
  }

  /** Gives a new label to all that a node can reach. Call `catchUp` first. */
  *label(from: number, slice: number): Task<void> {
    if (this.newest === LAST_LABEL) this.forget();
    this.reach(from, ++this.newest, 1);
    while (!this.spread(slice, 1)) yield slice;
  }

  private forget(): void {
    this.labelOf.fill(0);
    this.newest = this.credit = this.wave.length = this.nextWave.length = 0;
    this.broken.clear();
  }

  /** Passes on the labels of about `work` cells, earning `gain` for each new one. True when done, or out of credit. */
  private spread(work: number, gain: number): boolean {
    const { movement, moves, labelOf } = this;
    for (let done = 0; done < work; done++) {
      if (this.wave.length === 0) [this.wave, this.nextWave] = [this.nextWave, this.wave];
      if (this.wave.length === 0 || this.credit < 0) return true;
      const node = this.wave.items[--this.wave.length];
      const label = labelOf[node];
      for (let i = 0, count = movement.expand(node, moves); i < count; i++) this.reach(moves.nodes[i], label, gain);
    }
    return false;
  }

  private reach(node: number, label: number, gain: number): void {
    const before = this.labelOf[node];
    if (before === label) return;
    this.broken.add(Math.min(before, label));
    if (before > label) return;
    this.labelOf[node] = label;
    this.credit += gain;
    this.nextWave.push(node);
  }
}
