// Twenty robots in a warehouse: first one plan for a wave of jobs, then a live shift in which the jobs keep coming.
import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { type Cell, type CrowdUnit, createCrowd, planCrowd } from 'gridroute';
import { readQueries } from 'gridroute/formats';
import { loadMap } from 'gridroute/node';
import { renderSvg } from 'gridroute/render';

const { grid } = await loadMap(new URL('data/warehouse.txt', import.meta.url));
const robots: CrowdUnit[] = [];
for await (const lines of readQueries(createReadStream(new URL('data/robots.csv', import.meta.url)))) {
  for (const line of lines) {
    if ('error' in line) throw line.error;
    robots.push({ from: line.from as Cell, to: line.to as Cell });
  }
}

// Where all the jobs are known, a whole plan wastes the least.
const plan = planCrowd(grid, { units: robots });
if (plan.status !== 'found') throw new Error(`${plan.reason}: robots ${plan.units.join(', ')}`);
console.log(`${robots.length} robots are done in ${plan.ticks} ticks and ${plan.cost} steps and waits`);
console.log(`Each with the floor to itself, they would take ${plan.lowerBound}`);
const units = plan.paths.map((path, robot) => ({ path, name: String(robot + 1) }));
await writeFile('warehouse-robots.svg', await renderSvg({ grid, title: 'A wave of jobs', units }));
console.log('Wrote warehouse-robots.svg');

// In a live shift each robot goes back and forth, and the floor can change under it.
const crowd = createCrowd(grid);
const jobs = new Map(robots.map((robot) => [crowd.add(robot), robot]));
let trips = 0;
for (let tick = 0; tick < 500; tick++) {
  if (tick === 200) {
    console.log(`A pallet falls across an aisle after ${trips} trips`);
    for (const x of [13, 14]) grid.setCost({ x, y: 11 }, Infinity);
  }
  if (tick === 300) for (const x of [13, 14]) grid.setCost({ x, y: 11 }, 1);
  crowd.step();
  for (const [id, { from, to }] of jobs) {
    if (crowd.status(id) !== 'arrived') continue;
    trips++;
    jobs.set(id, { from: to, to: from });
    crowd.setGoal(id, from);
  }
}
console.log(`${trips} trips in 500 ticks`);
