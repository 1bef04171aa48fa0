import type { Cell } from 'gridroute';
import { type Point, unfoldCell } from '../scene/geometry.js';
import { type SceneMap, sameCell } from '../scene/scene.js';
import { addChevron, type Pen, strokePath } from './pen.js';

/** Pixels between the arrowheads on a path. */
const ARROW_GAP = 90;

function withoutStraightPoints(points: readonly Point[]): Point[] {
  return points.filter(({ x, y }, i) => {
    const [last, next] = [points[i - 1], points[i + 1]];
    return !last || !next || Math.abs(last.x + next.x - 2 * x) + Math.abs(last.y + next.y - 2 * y) > 1e-6;
  });
}

/** The sections of a path between its portal hops and seams, as turning points in pixels. */
function stretchesOf({ camera }: Pen, map: SceneMap, cells: readonly Cell[]): Point[][] {
  const hopKey = (from: Cell, to: Cell): string => `${from.x},${from.y},${to.x},${to.y}`;
  const hops = new Set(map.portals.map(({ from, to }) => hopKey(from, to)));
  const stretches: Cell[][] = [cells.slice(0, 1)];
  cells.slice(1).forEach((to, i) => {
    const from = cells[i];
    if (hops.size > 0 && hops.has(hopKey(from, to))) {
      stretches.push([to]);
      return;
    }
    const beyond = unfoldCell(map, from, to);
    stretches[stretches.length - 1].push(beyond);
    if (sameCell(beyond, to)) return;
    const before = unfoldCell(map, to, from);
    // A line across both seams passes one of the map's two other corners.
    if (beyond.x !== to.x && beyond.y !== to.y) {
      stretches.push(
        [
          { x: before.x, y: from.y },
          { x: to.x, y: beyond.y },
        ],
        [
          { x: from.x, y: before.y },
          { x: beyond.x, y: to.y },
        ],
      );
    }
    stretches.push([before, to]);
  });
  return stretches.map((stretch) =>
    withoutStraightPoints(stretch.map((cell) => camera.centreOf(cell, map.rules.unitSize))),
  );
}

function lineThrough(stretches: readonly Point[][]): Path2D {
  const path = new Path2D();
  for (const stretch of stretches) stretch.forEach(({ x, y }, i) => void path[i === 0 ? 'moveTo' : 'lineTo'](x, y));
  return path;
}

function arrowsAlong({ camera }: Pen, stretches: readonly Point[][], size: number): Path2D {
  const path = new Path2D();
  let ahead = ARROW_GAP / 2;
  for (const stretch of stretches) {
    stretch.slice(1).forEach((to, i) => {
      const from = stretch[i];
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      const angle = Math.atan2(to.y - from.y, to.x - from.x);
      // An arrowhead keeps clear of the corners.
      for (ahead = Math.max(ahead, 3 * size); ahead < length - 3 * size; ahead += ARROW_GAP) {
        const point = { x: from.x + Math.cos(angle) * ahead, y: from.y + Math.sin(angle) * ahead };
        if (camera.sees(point)) addChevron(path, point, angle, size);
      }
      ahead -= length;
    });
  }
  return path;
}

function routeWidth({ camera }: Pen): number {
  return Math.max(2.5, Math.min(9, camera.scale * 0.32));
}

/** The answer: a bold line with arrowheads, broken where it takes a portal or crosses a seam. */
export function drawMainPath(
  pen: Pen,
  map: SceneMap,
  cells: readonly Cell[],
  { colour = pen.palette.path, weight = 1 } = {},
): void {
  const stretches = stretchesOf(pen, map, cells);
  const line = lineThrough(stretches);
  const width = Math.max(2, routeWidth(pen) * weight);
  if (width >= 4) strokePath(pen, line, { colour: pen.palette.ground, width: width + 3 });
  strokePath(pen, line, { colour, width });
  if (width < 6) return;
  strokePath(pen, arrowsAlong(pen, stretches, width * 0.3), { colour: pen.palette['on-path'], width: 1.5 });
}

/** A path to compare the answer with: thin and dashed. */
export function drawOtherPath(pen: Pen, map: SceneMap, cells: readonly Cell[], colour: string): void {
  const width = Math.max(1.5, routeWidth(pen) * 0.36);
  strokePath(pen, lineThrough(stretchesOf(pen, map, cells)), { colour, width, dash: [width * 1.5, width * 2.5] });
}

/** One of several paths that share aisles. Each is moved aside by its `lane`, from -1 to 1, so that all can be followed. */
export function drawPathInLane(pen: Pen, map: SceneMap, cells: readonly Cell[], colour: string, lane: number): void {
  const shift = lane * Math.max(2, pen.camera.scale * 0.26);
  const aside = ({ x, y }: Point): Point => ({ x: x + shift, y: y + shift });
  const line = lineThrough(stretchesOf(pen, map, cells).map((stretch) => stretch.map(aside)));
  strokePath(pen, line, { colour, width: Math.max(1.5, routeWidth(pen) * 0.33) });
}
