// From a floor plan in a spreadsheet and an order export to a printed list for each trip of each picker.
import { readFile, writeFile } from 'node:fs/promises';
import { markerAt, planFleet } from 'gridroute';
import { fleetOrders, type Picking, readOrders, scheduleOf, writeClock, writePickCsv } from 'gridroute/formats';
import { loadMap } from 'gridroute/node';
import { renderPickLists, renderSvg, scheduleScene } from 'gridroute/render';

// Coloured cells are walls, and each cell's text is a label by which an order line names its bin.
const { grid } = await loadMap(new URL('data/floor.xlsx', import.meta.url), { wallFill: 'any' });
const list = await readOrders(await readFile(new URL('data/orders.csv', import.meta.url)), grid);

// The solver counts time in steps. `fleetOrders` converts to that, and `scheduleOf` converts back.
const picking: Picking = { cellSize: 1.2, speed: 1.1, stopSeconds: 15, shift: [8 * 3600, 12 * 3600], faces: 'long' };
const plan = planFleet(grid, {
  ...fleetOrders(grid, list, picking),
  depot: markerAt(grid, 'DOCK'),
  vehicles: 6,
  capacity: 80,
  reload: true,
});
const schedule = scheduleOf(grid, list, plan, picking);

for (const { picker, start = 0, end = 0, distance, orders } of schedule.trips) {
  console.log(`Picker ${picker}, ${writeClock(start)} to ${writeClock(end)}, ${distance} m: ${orders.join(' ')}`);
}
for (const { order, reason } of schedule.unserved) console.log(`Left out: ${order} (${reason})`);

await writeFile('picks.html', await renderPickLists(grid, schedule, { title: 'Hall 1' }));
await writeFile('picks.csv', await writePickCsv(schedule));
await writeFile('warehouse.svg', await renderSvg(scheduleScene(grid, schedule)));
console.log(`${schedule.distance} m in all. Wrote picks.html, picks.csv and warehouse.svg`);
