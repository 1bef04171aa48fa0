import { type Cell, distanceField, type Grid, gridFromRows, planTour, reachable, withRules } from 'gridroute';
import { caves, seeded } from '../../bench/lib/generated-maps.ts';
import { cellsOf, type Figure, found } from './figure.ts';

const WIDTH = 146;
const HEIGHT = 54;
const STOPS = 10;

/** One cave in solid rock, and the cells in it that have room around them, from left to right. */
function cave(): { grid: Grid; spots: Cell[] } {
  const rows = caves(WIDTH, 8, 0.56, seeded(3)).slice(0, HEIGHT);
  const inside = (x: number, y: number): boolean => x > 0 && y > 0 && x < WIDTH - 1 && y < HEIGHT - 1;
  const grid = gridFromRows(rows, { moves: 8, cost: (rock, x, y) => (!rock && inside(x, y) ? 1 : Infinity) });
  const cells = cellsOf(grid);
  const main = cells.find((from) => reachable(grid, { from, budget: Infinity }).length > cells.length / 3) as Cell;
  const field = distanceField(grid, { to: main });
  for (const cell of cells.filter((cell) => field.costAt(cell) === Infinity)) grid.setCost(cell, Infinity);
  const roomy = withRules(grid, { clearance: 2.5 });
  return { grid, spots: cells.filter((cell) => roomy.canStand(cell)).sort((a, b) => a.x - b.x) };
}

/** A tour of a cave, over a heat map of the distance from its start. Each stop lies far from all before it. */
export function hero(): Figure {
  const { grid, spots } = cave();
  const places = [spots[0]];
  while (places.length < STOPS + 2) {
    const field = distanceField(grid, { to: places });
    places.push(spots.reduce((farthest, spot) => (field.costAt(spot) > field.costAt(farthest) ? spot : farthest)));
  }
  const [start, end, ...stops] = places;
  const { path, order } = found(planTour(grid, { start, stops, end }));
  const heat = distanceField(grid, { to: start });
  return {
    panels: [{ grid, from: start, to: end, path, stops: order.map((stop) => stops[stop]), heat, legend: false }],
    cellSize: 6,
  };
}
