// Several routes on one map, and the captions by which a reader finds a place on it.
import { arc, keepRight, thinned } from './draw-paths.js';
import { INK, PAPER, ROUTES } from './palette.js';
import { box, moved, type Point, type Shape, textWidth } from './shapes.js';
import type { Sheet } from './sheet.js';
import { shorten } from './text.js';
import type { View } from './view.js';

/** Each route keeps to a lane of its own, on its right, so that all can be followed through a shared aisle. */
export function drawRoutes(sheet: Sheet, { routes }: View): void {
  const lanes = Math.max(1, Math.min(routes.length, Math.floor((sheet.cellSize * 0.45) / 2)));
  const laneWidth = Math.min(4, (sheet.cellSize * 0.45) / lanes);
  const width = Math.max(1.2, laneWidth * 0.8);
  for (const [i, { label, paths }] of routes.entries()) {
    const color = ROUTES[i % ROUTES.length];
    // Dashes tell apart the routes that come after the colours have run out.
    const dash: [number, number] | undefined = i < ROUTES.length ? undefined : [width * 3, width * 2.5];
    const stroke = (lines: Point[][], thickness = width): Shape[] => [
      { kind: 'lines', lines, width: thickness, color, dash },
    ];
    const lines = paths
      .flatMap(({ sections }) => sections.map((section) => sheet.lineAlong(section)))
      .filter((line) => line.length > 1)
      .map((line) => keepRight(thinned(line), ((i % lanes) + 0.5) * laneWidth));
    const hops = paths.flatMap((path) => path.hops.map(({ from, to }) => arc(sheet.unitAt(from), sheet.unitAt(to))));
    sheet.add(stroke([...lines, ...hops]));
    sheet.explain(label, (center) => stroke([[moved(center, -12, 0), moved(center, 12, 0)]], dash ? 2 : 3), 26);
  }
}

/** A caption stands on a plate of paper. It moves off a start or a goal, and is left out if it would cover another. */
export function drawCaptions(sheet: Sheet, { captions, starts, goals, plane }: View): void {
  const size = sheet.scaled(0.4, 9, 12);
  const [corner, far] = [sheet.at(0, 0), sheet.at(plane.width, plane.height)];
  const ends = [...starts, ...goals].map((cell) => sheet.unitAt(cell));
  const gap = sheet.scaled(0.5, 10, 16) + size * 0.6;
  const taken: { at: Point; half: number }[] = [];
  for (const caption of captions) {
    if (caption.cells.length === 0) continue;
    const centers = caption.cells.map((cell) => sheet.centerOf(cell));
    const middle = (axis: 'x' | 'y'): number => centers.reduce((sum, center) => sum + center[axis], 0) / centers.length;
    const text = shorten(caption.text, 20);
    const half = textWidth(text, size) / 2 + 2;
    const at = { x: Math.max(corner.x + half, Math.min(far.x - half, middle('x'))), y: middle('y') };
    const end = ends.find(({ x, y }) => Math.abs(x - at.x) < half + gap && Math.abs(y - at.y) < gap);
    if (end) at.y = end.y + (end.y + gap + size / 2 < far.y ? gap : -gap);
    if (
      taken.some((other) => Math.abs(other.at.x - at.x) < other.half + half && Math.abs(other.at.y - at.y) < size * 1.2)
    )
      continue;
    taken.push({ at, half });
    sheet.add([
      { kind: 'polygons', polygons: [box(at, half, size * 0.62)], color: PAPER, opacity: 0.85 },
      { kind: 'text', text, at, size, color: INK, centered: true },
    ]);
  }
}
