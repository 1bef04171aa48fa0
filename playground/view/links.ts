// Portals, one-way steps, thin walls, edge costs and seams.
import type { Cell, Edge } from 'gridroute';
import { HEX_RADIUS, type Point, seamsOf, unfoldCell } from '../scene/geometry.js';
import { type PricedEdge, type SceneMap, sameCell } from '../scene/scene.js';
import { addChevron, circle, fillPath, type Pen, strokePath } from './pen.js';

/** A map of heights has a cost on most edges, so they show only from this many pixels a cell. */
const EDGE_COST_SCALE = 7;

const edgeWidth = ({ camera }: Pen): number => Math.max(1, Math.min(3.5, camera.scale * 0.1));

function drawPortal(pen: Pen, portal: Edge, unitSize: number): void {
  const { camera, palette } = pen;
  const [from, to] = [camera.centreOf(portal.from, unitSize), camera.centreOf(portal.to, unitSize)];
  const radius = Math.max(4, camera.scale * 0.36);
  const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) / 5, y: (from.y + to.y) / 2 - (to.x - from.x) / 5 };
  const arc = new Path2D();
  arc.moveTo(from.x, from.y);
  arc.quadraticCurveTo(bend.x, bend.y, to.x, to.y);
  strokePath(pen, arc, { colour: palette.portal, width: 2, dash: [1, 5] });
  const arrow = new Path2D();
  const middle = { x: (from.x + 2 * bend.x + to.x) / 4, y: (from.y + 2 * bend.y + to.y) / 4 };
  addChevron(arrow, middle, Math.atan2(to.y - from.y, to.x - from.x), 5);
  strokePath(pen, arrow, { colour: palette.portal, width: 2.5 });
  fillPath(pen, circle(from, radius), palette.ground);
  strokePath(pen, circle(from, radius), { colour: palette.portal, width: radius / 2.2 });
  fillPath(pen, circle(to, radius * 0.8), palette.portal);
}

/** Calls `draw` at the middle of each edge in view, with the direction back along it. An edge on a seam shows twice. */
function forEachInView<Item extends Edge>(
  { camera }: Pen,
  map: SceneMap,
  edges: readonly Item[],
  draw: (edge: Item, middle: Point, back: number) => void,
): void {
  const visit = (edge: Item, from: Cell, to: Cell): void => {
    const middle = camera.between(from, to);
    if (!camera.sees(middle)) return;
    const start = camera.centreOf(from);
    draw(edge, middle, Math.atan2(start.y - middle.y, start.x - middle.x));
  };
  const [first, last] = camera.corners(2);
  const isNear = ({ x, y }: Cell): boolean => x >= first.x && x <= last.x && y >= first.y && y <= last.y;
  for (const edge of edges) {
    if (!isNear(edge.from) && !isNear(edge.to)) continue;
    const beyond = unfoldCell(map, edge.from, edge.to);
    visit(edge, edge.from, beyond);
    if (!sameCell(beyond, edge.to)) visit(edge, unfoldCell(map, edge.to, edge.from), edge.to);
  }
}

/** Adds the border that a step crosses. */
function addBar(path: Path2D, { camera }: Pen, { x, y }: Point, angle: number): void {
  const half = (camera.scale * (camera.hex ? HEX_RADIUS : 1)) / 2;
  path.moveTo(x - Math.sin(angle) * half, y + Math.cos(angle) * half);
  path.lineTo(x + Math.sin(angle) * half, y - Math.cos(angle) * half);
}

/** A step that is blocked both ways is a bar; one that is blocked one way is an arrowhead in the open direction. */
function drawBlocked(pen: Pen, map: SceneMap, edges: readonly Edge[]): void {
  const { camera, palette } = pen;
  const key = ({ from, to }: Edge): string => `${from.x},${from.y},${to.x},${to.y}`;
  const blocked = new Set(edges.map(key));
  const path = new Path2D();
  forEachInView(pen, map, edges, ({ from, to }, middle, back) => {
    if (blocked.has(key({ from: to, to: from }))) addBar(path, pen, middle, back);
    else addChevron(path, middle, back, Math.min(9, camera.scale * 0.3));
  });
  strokePath(pen, path, { colour: palette.portal, width: edgeWidth(pen) });
}

/** A step with an extra cost has an amber border. That of a diagonal step is only a corner, and is left out. */
function drawEdgeCosts(pen: Pen, map: SceneMap, edges: readonly PricedEdge[]): void {
  const path = new Path2D();
  forEachInView(pen, map, edges, ({ from, to, cost }, middle, back) => {
    if (cost < Infinity && (map.rules.hex || from.x === to.x || from.y === to.y)) addBar(path, pen, middle, back);
  });
  strokePath(pen, path, { colour: pen.palette['heat-high'], width: edgeWidth(pen) });
  const forbidden = edges.filter(({ cost }) => cost === Infinity);
  drawBlocked(pen, map, forbidden);
}

/** The sides that are joined are dashed. */
function drawSeams(pen: Pen, map: SceneMap): void {
  const { x, y, scale, extent } = pen.camera;
  const [left, top, right, bottom] = [x - 3, y - 3, x + extent.width * scale + 3, y + extent.height * scale + 3];
  const seams = seamsOf(map);
  const sides = seams.x ? `M${left} ${top}V${bottom}M${right} ${top}V${bottom}` : '';
  const ends = seams.y ? `M${left} ${top}H${right}M${left} ${bottom}H${right}` : '';
  strokePath(pen, new Path2D(sides + ends), { colour: pen.palette.portal, width: 2, dash: [4, 6] });
}

export function drawLinks(pen: Pen, map: SceneMap): void {
  if (map.rules.wrap) drawSeams(pen, map);
  if (map.edgeCosts && pen.camera.scale >= EDGE_COST_SCALE) drawEdgeCosts(pen, map, map.edgeCosts);
  drawBlocked(pen, map, map.blockedEdges);
  for (const portal of map.portals) drawPortal(pen, portal, map.rules.unitSize);
}
