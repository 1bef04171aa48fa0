import type { Cell } from '../topology/cell.js';
import { arc } from './draw-paths.js';
import { PAPER, PORTAL } from './palette.js';
import { arrowhead, heading, type Point, type Shape } from './shapes.js';
import { MOST_SYMBOLS, type Sheet } from './sheet.js';
import type { View } from './view.js';

/** The most portals whose curves are drawn. */
const MOST_CURVES = 100;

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
