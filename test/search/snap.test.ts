import {
  createGrid,
  gridFromText,
  hasLineOfSight,
  nearestOpen,
  planTour,
  smoothTour,
  snap,
  withRules,
} from 'gridroute';
import { cellsInRectangle, cellToMetres, withYaws } from 'gridroute/formats';
import { expect, test } from 'vitest';
import { forSeeds } from '../support/random.ts';

const at = (x, y) => ({ x, y });
const cellsOf = ({ width, height }) => Array.from({ length: width * height }, (_, i) => at(i % width, (i / width) | 0));
const away = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function scattered(dice, rules, share = 0.06) {
  const grid = createGrid(dice.between(6, 14), dice.between(6, 14), rules);
  for (const cell of cellsOf(grid)) if (dice.chance(share)) grid.setCost(cell, Infinity);
  return grid;
}

test('snap finds the nearest cell where the unit fits, wherever no wall is in between', () => {
  let moved = 0;
  forSeeds(100, (dice) => {
    const grid = scattered(dice, { clearance: dice.pick([0, 1, 1.5]) });
    const point = withRules(grid, { clearance: 0 });
    for (const cell of cellsOf(grid)) {
      const [radius, nearest] = [dice.below(9) / 2, nearestOpen(grid, cell)];
      const snapped = snap(grid, cell, radius);
      if (snapped) expect(grid.canStand(snapped) && away(cell, snapped) <= radius).toBe(true);
      if (!nearest || (point.canStand(cell) && !hasLineOfSight(point, { from: cell, to: nearest }))) continue;
      expect(snapped).toEqual(away(cell, nearest) <= radius ? nearest : null);
      if (snapped && away(cell, snapped) > 0) moved++;
    }
  });
  expect(moved).toBeGreaterThan(1000);
});

test('snap does not cross a wall', () => {
  const grid = gridFromText('.#...\n.#...\n.#...', { clearance: 1 });
  expect([nearestOpen(grid, at(0, 1)), snap(grid, at(0, 1), 9)]).toEqual([at(3, 1), null]);
  expect(() => snap(grid, at(0, 1), -1)).toThrow('radius');
});

test('a smoothed tour keeps its stops in order, with a clear line to each waypoint', () => {
  let saved = 0;
  forSeeds(100, (dice) => {
    const grid = scattered(dice, {}, 0.15);
    const [start, ...stops] = Array.from({ length: 5 }, () => dice.pick(cellsOf(grid)));
    const tour = planTour(grid, { start, stops, end: dice.pick(['start', 'anywhere']) });
    if (tour.status !== 'found') return;
    const waypoints = smoothTour(grid, tour);
    saved += tour.path.length - waypoints.length;
    expect([waypoints[0], waypoints.at(-1)]).toEqual([start, tour.path.at(-1)]);
    expect(waypoints.slice(1).every((to, i) => hasLineOfSight(grid, { from: waypoints[i], to }))).toBe(true);
    let index = 0;
    for (const { to } of tour.legs) {
      index = waypoints.findIndex((cell, i) => i >= index && away(cell, to) === 0);
      expect(index).not.toBe(-1);
    }
  });
  expect(saved).toBeGreaterThan(500);
  expect(() => smoothTour(createGrid(2, 2), { status: 'unreachable' })).toThrow('a tour that was found');
});

test('a rectangle in metres is the cells that it overlaps, also on a turned map', () => {
  const map = { grid: createGrid(4, 4), frame: { resolution: 0.05, origin: [0, 0, 0] } };
  expect(cellsInRectangle(map, at(0.15, 0.1), at(0.05, 0.05))).toEqual([at(1, 2), at(2, 2)]);
  expect(cellsInRectangle(map, at(0.15, -9), at(0.15, 0.01))).toEqual([at(3, 3)]);
  expect(cellsInRectangle(map, at(1, 1), at(2, 2))).toEqual([]);
  let inside = 0;
  forSeeds(60, (dice) => {
    const turned = { grid: createGrid(9, 7), frame: { resolution: 1, origin: [1, -2, dice.fraction() * 7] } };
    const middle = cellToMetres(turned, at(4, 3));
    const [a, b] = [-4, 4].map((reach) => at(middle.x + reach * dice.fraction(), middle.y + reach * dice.fraction()));
    const listed = cellsInRectangle(turned, a, b).map(({ x, y }) => `${x},${y}`);
    for (const cell of cellsOf(turned.grid)) {
      const { x, y } = cellToMetres(turned, cell);
      const gap = Math.hypot(Math.max(a.x - x, x - b.x, 0), Math.max(a.y - y, y - b.y, 0));
      // A cell holds the disc of radius 0.5 about its centre, and lies within that of 0.71.
      if (gap < 0.5 || gap > 0.71) expect(listed.includes(`${cell.x},${cell.y}`)).toBe(gap < 0.5);
    }
    inside += listed.length;
  });
  expect(inside).toBeGreaterThan(600);
});

test('yaws face the next waypoint in the world', () => {
  const map = { grid: createGrid(3, 3), frame: { resolution: 1, origin: [5, 5, 0.5] } };
  const waypoints = withYaws(map, [at(0, 2), { ...at(0, 0), yaw: -1 }, at(2, 0), at(0, 2)]);
  const expected = [0.5 + Math.PI / 2, -1, 0.5 - 0.75 * Math.PI, 0.5 - 0.75 * Math.PI];
  expect(waypoints.map(({ yaw }) => yaw)).toEqual(expected.map((yaw) => expect.closeTo(yaw, 8)));
});
