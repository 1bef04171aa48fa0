// The units of a crowd, which glide from the cells of one tick to those of the next.
import { joinsNeighbours, type Point, unfoldCell } from '../scene/geometry.js';
import { type SceneMap, sameCell } from '../scene/scene.js';
import type { CrowdAnswer } from '../solve/crowd.js';
import { addCross, fillPath, type Pen, strokePath } from './pen.js';

/** How much of the last tick's steps should show by now, from 0 to 1. */
export function shareOfTick({ steppedAt, tickMs }: CrowdAnswer): number {
  return Math.max(0, Math.min(1, (Date.now() - steppedAt) / tickMs));
}

export function drawCrowd(pen: Pen, map: SceneMap, answer: CrowdAnswer): void {
  const { camera, palette } = pen;
  const share = shareOfTick(answer);
  const radius = Math.max(2, camera.scale * 0.34);
  const discs = palette.groups.map(() => new Path2D());
  const crosses = new Path2D();
  for (const [index, { from, to, stuck }] of answer.units.entries()) {
    const add = (centre: Point): void => {
      if (!camera.sees(centre)) return;
      const disc = discs[index % discs.length];
      disc.moveTo(centre.x + radius, centre.y);
      disc.arc(centre.x, centre.y, radius, 0, 2 * Math.PI);
      if (stuck) addCross(crosses, centre, radius * 0.42);
    };
    // A unit that waited, or took a portal, does not glide.
    const origin = joinsNeighbours(map, { from, to }) ? from : to;
    const beyond = unfoldCell(map, origin, to);
    add(camera.between(origin, beyond, share));
    if (!sameCell(beyond, to)) add(camera.between(unfoldCell(map, to, from), to, share));
  }
  for (const [index, disc] of discs.entries()) fillPath(pen, disc, palette.groups[index]);
  strokePath(pen, crosses, { colour: palette['on-path'], width: Math.max(1, radius / 4) });
}
