// The canvas: it draws one frame whenever anything on it has changed.
import type { App } from '../app.js';
import { contains } from '../scene/terrain.js';
import { type Signal, watchAll } from '../signal.js';
import { drawAnswer } from './answer-layer.js';
import { shareOfTick } from './crowd-layer.js';
import { drawLinks } from './links.js';
import type { Palette } from './palette.js';
import { cellShape, type Pen, strokePath, withinSeams } from './pen.js';
import { drawHiddenPieces, drawPieces } from './piece-layer.js';
import { TerrainLayer } from './terrain-layer.js';
import { VisitedLayer } from './visited-layer.js';

/** Matches the canvas's pixels to the screen's, and clears it. */
function clear(context: CanvasRenderingContext2D, { camera }: App): void {
  const { canvas } = context;
  const width = Math.round(camera.view.width * devicePixelRatio);
  const height = Math.round(camera.view.height * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, camera.view.width + 1, camera.view.height + 1);
  context.lineCap = 'round';
  context.lineJoin = 'round';
}

function drawCursor(pen: Pen, { cursor, store }: App): void {
  if (!cursor.value || !contains(store.scene.map.terrain, cursor.value)) return;
  const frame = cellShape(pen, pen.camera.centreOf(cursor.value), Math.max(8, pen.camera.scale + 2));
  strokePath(pen, frame, { colour: pen.palette.surface, width: 4 });
  strokePath(pen, frame, { colour: pen.palette.ink, width: 1.5 });
}

/** True from the first cell of a stroke with the wall tool until its end. */
function isDrawingWalls({ store, tool }: App): boolean {
  return tool.value === 'wall' && store.isPainting;
}

export function attachBoard(app: App, canvas: HTMLCanvasElement, palette: Signal<Palette>): void {
  const { store, solver, camera, replay } = app;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const terrainLayer = new TerrainLayer();
  const visitedLayer = new VisitedLayer();
  let frame = 0;

  const draw = (): void => {
    cancelAnimationFrame(frame);
    frame = 0;
    const { scene } = store;
    const pen: Pen = { context, camera, palette: palette.value };
    const answer = solver.answerFor(scene);
    const shown = (answer?.mode === 'path' ? replay.value : undefined) ?? 1;
    clear(context, app);
    terrainLayer.draw(pen, scene.map.terrain);
    if (answer?.mode === 'path' && answer.visited && replay.value !== undefined) {
      visitedLayer.draw(pen, scene.map.terrain, answer.visited, Math.round(answer.visited.length * shown));
    }
    if (answer && shown === 1) withinSeams(pen, scene.map, () => drawAnswer(pen, scene, answer, app.picker.value));
    drawLinks(pen, scene.map);
    if (isDrawingWalls(app)) drawHiddenPieces(pen, scene);
    drawPieces(pen, scene, answer, app.picker.value);
    drawCursor(pen, app);
    if (answer?.mode === 'crowd' && shareOfTick(answer) < 1) frame = requestAnimationFrame(draw);
  };

  const measure = (): void =>
    camera.frame(
      { width: canvas.clientWidth, height: canvas.clientHeight },
      store.scene.map.terrain,
      store.scene.map.rules.hex,
    );
  store.watch(measure);
  new ResizeObserver(() => {
    measure();
    draw();
  }).observe(canvas);
  watchAll([store, solver.outcome, camera.moves, app.cursor, app.picker, store.steps, replay, palette], () => {
    frame ||= requestAnimationFrame(draw);
  });
}
