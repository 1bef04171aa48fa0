// The trips of a fleet, in a colour for each picker, and the bins of its order list.
import type { Cell } from 'gridroute';
import type { Scene } from '../scene/scene.js';
import type { FleetAnswer } from '../solve/answer.js';
import { colourOfPicker } from './palette.js';
import { drawMainPath, drawPathInLane } from './paths.js';
import { circle, drawText, fillPath, type Pen, strokePath } from './pen.js';

/** From this radius, a bin has room for its number. */
const LETTERED_RADIUS = 6;

function drawBin(pen: Pen, cell: Cell, colour: string, label: string): void {
  const { camera, palette } = pen;
  const centre = camera.centreOf(cell);
  if (!camera.sees(centre)) return;
  const radius = label === '' ? Math.max(2.5, camera.scale * 0.24) : Math.max(LETTERED_RADIUS, camera.scale * 0.4);
  fillPath(pen, circle(centre, radius), colour);
  strokePath(pen, circle(centre, radius), { colour: palette.surface, width: 1.5 });
  drawText(pen, label, centre, radius * Math.min(1.3, 2.4 / label.length), palette['on-path']);
}

/** With a `picker`, only that picker's trips show, and the bins are numbered as in the list. */
export function drawFleet(
  pen: Pen,
  { map, fleet }: Scene,
  { schedule }: FleetAnswer,
  picker: number | undefined,
): void {
  const { palette } = pen;
  const pickers = schedule.trips.at(-1)?.picker ?? 1;
  const own = schedule.trips.filter((trip) => trip.picker === picker);
  const trips = own.length > 0 ? own : schedule.trips;
  for (const { path, picker: number } of trips) {
    const colour = colourOfPicker(palette, number);
    if (own.length > 0) drawMainPath(pen, map, path, { colour, weight: 0.7 });
    else drawPathInLane(pen, map, path, colour, (2 * number - 1 - pickers) / Math.max(2, pickers - 1));
  }
  // Without an order list the bins are stops, which are drawn as pieces.
  if (!fleet.list) return;
  const bins = trips.flatMap(({ picks, picker: number }) => picks.map(({ bin }) => ({ bin, number })));
  for (const [place, { bin, number }] of bins.entries()) {
    drawBin(pen, bin, colourOfPicker(palette, number), own.length > 0 ? `${place + 1}` : '');
  }
  if (own.length > 0) return;
  for (const { lines } of schedule.unserved) for (const { cells } of lines) drawBin(pen, cells[0], palette.alert, '!');
}
