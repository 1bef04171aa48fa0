// Portals, one-way steps and thin walls.
import type { Edge } from 'gridroute';
import type { SceneMap } from '../scene/scene.js';
import { addChevron, circle, fillPath, type Pen, strokePath } from './pen.js';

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

/** A step that is blocked both ways is a bar; one that is blocked one way is an arrowhead in the open direction. */
function drawEdges(pen: Pen, edges: readonly Edge[]): void {
  const { camera, palette } = pen;
  const key = ({ from, to }: Edge): string => `${from.x},${from.y},${to.x},${to.y}`;
  const blocked = new Set(edges.map(key));
  const path = new Path2D();
  for (const { from, to } of edges) {
    const middle = camera.centreOf({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    if (!camera.sees(middle)) continue;
    const angle = Math.atan2(from.y - to.y, from.x - to.x);
    if (blocked.has(key({ from: to, to: from }))) {
      const [dx, dy] = [(Math.sin(angle) * camera.scale) / 2, (-Math.cos(angle) * camera.scale) / 2];
      path.moveTo(middle.x - dx, middle.y - dy);
      path.lineTo(middle.x + dx, middle.y + dy);
    } else addChevron(path, middle, angle, camera.scale * 0.3);
  }
  strokePath(pen, path, { colour: palette.portal, width: Math.max(1, camera.scale * 0.1) });
}

export function drawLinks(pen: Pen, { portals, blockedEdges, rules }: SceneMap): void {
  drawEdges(pen, blockedEdges);
  for (const portal of portals) drawPortal(pen, portal, rules.unitSize);
}
