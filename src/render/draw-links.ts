import { type Cell, cellOf } from '../topology/cell.js';
import { DX, DY } from '../topology/directions.js';
import { arc } from './draw-paths.js';
import { INK, mix, PAPER, PORTAL, WALL } from './palette.js';
import { arrowhead, between, heading, moved, type Point, type Shape } from './shapes.js';
import { MOST_SYMBOLS, type Sheet } from './sheet.js';
import type { View } from './view.js';

/** The most portals whose curves are drawn. */
const MOST_CURVES = 100;

/** The most cells with a blocked edge whose edges are drawn one by one. */
const MOST_EDGED_CELLS = 12000;

export function drawPortals(sheet: Sheet, { portals, path }: View): void {
  const ends = portals.flatMap(({ from, to }) => [from, to]);
  if (ends.length > MOST_SYMBOLS) sheet.addCrowd('portal', ends, PORTAL);
  if (ends.length > MOST_SYMBOLS || ends.length === 0) return;
  const rings = (centers: Point[], radius: number): Shape[] => [
    { kind: 'discs', centers, radius, color: PORTAL },
    { kind: 'discs', centers, radius: radius * 0.62, color: PAPER },
  ];
  const same = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;
  const curves = (portals.length > MOST_CURVES ? [] : portals)
    .filter(({ from, to }) => !path.hops.some((hop) => same(hop.from, from) && same(hop.to, to)))
    .map(({ from, to }) => arc(sheet.unitAt(from), sheet.unitAt(to)));
  sheet.add([
    { kind: 'lines', lines: curves, width: 1.6, color: PORTAL, dash: [3, 4] },
    {
      kind: 'polygons',
      polygons: curves.map((curve) => arrowhead(curve[8], heading(curve[7], curve[9]), 5)),
      color: PORTAL,
    },
    ...rings(
      ends.map((cell) => sheet.unitAt(cell)),
      sheet.scaled(0.36, 4, 14),
    ),
  ]);
  sheet.explain('portal', (center) => rings([center], 7));
}

/** Draws an edge that is blocked both ways as a bar, and one that is blocked one way as an arrow in the open direction. */
export function drawThinWalls(sheet: Sheet, { movement }: View): void {
  const edges = movement.map.blockedEdges;
  if (!edges) return;
  const nodes: number[] = [];
  edges.forEach((bits, node) => {
    if (bits) nodes.push(node);
  });
  if (nodes.length > MOST_EDGED_CELLS) {
    sheet.addCrowd(
      'beside a thin wall',
      nodes.map((node) => cellOf(movement, node)),
      mix(PAPER, WALL, 0.35),
    );
    return;
  }
  const bars: Point[][] = [];
  const gates: Point[][] = [];
  for (const node of nodes) {
    const center = sheet.centerOf(cellOf(movement, node));
    for (let d = 0; d < 8; d++) {
      const other = node + DY[d] * movement.stride + DX[d];
      const bothWays = edges[other] & (1 << (d ^ 2));
      if (!(edges[node] & (1 << d)) || (bothWays && other < node)) continue;
      const middle = moved(center, (DX[d] * sheet.cellSize) / 2, (DY[d] * sheet.cellSize) / 2);
      const half = sheet.cellSize * (d < 4 ? 0.5 : 0.15);
      (bothWays ? bars : gates).push([
        moved(middle, -DY[d] * half, DX[d] * half),
        moved(middle, DY[d] * half, -DX[d] * half),
      ]);
    }
  }
  const width = sheet.scaled(0.14, 1, 5);
  const upright = (center: Point): Point[][] => [[moved(center, 0, -7), moved(center, 0, 7)]];
  sheet.add([{ kind: 'lines', lines: bars, width, color: INK }, ...gateShapes(gates, width)]);
  if (bars.length > 0)
    sheet.explain('thin wall', (center) => [{ kind: 'lines', lines: upright(center), width: 3, color: INK }], 8);
  if (gates.length > 0) sheet.explain('one way', (center) => gateShapes(upright(center), 3), 12);
}

/** Each gate may be crossed towards the left of its line. */
function gateShapes(gates: Point[][], width: number): Shape[] {
  const arrows = gates.map(([from, to]) => {
    const { x, y } = heading(from, to);
    return arrowhead(moved(between(from, to, 0.5), y * width, -x * width), { x: y, y: -x }, width * 1.4);
  });
  return [
    { kind: 'lines', lines: gates, width: width / 2, color: INK },
    { kind: 'polygons', polygons: gates.length > MOST_SYMBOLS ? [] : arrows, color: INK },
  ];
}
