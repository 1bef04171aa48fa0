import { createGrid, planCrowd } from 'gridroute';
import { renderSvg, renderTerminal } from 'gridroute/render';
import { expect, test } from 'vitest';
import { randomUnits } from '../crowd/oracle.ts';
import { someRegion } from '../crowd/worlds.ts';
import { centreOf } from '../support/geometry.ts';
import { forSeeds } from '../support/random.ts';
import { expectRefusal } from '../support/refusal.ts';
import { gridOf, randomWorld } from '../support/world.ts';

/** Plays an SVG's animations: for each, a function from seconds to how far it has moved. */
function play(svg) {
  return [...svg.matchAll(/dur="([\d.]+)s".*?keyTimes="(.*?)" values="(.*?)"/g)].map(([, duration, keys, values]) => {
    const times = keys.split(';').map((share) => share * duration);
    const points = values.split(';').map((point) => point.split(' ').map(Number));
    expect([times[0], times.at(-1), times.length]).toEqual([0, Number(duration), points.length]);
    return (time) => {
      const i = times.findLastIndex((start) => start <= time);
      const share = (time - times[i]) / (times[i + 1] - times[i]);
      return points[i].map((value, axis) => value + share * (points[i + 1][axis] - value));
    };
  });
}

test('at each tick of the animation, every unit is on its cell', async () => {
  const cases = [];
  forSeeds(40, (roll) => {
    const world = randomWorld(roll, { maxSide: 8, bigUnit: false });
    const grid = gridOf(world);
    const plan = planCrowd(grid, { units: randomUnits(roll, world, 4, someRegion(roll, world)) }, { maxWork: 1e4 });
    if (plan.status === 'found') cases.push({ world, grid, paths: plan.paths });
  });
  expect(cases.length).toBeGreaterThan(20);
  for (const { world, grid, paths } of cases) {
    const motions = play(
      await renderSvg({ grid, units: paths.map((path) => ({ path, name: 'a' })) }, { cellSize: 20 }),
    );
    const moving = paths.filter((path) => path.length > 1);
    expect(motions).toHaveLength(moving.length);
    for (const [unit, path] of moving.entries()) {
      const start = centreOf(world, path[0]);
      for (const [tick, cell] of path.entries()) {
        const [x, y] = motions[unit](1 + tick / 4);
        const centre = centreOf(world, cell);
        expect(Math.hypot(x - 20 * (centre.x - start.x), y - 20 * (centre.y - start.y))).toBeLessThan(0.3);
      }
    }
  }
});

test('a unit needs a path on the map', () => {
  const grid = createGrid(2, 2);
  expectRefusal(() => renderTerminal({ grid, units: [{ path: [] }] }), 'BAD_ARGUMENT', /units\[0\]\.path/);
  expectRefusal(() => renderTerminal({ grid, units: [{ path: [{ x: 2, y: 0 }] }] }), 'OUT_OF_BOUNDS', /units\[0\]/);
});
