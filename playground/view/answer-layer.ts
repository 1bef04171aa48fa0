// What an answer adds to the map. The pieces go on top of it.
import type { Cell } from 'gridroute';
import type { Scene, SceneMap } from '../scene/scene.js';
import type { Answer, BlockAnswer, GroupAnswer, PathAnswer } from '../solve/answer.js';
import { drawCrowd } from './crowd-layer.js';
import { drawFleet } from './fleet-layer.js';
import { mix } from './palette.js';
import { drawMainPath, drawOtherPath } from './paths.js';
import { addCell, addCross, cellShape, circle, drawText, fillCell, fillPath, type Pen, strokePath } from './pen.js';

/** One shape for all the cells, so that no line shows between them. */
function drawSeen(pen: Pen, seen: readonly Cell[]): void {
  const { camera, palette } = pen;
  const light = new Path2D();
  for (const cell of seen) addCell(light, camera.hex, camera.centreOf(cell), camera.scale);
  fillPath(pen, light, `${palette['heat-high']}48`);
}

function drawPath(pen: Pen, map: SceneMap, { result, smoothed, seen }: PathAnswer): void {
  if (seen) drawSeen(pen, seen);
  if (!('path' in result)) return;
  if (smoothed) drawOtherPath(pen, map, result.path, pen.palette.muted);
  drawMainPath(pen, map, smoothed ?? result.path);
  if (result.status !== 'partial') return;
  const end = pen.camera.centreOf(result.path[result.path.length - 1], map.rules.unitSize);
  fillPath(pen, circle(end, Math.max(4, pen.camera.scale * 0.32)), pen.palette.path);
}

function drawGroups(pen: Pen, map: SceneMap, { result, rivals, others = [] }: GroupAnswer): void {
  if (result?.status !== 'found') return;
  for (const { group, path } of others) drawOtherPath(pen, map, path, pen.palette.groups[group]);
  drawMainPath(pen, map, result.path, { colour: pen.palette.groups[rivals[result.group]] });
}

function drawDetours(pen: Pen, { detours }: BlockAnswer): void {
  const { palette } = pen;
  const most = detours.reduce((largest, { extra }) => Math.max(largest, extra), 0);
  for (const { cell, extra } of detours) {
    fillCell(pen, cell, mix(palette['heat-low'], palette['heat-high'], Math.sqrt(extra / most)));
  }
}

function drawSealing(pen: Pen, { sealing }: BlockAnswer): void {
  const { camera, palette } = pen;
  const crosses = new Path2D();
  for (const cell of sealing) {
    fillCell(pen, cell, camera.scale < 7 ? palette.alert : mix(palette.ground, palette.alert, 0.25));
    const centre = camera.centreOf(cell);
    if (camera.scale >= 7 && camera.sees(centre)) addCross(crosses, centre, camera.scale * 0.32);
  }
  strokePath(pen, crosses, { colour: palette.alert, width: Math.max(1.5, camera.scale * 0.09) });
}

function drawBlocks(pen: Pen, { map, block }: Scene, answer: BlockAnswer): void {
  const { camera, palette } = pen;
  const { before, result } = answer;
  if (!('path' in before)) return;
  drawDetours(pen, answer);
  drawSealing(pen, answer);
  const side = Math.max(10, camera.scale - 2);
  for (const cell of block.candidates ?? []) {
    strokePath(pen, cellShape(pen, camera.centreOf(cell), side * 0.8), {
      colour: palette.ink,
      width: 1.5,
      dash: [3, 4],
    });
  }
  const placed = result?.status === 'found' && result.blocks.length > 0 ? result : undefined;
  if (placed) drawOtherPath(pen, map, before.path, palette.ink);
  // A thinner line leaves the shaded cells under it readable.
  drawMainPath(pen, map, (placed ?? before).path, { weight: 0.55 });
  for (const cell of placed?.blocks ?? []) {
    const centre = camera.centreOf(cell);
    strokePath(pen, cellShape(pen, centre, side), { colour: palette.ground, width: 3 });
    fillPath(pen, cellShape(pen, centre, side), palette.ink);
    drawText(pen, '+', centre, side * 0.8, palette.surface);
  }
}

/** `picker` is the one whose trips a fleet shows, or undefined for all. */
export function drawAnswer(pen: Pen, scene: Scene, answer: Answer, picker: number | undefined): void {
  if (answer.mode === 'path') drawPath(pen, scene.map, answer);
  else if (answer.mode === 'group') drawGroups(pen, scene.map, answer);
  else if (answer.mode === 'block') drawBlocks(pen, scene, answer);
  else if (answer.mode === 'crowd') drawCrowd(pen, scene.map, answer);
  else if (answer.mode === 'fleet') drawFleet(pen, scene, answer, picker);
  else if (answer.result.status === 'found') drawMainPath(pen, scene.map, answer.result.path);
}
