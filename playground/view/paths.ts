import type { Cell } from 'gridroute';
import type { SceneMap } from '../scene/scene.js';
import type { Point } from './camera.js';
import { addChevron, type Pen, strokePath } from './pen.js';

/** Pixels between the arrowheads on a path. */
const ARROW_GAP = 90;

/** The sections of a path between its portal hops, as turning points in pixels. */
function stretchesOf({ camera }: Pen, { portals, rules }: SceneMap, cells: readonly Cell[]): Point[][] {
  const hopKey = (from: Cell, to: Cell): string => `${from.x},${from.y},${to.x},${to.y}`;
  const hops = new Set(portals.map(({ from, to }) => hopKey(from, to)));
  const stretches: Point[][] = [[]];
  cells.forEach((cell, i) => {
    const [last, next] = [cells[i - 1], cells[i + 1]];
    const hop = next !== undefined && hops.size > 0 && hops.has(hopKey(cell, next));
    const stretch = stretches[stretches.length - 1];
    const straight = last && next && last.x + next.x === 2 * cell.x && last.y + next.y === 2 * cell.y;
    if (hop || !straight || stretch.length === 0) stretch.push(camera.centreOf(cell, rules.unitSize));
    if (hop) stretches.push([]);
  });
  return stretches;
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

/** The answer: a bold line with arrowheads, broken where it takes a portal. */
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
