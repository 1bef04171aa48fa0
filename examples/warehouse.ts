// A pick list from CSV to picture: the shortest round from the dock, past every shelf on the list, and back.
import { readFile, writeFile } from 'node:fs/promises';
import { markerAt, planTour } from 'gridroute';
import { readStops } from 'gridroute/formats';
import { loadMap } from 'gridroute/node';
import { renderSvg } from 'gridroute/render';

const { grid } = await loadMap(new URL('data/warehouse.txt', import.meta.url));
const picks = await readStops(await readFile(new URL('data/picks.csv', import.meta.url)));
const dock = markerAt(grid, 'D');

// The goods lie in shelves, which are walls. `adjacent` serves each from the aisle beside it.
const tour = planTour(grid, { start: dock, stops: picks.map(({ cell }) => cell), end: 'start', adjacent: true });
if (tour.status !== 'found') throw new Error(`cannot pick ${tour.stops.map((stop) => picks[stop].name).join(', ')}`);

for (const { stop, cost } of tour.legs) {
  console.log(`${String(cost).padStart(3)} steps to ${stop === null ? 'the dock' : picks[stop].name}`);
}
console.log(`${tour.cost} steps in all, ${tour.optimal ? 'proved shortest' : `at least ${tour.lowerBound} needed`}`);

const stops = tour.order.map((stop) => picks[stop]);
await writeFile('warehouse.svg', await renderSvg({ grid, title: 'Pick list', from: dock, path: tour.path, stops }));
console.log('Wrote warehouse.svg');
