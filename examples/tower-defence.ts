// A tower-defence loop: creeps follow one shared field to the base, while the player builds in their way.
import { type Cell, distanceField, markerAt, wouldSeal } from 'gridroute';
import { loadMap } from 'gridroute/node';
import { renderTerminal } from 'gridroute/render';

const { grid } = await loadMap(new URL('data/meadow.txt', import.meta.url), { costs: { '~': 3 } });
const spawns = grid.markers('S');
const base = markerAt(grid, 'B');
const field = distanceField(grid, { to: base });
const towers: Cell[] = [];
let creeps: Cell[] = [];

/** The player clicks down one column, a cell each tick. The last click would close it. */
const clicks: Cell[] = [1, 2, 3, 4, 5, 6, 7].map((y) => ({ x: 13, y }));

function build(cell: Cell): string {
  if (!grid.canStand(cell) || creeps.some(({ x, y }) => x === cell.x && y === cell.y)) return 'refused, it is taken';
  // Creeps that are walking must keep a path too, or they would be walled in.
  if (wouldSeal(grid, { from: [...spawns, ...creeps], to: base, cells: [cell] }))
    return 'refused, it blocks every path';
  grid.setCost(cell, Infinity);
  field.update();
  towers.push(cell);
  return `built, the path costs ${field.costAt(spawns[0])}`;
}

let arrived = 0;
for (let tick = 0; tick === 0 || creeps.length > 0; tick++) {
  if (tick < 10) creeps.push(spawns[tick % spawns.length]);
  const click = clicks.shift();
  if (click) console.log(`Tower at ${click.x},${click.y}: ${build(click)}`);

  // A creep on the base has no next cell.
  const moved = creeps.flatMap((creep) => field.next(creep) ?? []);
  arrived += creeps.length - moved.length;
  creeps = moved;
}

const path = field.pathFrom(spawns[0]) ?? [];
console.log(renderTerminal({ grid, from: spawns, to: base, path, blocks: towers, labels: { blocks: 'tower' } }));
console.log(`${arrived} creeps reached the base`);
