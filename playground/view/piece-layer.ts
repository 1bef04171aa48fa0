import type { FullRules } from 'gridroute';
import { type Piece, piecesOf } from '../scene/pieces.js';
import { groupSymbol, type Scene } from '../scene/scene.js';
import type { Answer } from '../solve/answer.js';
import { type Point, pieceRadius } from './camera.js';
import { circle, drawText, fillPath, type Pen, square, strokePath } from './pen.js';

/** With more stops than this, zoomed out, a stop is a plain dot. */
const MAX_NUMBERED = 60;

function drawDisc(pen: Pen, centre: Point, radius: number, fill: string, rim: string): void {
  const shape = circle(centre, radius);
  fillPath(pen, shape, fill);
  strokePath(pen, shape, { colour: rim, width: 2 });
}

function drawFootprint(pen: Pen, centre: Point, { unitSize, clearance }: FullRules): void {
  const { camera, palette } = pen;
  if (unitSize === 1 && clearance === 0) return;
  const shape = clearance > 0 ? circle(centre, clearance * camera.scale) : square(centre, unitSize * camera.scale, 4);
  fillPath(pen, shape, `${palette.path}22`);
  strokePath(pen, shape, { colour: palette.path, width: 1.5 });
}

function drawEnd(pen: Pen, { kind, cell }: Piece, rules: FullRules): void {
  const { camera, palette } = pen;
  const centre = camera.centreOf(cell);
  const radius = pieceRadius(camera.scale) + 1.5;
  drawFootprint(pen, camera.centreOf(cell, rules.unitSize), rules);
  const colour = kind === 'start' ? palette.path : palette.alert;
  fillPath(pen, circle(centre, radius * 1.45), `${colour}30`);
  drawDisc(pen, centre, radius, colour, palette.surface);
  drawText(pen, kind === 'start' ? 'S' : 'G', centre, radius * 1.1, palette['on-path']);
}

/** Each stop's place in the visiting order, from 1, or "!" for one that cannot be reached. */
function stopLabels({ stops }: Scene, answer: Answer | undefined): string[] {
  const labels = stops.map(() => '');
  if (answer?.mode !== 'tour' || answer.result.status !== 'found') return labels;
  const { order, skipped } = answer.result;
  if (order.length + skipped.length !== stops.length) return labels;
  for (const [place, stop] of order.entries()) labels[stop] = String(place + 1);
  for (const stop of skipped) labels[stop] = '!';
  return labels;
}

export function drawPieces(pen: Pen, scene: Scene, answer: Answer | undefined): void {
  const { camera, palette } = pen;
  const pieces = piecesOf(scene);
  const labels = stopLabels(scene, answer);
  const dots = pieces.length > (camera.scale < 10 ? MAX_NUMBERED / 3 : MAX_NUMBERED) && camera.scale < 20;
  const radius = dots ? Math.max(2.5, camera.scale * 0.3) : pieceRadius(camera.scale) - 1;
  for (const piece of pieces.reverse()) {
    const centre = camera.centreOf(piece.cell);
    if (!camera.sees(centre)) continue;
    if (piece.kind === 'member') {
      drawDisc(pen, centre, radius + 1, palette.groups[piece.group], palette.surface);
      if (!dots) drawText(pen, groupSymbol(scene.groups[piece.group].name), centre, radius * 1.15, palette['on-path']);
    } else if (piece.kind === 'stop') {
      const label = labels[piece.index];
      const colour = label === '!' ? palette.alert : palette.path;
      drawDisc(pen, centre, radius, palette.surface, colour);
      if (!dots) drawText(pen, label, centre, radius * Math.min(1.15, 2.2 / label.length), palette.ink);
    } else drawEnd(pen, piece, scene.map.rules);
  }
}
