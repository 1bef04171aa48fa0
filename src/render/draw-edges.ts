import { forEachBlocked, forEachExtra } from '../map/grid-map.js';
import { type Cell, cellOf } from '../topology/cell.js';
import { isForbidden, type MarkedEdge, markedEdges } from './edges.js';
import { EDGE_COST, INK, mix, PAPER, WALL } from './palette.js';
import { HEX_RADIUS } from './plane.js';
import { arrowhead, between, heading, moved, type Point, type Shape } from './shapes.js';
import { MOST_SYMBOLS, type Sheet } from './sheet.js';
import { formatRange } from './text.js';
import type { View } from './view.js';

/** The most edges that are drawn one by one. */
const MOST_EDGES = 12000;

/** Edge costs are drawn in this many strengths. */
const COST_STEPS = 4;

const upright = (center: Point): Point[][] => [[moved(center, 0, -7), moved(center, 0, 7)]];

/**
 * Draws an edge that is forbidden both ways as a bar, one that is forbidden one way as an arrow in the open direction,
 * and one with an extra cost as a coloured bar, the stronger the more it costs.
 */
export function drawEdges(sheet: Sheet, { movement }: View): void {
  const edges = markedEdges(movement, MOST_EDGES);
  if (!edges) {
    const cells: Cell[] = [];
    forEachBlocked(movement.map, (node) => cells.push(cellOf(movement, node)));
    forEachExtra(movement.map, (node, _, extra) => extra === Infinity && cells.push(cellOf(movement, node)));
    if (cells.length > 0) sheet.addCrowd('beside a thin wall', cells, mix(PAPER, WALL, 0.35));
    return;
  }
  const width = sheet.scaled(0.14, 1, 5);
  drawCosts(
    sheet,
    edges.filter((edge) => !isForbidden(edge)),
    width,
  );
  const forbidden = edges.filter(isForbidden);
  const bars = forbidden.filter(({ there, back }) => there === back).map((edge) => barOf(sheet, edge));
  const gates = forbidden
    .filter(({ there, back }) => there !== back)
    .map((edge) => (edge.there === Infinity ? barOf(sheet, edge) : barOf(sheet, edge).reverse()));
  sheet.add([{ kind: 'lines', lines: bars, width, color: INK }, ...gateShapes(gates, width)]);
  if (bars.length > 0)
    sheet.explain('thin wall', (center) => [{ kind: 'lines', lines: upright(center), width: 3, color: INK }], 8);
  if (gates.length > 0) sheet.explain('one way', (center) => gateShapes(upright(center), 3), 12);
}

function drawCosts(sheet: Sheet, edges: readonly MarkedEdge[], width: number): void {
  if (edges.length === 0) return;
  const costs = edges.map(({ there, back }) => Math.max(there, back));
  const [least, most] = [Math.min(...costs), Math.max(...costs)];
  for (let step = 1; step <= COST_STEPS; step++) {
    const lines = edges
      .filter((_, i) => Math.ceil((costs[i] / most) * COST_STEPS) === step)
      .map((edge) => barOf(sheet, edge));
    sheet.add([{ kind: 'lines', lines, width, color: EDGE_COST, opacity: step / COST_STEPS }]);
  }
  const sample = (center: Point): Shape[] => [{ kind: 'lines', lines: upright(center), width: 3, color: EDGE_COST }];
  sheet.explain(`edge cost ${formatRange(least, most)}`, sample, 8);
}

/** The border between an edge's cells; a short stroke where squares meet at a corner. */
function barOf(sheet: Sheet, { from, to }: MarkedEdge): Point[] {
  const [start, end] = [sheet.centerOf(from), sheet.centerOf(to)];
  const share = sheet.plane.topology.hexes ? HEX_RADIUS / 2 : from.x === to.x || from.y === to.y ? 0.5 : 0.15;
  const [dx, dy] = [(end.x - start.x) * share, (end.y - start.y) * share];
  return [moved(between(start, end, 0.5), -dy, dx), moved(between(start, end, 0.5), dy, -dx)];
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
