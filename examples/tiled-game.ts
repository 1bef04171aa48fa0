// A Tiled map in a game loop: a courier walks to the inn, and plans again, a slice each frame, when a bridge goes up.
import { type Cell, findPathJob, type Job, markerAt, type PathResult } from 'gridroute';
import { loadMap } from 'gridroute/node';
import { renderTerminal } from 'gridroute/render';

const WORK_PER_FRAME = 2000;

// The tiles carry the properties `solid` and `cost`, and each named object is a marker.
const { grid } = await loadMap(new URL('data/village.tmj', import.meta.url), {
  wallProperty: 'solid',
  costProperty: 'cost',
  moves: 8,
});
const home = markerAt(grid, 'courier');
const inn = markerAt(grid, 'inn');
const drawbridge = markerAt(grid, 'drawbridge');

const trail: Cell[] = [home];
let courier = home;
let ahead: Cell[] = [];
let search: Job<PathResult> | null = null;

/** An edit ends any open search, so call this after each one. */
function plan(): void {
  ahead = [];
  search = findPathJob(grid, { from: courier, to: inn });
}

function update(frame: number): void {
  if (frame === 8) {
    console.log(`Frame ${frame}: the drawbridge goes up`);
    grid.setCost(drawbridge, Infinity);
    plan();
  }
  if (search?.step(WORK_PER_FRAME)) {
    const route = search.result;
    if (route?.status !== 'found') throw new Error('no path leads to the inn');
    console.log(`Frame ${frame}: a path of ${route.path.length - 1} steps, at a cost of ${route.cost.toFixed(1)}`);
    ahead = route.path.slice(1);
    search = null;
  }
  const next = ahead.shift();
  if (next) {
    courier = next;
    trail.push(next);
  }
}

// A real game calls `update` from requestAnimationFrame.
plan();
for (let frame = 0; search || ahead.length > 0; frame++) update(frame);

console.log(renderTerminal({ grid, from: home, to: inn, path: trail, blocks: [drawbridge] }));
console.log(`The courier stands at ${courier.x},${courier.y}, and the inn at ${inn.x},${inn.y}`);
