// Mouse, pen and touch on the canvas. One pointer edits; two pinch and pan; so do the wheel and the other buttons.
import type { Cell } from 'gridroute';
import type { App } from '../app.js';
import { distance, type Point, seamsOf } from '../scene/geometry.js';
import { type Piece, pieceAt, piecesOf } from '../scene/pieces.js';
import { clampCell, contains } from '../scene/terrain.js';
import { pieceRadius } from '../view/camera.js';
import { gestureFor } from './gestures.js';
import { Stroke } from './stroke.js';

/** A finger may miss a piece's centre by this many pixels. */
const TOUCH_REACH = 18;

/** From this many pixels a cell, a stop is hit only on its own cell, so that the cells beside it can be edited. */
const AIMABLE_SCALE = 4;

/** Zoomed far out, the brush grows to stay about this many pixels wide. */
const BRUSH_PIXELS = 6;

function pieceNear({ camera, store }: App, point: Point, touch: boolean): Piece | undefined {
  let found = pieceAt(store.scene, camera.cellAt(point));
  if (found) return found;
  let reach = Math.max(pieceRadius(camera.scale), touch ? TOUCH_REACH : 0);
  for (const piece of piecesOf(store.scene)) {
    const gap = distance(camera.centreOf(piece.cell), point);
    if (gap >= reach || ('index' in piece && camera.scale >= AIMABLE_SCALE)) continue;
    found = piece;
    reach = gap;
  }
  return found;
}

/** Begins an edit at a point, or returns nothing where a drag should pan. */
function beginStroke(app: App, point: Point, touch: boolean): Stroke | undefined {
  const { scene } = app.store;
  const cell = app.camera.cellAt(point);
  const piece = pieceNear(app, point, touch);
  if (!piece && !contains(scene.map.terrain, cell)) return undefined;
  const radius = Math.floor(BRUSH_PIXELS / app.camera.scale / 2);
  const gesture = gestureFor(scene, { cell, piece, tool: app.tool.value, group: app.group.value, radius });
  return gesture && new Stroke(app.store, gesture, clampCell(scene.map.terrain, cell));
}

/** The cell that a drag has reached. It stops at the edge of the map, but a one-way lane may take one step over a seam. */
function draggedCell({ store, camera, tool }: App, point: Point): Cell {
  const { map } = store.scene;
  const cell = camera.cellAt(point);
  const { x, y } = clampCell(map.terrain, cell);
  const seams = seamsOf(map);
  if (tool.value !== 'one-way') return { x, y };
  return { x: seams.x ? x + Math.sign(cell.x - x) : x, y: seams.y ? y + Math.sign(cell.y - y) : y };
}

function cursorShape(app: App, point: Point): string {
  const inside = contains(app.store.scene.map.terrain, app.camera.cellAt(point));
  if (app.tool.value !== 'pan' && pieceNear(app, point, false)) return 'grab';
  return inside && app.tool.value !== 'pan' ? 'crosshair' : 'move';
}

export function attachPointer(app: App, canvas: HTMLCanvasElement): void {
  const { camera, store, cursor } = app;
  const down = new Map<number, Point>();
  let stroke: Stroke | undefined;

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const hover = (point: Point): void => {
    const cell = camera.cellAt(point);
    cursor.set(contains(store.scene.map.terrain, cell) ? cell : undefined);
  };

  canvas.addEventListener('pointerdown', (event) => {
    const point = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, point);
    // A second finger shows that the first was the start of a pinch, not an edit.
    stroke?.abandon();
    stroke = down.size === 1 && event.button === 0 ? beginStroke(app, point, event.pointerType === 'touch') : undefined;
    hover(point);
  });

  canvas.addEventListener('pointermove', (event) => {
    const point = pointOf(event);
    const last = down.get(event.pointerId);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (!last) canvas.style.cursor = cursorShape(app, point);
    else if (stroke) stroke.moveTo(draggedCell(app, point));
    else if (other) camera.pinch(other, last, point);
    else camera.pan(point.x - last.x, point.y - last.y);
    if (last) down.set(event.pointerId, point);
    hover(point);
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, (event) => {
      down.delete(event.pointerId);
      if (type === 'pointerup') stroke?.end();
      else stroke?.abandon();
      stroke = undefined;
    });
  }

  // A finger leaves as soon as it lifts, and only then can the line about its cell be read.
  canvas.addEventListener('pointerleave', ({ pointerType }) => pointerType !== 'touch' && cursor.set(undefined));
  const cancelOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !stroke?.live) return;
    event.preventDefault();
    stroke.abandon();
  };
  document.addEventListener('keydown', cancelOnEscape, { capture: true });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
      // A pinch on a touchpad arrives as small turns of the wheel with Control held.
      const rate = event.ctrlKey ? 0.01 : 0.002;
      camera.zoom(Math.exp(-Math.max(-0.5, Math.min(0.5, pixels * rate))), pointOf(event));
    },
    { passive: false },
  );
}
