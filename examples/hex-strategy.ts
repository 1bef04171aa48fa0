// One hex map that wraps east to west, with rivers, and three kinds of unit that each see it their own way.
import { readFileSync, writeFileSync } from 'node:fs';
import { type Cell, findPath, type Grid, gridFromText, markerAt, profile } from 'gridroute';
import { renderSvg } from 'gridroute/render';

const SEA = 9;
const text = readFileSync(new URL('data/continent.txt', import.meta.url), 'utf8');
const world = gridFromText(text, { hex: 'odd-r', wrap: 'x', costs: { T: 2, '^': 4, '~': SEA } });

// Two rivers run north to south, just west of these columns. A river is an edge between cells, not a cell.
const RIVERS = [2, 14];
const onRiver = (a: Cell, b: Cell): boolean => Math.abs(a.x - b.x) === 1 && RIVERS.includes(Math.max(a.x, b.x));

const [home, target] = [markerAt(world, 'A'), markerAt(world, 'B')];
const harbours = { from: { x: 3, y: 0 }, to: { x: 16, y: 7 } };
const infantry = profile(world, {
  cost: (cost) => (cost === SEA ? Infinity : cost),
  edgeCost: (from, to) => (onRiver(from, to) ? 3 : 0),
});
const boat = profile(world, { cost: (cost) => (cost === SEA ? 1 : Infinity) });
const flyer = profile(world, { cost: () => 1 });

function report(name: string, grid: Grid, from: Cell, to: Cell): Cell[] {
  const answer = findPath(grid, { from, to });
  console.log(`${name}: ${answer.status === 'found' ? `cost ${answer.cost}` : 'no path'}`);
  return answer.status === 'found' ? answer.path : [];
}

const path = report('Infantry', infantry, home, target);
report('Flyer', flyer, home, target);
report('Boat', boat, harbours.from, harbours.to);
const title = 'Infantry fords a river and marches round the world';
writeFileSync('hex-strategy.svg', await renderSvg({ grid: infantry, title, from: home, to: target, path }));

// One edit of the world reaches all three: the sea floods the first column, and opens a channel.
for (let y = 0; y < world.height; y++) world.setCost({ x: 0, y }, SEA);
console.log('After the flood');
report('Infantry', infantry, home, target);
report('Flyer', flyer, home, target);
report('Boat', boat, harbours.from, harbours.to);
