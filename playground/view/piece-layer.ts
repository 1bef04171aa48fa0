import type { FullRules } from 'gridroute';
import type { Point } from '../scene/geometry.js';
import { hiddenPieces, type Piece, piecesOf } from '../scene/pieces.js';
import { groupSymbol, type Scene } from '../scene/scene.js';
import { costAt, WALL } from '../scene/terrain.js';
import type { Answer, FleetAnswer } from '../solve/answer.js';
import { pieceRadius } from './camera.js';
import { colourOfPicker, type Palette } from './palette.js';
import { circle, drawText, fillPath, type Pen, square, strokePath } from './pen.js';

/** The radius of a numbered stop among many. */
const CROWDED_RADIUS = 7;

/** More pieces than this are drawn small, to leave the map in sight. */
const MANY_PIECES = 20;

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

/** Where the stops are a fleet's orders, each shows its picker, or its place in the list of the chosen `picker`. */
function fleetLabels(labels: string[], { result }: FleetAnswer, picker: number | undefined): string[] {
  const own = result.trips.filter(({ vehicle }) => vehicle + 1 === picker).flatMap(({ visits }) => visits);
  for (const [place, { order }] of own.entries()) labels[order] = String(place + 1);
  for (const { vehicle, visits } of own.length > 0 ? [] : result.trips) {
    for (const { order } of visits) labels[order] = String(vehicle + 1);
  }
  for (const { order } of result.unserved) labels[order] = '!';
  return labels;
}

/** The colour of each order's picker. */
function pickerColours(palette: Palette, { result }: FleetAnswer): string[] {
  const colours: string[] = [];
  for (const { vehicle, visits } of result.trips) {
    for (const { order } of visits) colours[order] = colourOfPicker(palette, vehicle + 1);
  }
  return colours;
}

/** Each stop's place in the visiting order, from 1, or "!" for one that cannot be reached. */
function stopLabels({ stops }: Scene, answer: Answer | undefined, picker: number | undefined): string[] {
  const labels = stops.map(() => '');
  if (answer?.mode === 'fleet') return fleetLabels(labels, answer, picker);
  if (answer?.mode !== 'tour' || answer.result.status !== 'found') return labels;
  const { order, skipped } = answer.result;
  if (order.length + skipped.length !== stops.length) return labels;
  for (const [place, stop] of order.entries()) labels[stop] = String(place + 1);
  for (const stop of skipped) labels[stop] = '!';
  return labels;
}

/** The pieces whose label covers no earlier one's. The start, the goal and stops out of reach always show theirs. */
function withRoomForLabel(
  { camera }: Pen,
  pieces: readonly Piece[],
  labels: readonly string[],
  radius: number,
): Set<Piece> {
  const shown = new Set<Piece>();
  const centres: Point[] = [];
  for (const piece of pieces) {
    const centre = camera.centreOf(piece.cell);
    if (!camera.sees(centre)) continue;
    const must = !('index' in piece) || (piece.kind === 'stop' && labels[piece.index] === '!');
    if (!must && centres.some(({ x, y }) => (x - centre.x) ** 2 + (y - centre.y) ** 2 < (1.4 * radius) ** 2)) continue;
    shown.add(piece);
    centres.push(centre);
  }
  return shown;
}

/** Rings on the pieces of other modes, so that a gap which a wall leaves for one has a visible cause. */
export function drawHiddenPieces(pen: Pen, scene: Scene): void {
  const { camera, palette } = pen;
  const radius = Math.max(2, camera.scale * 0.26);
  for (const { cell } of hiddenPieces(scene)) {
    if (costAt(scene.map.terrain, cell) === WALL) continue;
    strokePath(pen, circle(camera.centreOf(cell), radius), { colour: palette.muted, width: 1.5, dash: [2, 3] });
  }
}

export function drawPieces(pen: Pen, scene: Scene, answer: Answer | undefined, picker: number | undefined): void {
  const { camera, palette } = pen;
  const pieces = piecesOf(scene);
  const labels = stopLabels(scene, answer, picker);
  const rims = answer?.mode === 'fleet' ? pickerColours(palette, answer) : [];
  const full =
    pieces.length > MANY_PIECES ? Math.max(CROWDED_RADIUS, camera.scale * 0.4) : pieceRadius(camera.scale) - 1;
  const lettered = withRoomForLabel(pen, pieces, labels, full);
  // Dots go under the others, and the start and the goal on top.
  const inOrder = pieces.toReversed().sort((a, b) => Number(lettered.has(a)) - Number(lettered.has(b)));
  for (const piece of inOrder) {
    const centre = camera.centreOf(piece.cell);
    if (!camera.sees(centre)) continue;
    const dots = !lettered.has(piece);
    const radius = dots ? Math.max(2.5, camera.scale * 0.3) : full;
    if (piece.kind === 'member') {
      drawDisc(pen, centre, radius + 1, palette.groups[piece.group], palette.surface);
      if (!dots) drawText(pen, groupSymbol(scene.groups[piece.group].name), centre, radius * 1.15, palette['on-path']);
    } else if (piece.kind === 'stop') {
      const label = labels[piece.index];
      const colour = label === '!' ? palette.alert : (rims[piece.index] ?? palette.path);
      drawDisc(pen, centre, radius, palette.surface, colour);
      if (!dots)
        drawText(pen, label, centre, radius * Math.min(1.3, 2.5 / label.length), label === '!' ? colour : palette.ink);
    } else drawEnd(pen, piece, scene.map.rules);
  }
}
