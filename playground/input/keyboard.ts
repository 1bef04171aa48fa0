// Editing by keys while the canvas has the focus: a cursor stands in for the pointer.
import type { Cell } from 'gridroute';
import type { App } from '../app.js';
import { foldCell, seamsOf } from '../scene/geometry.js';
import { movePiece, pieceAt, piecesOf } from '../scene/pieces.js';
import { sameCell } from '../scene/scene.js';
import { clampCell } from '../scene/terrain.js';
import { eraseCells, type Gesture, gestureFor } from './gestures.js';
import { Stroke } from './stroke.js';

const ARROWS: Partial<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** How many cells an arrow moves the cursor with Control held. */
const LEAP = 10;

class Keyboard {
  private readonly app: App;
  private stroke?: Stroke;

  constructor(app: App) {
    this.app = app;
  }

  /** Acts on a key, and says whether it was one of ours. */
  press({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const arrow = ARROWS[key];
    const { cell } = this;
    if (altKey) return false;
    if (arrow) {
      const stride = ctrlKey || metaKey ? LEAP : 1;
      if (shiftKey && !this.stroke?.live) this.begin();
      this.step({ x: arrow.x * stride, y: arrow.y * stride });
      return true;
    }
    return !ctrlKey && !metaKey && this.command(key.toLowerCase(), cell);
  }

  release(): void {
    this.stroke?.end();
    this.stroke = undefined;
  }

  /** Brings the cursor into view, on the start if it was nowhere. */
  show(): void {
    this.moveTo(this.cell);
  }

  private get cell(): Cell {
    const { scene } = this.app.store;
    return clampCell(scene.map.terrain, this.app.cursor.value ?? scene.start);
  }

  private command(key: string, cell: Cell): boolean {
    const { store } = this.app;
    if (key === ' ' || key === 'enter') this.toggle();
    else if (key === 'escape' && this.stroke?.live) this.stroke.abandon();
    else if (key === 'delete' || key === 'backspace') store.commit(eraseCells(store.scene, [cell]));
    else if (key === 's') store.commit(movePiece(store.scene, { kind: 'start', cell }, cell));
    else if (key === 'g') store.commit(movePiece(store.scene, { kind: 'goal', cell }, cell));
    else if (key === 'n') this.nextPiece();
    else return false;
    return true;
  }

  private begin(): Gesture | undefined {
    const { store, tool, group } = this.app;
    const { cell } = this;
    const piece = pieceAt(store.scene, cell);
    const gesture = gestureFor(store.scene, { cell, piece, tool: tool.value, group: group.value, radius: 0 });
    this.stroke = gesture && new Stroke(store, gesture, cell);
    return gesture;
  }

  /** Uses the tool once, or picks up a piece, or puts down what is held. */
  private toggle(): void {
    if (this.stroke?.live || !this.begin()?.held) this.release();
  }

  /** Moves the cursor and any stroke with it: round a seam, or up to the edge of the map. */
  private step(by: Cell): void {
    const { map } = this.app.store.scene;
    const from = this.cell;
    const to = foldCell(map, { x: from.x + by.x, y: from.y + by.y });
    const seams = seamsOf(map);
    this.stroke?.moveBy({ x: seams.x ? by.x : to.x - from.x, y: seams.y ? by.y : to.y - from.y });
    this.moveTo(to);
  }

  private moveTo(cell: Cell): void {
    this.app.cursor.set(cell);
    this.app.camera.reveal(cell);
  }

  private nextPiece(): void {
    this.release();
    const pieces = piecesOf(this.app.store.scene);
    const here = pieces.findLastIndex(({ cell }) => sameCell(cell, this.cell));
    if (pieces.length > 0) this.moveTo(pieces[(here + 1) % pieces.length].cell);
  }
}

export function attachKeyboard(app: App, canvas: HTMLCanvasElement): void {
  const keyboard = new Keyboard(app);
  canvas.addEventListener('keydown', (event) => {
    if (keyboard.press(event)) event.preventDefault();
  });
  canvas.addEventListener('keyup', ({ key }) => {
    if (key === 'Shift') keyboard.release();
  });
  canvas.addEventListener('focus', () => {
    if (canvas.matches(':focus-visible')) keyboard.show();
  });
  canvas.addEventListener('pointerdown', () => keyboard.release(), { capture: true });
  canvas.addEventListener('blur', () => {
    keyboard.release();
    app.cursor.set(undefined);
  });
}
