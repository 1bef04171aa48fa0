import type { Cell } from '../topology/cell.js';
import { BEFORE, type Color, PAPER, PATH, SMOOTHED } from './palette.js';
import { arrowhead, between, box, distance, heading, moved, type Point, type Shape } from './shapes.js';
import type { Sheet } from './sheet.js';
import { cellsAlong, retraces, type SplitPath } from './split-path.js';
import { formatNumber } from './text.js';
import type { View } from './view.js';

const MOST_ARROWS = 150;

/** The most corners of a path's line. One that winds more, as through a large maze, is painted cell by cell. */
const MOST_LINE_POINTS = 12000;

/** The most turning points of a path whose unit's track is shown. */
const MOST_TRACK_POINTS = 2000;

interface PathStyle {
  color: Color;
  width: number;
  dashed?: boolean;
  arrows?: boolean;
  waypoints?: boolean;
}

/** Draws the ground that a large unit sweeps, the earlier path, the path and its smoothed form. */
export function drawPaths(sheet: Sheet, view: View): void {
  const { path, before, smoothed, labels } = view;
  const width = sheet.scaled(0.16, 2.5, 5);
  drawTrack(sheet, view);
  drawPath(sheet, before, labels.before, { color: BEFORE, width: Math.max(2, width * 0.6), dashed: true });
  drawPath(sheet, path, labels.path, { color: PATH, width, arrows: true });
  drawPath(sheet, smoothed, labels.smoothed, { color: SMOOTHED, width: width * 0.8, waypoints: true });
  sheet.legend.reverse();
}

function drawPath(sheet: Sheet, path: SplitPath, label: string, style: PathStyle): void {
  if (path.sections.length === 0) return;
  const lane = sheet.cellSize >= 14 && retraces(sheet.plane, path) ? sheet.scaled(0.18, 0, 7) : 0;
  const lines = path.sections
    .map((section) => sheet.lineAlong(section))
    .filter((line) => line.length > 1)
    .map((line) => keepRight(thinned(line), lane));
  if (lines.reduce((count, line) => count + line.length, 0) > MOST_LINE_POINTS) {
    const cells = path.sections.flatMap((section) => cellsAlong(sheet.plane, section));
    sheet.addCrowd(
      label,
      cells.filter((cell) => sheet.plane.contains(cell)),
      style.color,
    );
    return;
  }
  const hops = path.hops.map(({ from, to }) => arc(sheet.unitAt(from), sheet.unitAt(to)));
  const arrowGap = sheet.scaled(3, 70, 110);
  sheet.add(pathShapes(hops, { ...style, width: style.width * 0.7, dashed: true, waypoints: false }, arrowGap));
  sheet.add(pathShapes(lines, style, arrowGap));
  sheet.add([{ kind: 'polygons', polygons: seamArrows(sheet, path, 3 + style.width), color: style.color }]);
  // A path may stop short of any goal.
  const ends = style.arrows ? path.sections[path.sections.length - 1].slice(-1) : [];
  sheet.add([
    { kind: 'discs', centers: ends.map((cell) => sheet.unitAt(cell)), radius: style.width * 1.5, color: style.color },
  ]);
  const sample = { ...style, width: Math.min(3, style.width) };
  sheet.explain(label, (center) => pathShapes([[moved(center, -12, 0), moved(center, 12, 0)]], sample, 24), 26);
}

/** An arrowhead wherever a path leaves the map by the seam, and wherever it comes back. */
function seamArrows(sheet: Sheet, { sections }: SplitPath, size: number): Point[][] {
  return sections.flatMap((section) => {
    const line = sheet.lineAlong(section);
    const end = line.length - 1;
    const arrows: Point[][] = [];
    if (end < 1) return arrows;
    if (!sheet.plane.contains(section[0])) arrows.push(arrowhead(line[0], heading(line[0], line[1]), size));
    if (!sheet.plane.contains(section[section.length - 1])) {
      arrows.push(arrowhead(line[end], heading(line[end - 1], line[end]), size));
    }
    return arrows;
  });
}

function pathShapes(lines: Point[][], style: PathStyle, arrowGap: number): Shape[] {
  const { color, width } = style;
  const dash: [number, number] | undefined = style.dashed ? [width * 1.6, width * 2.4] : undefined;
  const arrows = style.arrows ? placeArrows(lines, arrowGap) : [];
  const heads = (size: number): Point[][] => arrows.map(({ at, direction }) => arrowhead(at, direction, size));
  const size = 3 + width * 0.9;
  return [
    { kind: 'lines', lines, width: width + 2, color: PAPER, opacity: 0.85, dash },
    { kind: 'polygons', polygons: heads(size + 1.8), color: PAPER, opacity: 0.85 },
    { kind: 'lines', lines, width, color, dash },
    { kind: 'polygons', polygons: heads(size), color },
    { kind: 'discs', centers: style.waypoints ? lines.flat() : [], radius: width * 1.2, color },
  ];
}

