import type { Cell } from 'gridroute';
import { sameCell } from '../scene/scene.js';
import type { Store } from '../scene/store.js';
import type { Gesture } from './gestures.js';

/** A gesture in progress. All its edits form one undo step. */
export class Stroke {
  private readonly store: Store;
  private readonly gesture: Gesture;
  private cell: Cell;
  private moved = false;

  constructor(store: Store, gesture: Gesture, cell: Cell) {
    this.store = store;
    this.gesture = gesture;
    this.cell = cell;
    store.begin(gesture.press(store.scene));
  }

  /** False once it has ended, or an undo or a new scene has cut it short. */
  get live(): boolean {
    return this.store.drafting;
  }

  moveTo(cell: Cell): void {
    if (!this.live || sameCell(cell, this.cell)) return;
    this.store.draft(this.gesture.move(this.store.scene, this.cell, cell));
    this.cell = cell;
    this.moved = true;
  }

  /** Moves on from the last cell, across a seam if there is one. */
  moveBy({ x, y }: Cell): void {
    this.moveTo({ x: this.cell.x + x, y: this.cell.y + y });
  }

  end(): void {
    if (!this.live) return;
    const { scene } = this.store;
    this.store.commit(this.moved ? scene : this.gesture.tap?.(scene));
  }

  abandon(): void {
    this.store.revert();
  }
}