/** Spreads arrows evenly along lines, keeping them off the corners where a stretch has room. */
function placeArrows(lines: readonly Point[][], leastGap: number): { at: Point; direction: Point }[] {
  const lengthOf = (line: Point[]): number =>
    line.reduce((sum, point, i) => sum + distance(line[i - 1] ?? point, point), 0);
  const wanted = Math.max(leastGap, lines.reduce((sum, line) => sum + lengthOf(line), 0) / MOST_ARROWS);
  const arrows: { at: Point; direction: Point }[] = [];
  for (const line of lines) {
    const total = lengthOf(line);
    if (total < 12 || (lines.length > MOST_ARROWS && total < wanted)) continue;
    const gap = total / Math.max(1, Math.round(total / wanted));
    for (let i = 1, next = gap / 2; i < line.length; i++) {
      const length = distance(line[i - 1], line[i]);
      for (; next < length; next += gap) {
        const margin = Math.min(12, length / 2);
        const at = between(line[i - 1], line[i], Math.min(length - margin, Math.max(margin, next)) / length);
        // A stretch shorter than the arrow says little about where the path is going.
        const reach = length < 6 ? 3 : 0;
        arrows.push({
          at,
          direction: heading(line[Math.max(0, i - 1 - reach)], line[Math.min(line.length - 1, i + reach)]),
        });
      }
      next -= length;
    }
  }
  return arrows;
}

/** Drops the points that lie within two pixels of the last one kept. */
export function thinned(line: Point[]): Point[] {
  let kept = line[0];
  return line.filter((point, i) => {
    if (i > 0 && i < line.length - 1 && distance(kept, point) < 2) return false;
    kept = point;
    return true;
  });
}

/** Shifts a line to its right, so that the outward and return paths lie side by side. */
export function keepRight(line: Point[], shift: number): Point[] {
  if (shift === 0) return line;
  return line.flatMap((point, i) => {
    const inward = i > 0 ? heading(line[i - 1], point) : heading(point, line[1]);
    const outward = i + 1 < line.length ? heading(point, line[i + 1]) : inward;
    const mitre = 1 + inward.x * outward.x + inward.y * outward.y;
    if (mitre < 0.5)
      return [inward, outward].map((direction) => moved(point, -direction.y * shift, direction.x * shift));
    return [moved(point, (-(inward.y + outward.y) * shift) / mitre, ((inward.x + outward.x) * shift) / mitre)];
  });
}

/** The curve of a portal. It bends to the left, so that the two directions between a pair of cells stay apart. */
export function arc(from: Point, to: Point): Point[] {
  const direction = heading(from, to);
  const bend = Math.min(60, distance(from, to) * 0.3);
  const control = moved(between(from, to, 0.5), direction.y * bend, -direction.x * bend);
  return Array.from({ length: 17 }, (_, i) =>
    between(between(from, control, i / 16), between(control, to, i / 16), i / 16),
  );
}

function drawTrack(sheet: Sheet, view: View): void {
  const { unitSize, clearance } = view.grid.rules;
  const sections: Cell[][] = view.path.sections.length > 0 ? view.path.sections : view.smoothed.sections;
  if ((unitSize === 1 && clearance === 0) || sections.length === 0 || sections.flat().length > MOST_TRACK_POINTS)
    return;
  const lines = sections
    .map((section) => sheet.lineAlong(section))
    .flatMap((line) => (line[0] ? [[line[0], ...line]] : []));
  const paint = { color: PATH, opacity: 0.18 };
  if (clearance > 0) {
    sheet.add([{ kind: 'lines', lines, width: 2 * clearance * sheet.cellSize, ...paint }]);
    sheet.explain(view.labels.clearance || `clearance ${formatNumber(clearance)}`, (center) => [
      { kind: 'discs', centers: [center], radius: 8, ...paint },
    ]);
    return;
  }
  const half = (unitSize * sheet.cellSize) / 2;
  const polygons = lines.flatMap((line) => line.slice(1).map((point, i) => sweptSquare(line[i], point, half)));
  sheet.add([{ kind: 'polygons', polygons, ...paint }]);
  sheet.explain(`${unitSize}×${unitSize} unit`, (center) => [
    { kind: 'polygons', polygons: [box(center, 7)], ...paint },
  ]);
}

/** The hexagon that a square covers as it slides: three corners from each end. */
function sweptSquare(from: Point, to: Point, half: number): Point[] {
  const leading = to.y > from.y ? (to.x > from.x ? 2 : 3) : to.x > from.x ? 1 : 0;
  const corners = (center: Point, middle: number): Point[] => [3, 4, 5].map((i) => box(center, half)[(middle + i) % 4]);
  return [...corners(to, leading), ...corners(from, leading + 2)];
}
