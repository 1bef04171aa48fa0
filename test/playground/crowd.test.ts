import { expect, test } from 'vitest';
import { gridOf } from '../../playground/scene/grid.js';
import { CrowdRun } from '../../playground/solve/crowd.js';
import { summaryOf } from '../../playground/ui/summaries.js';
import { at, sceneOf } from './support.js';

const ROOM = ['S.......', '........', '........', '.......G'];

function start(crowd, plan = ROOM) {
  const scene = sceneOf(plan, { mode: 'crowd', crowd: { count: 6, to: 'random', rate: 6, ...crowd } });
  const run = new CrowdRun(gridOf(scene.map), scene);
  const walk = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) run.step();
    return summaryOf(scene, run.answer);
  };
  return { scene, run, walk };
}

test('units keep getting new goals, and one under a new wall steps out of it', () => {
  const { run, walk } = start({});
  walk(40);
  expect(run.answer.arrivals).toBeGreaterThan(12);
  run.grid.setCost(run.cells[0], Infinity);
  walk(5);
  expect(run.cells.filter((cell) => run.grid.canStand(cell))).toHaveLength(6);
});

test('the summary says when they have gathered, when they are cut off, and when there is no room', () => {
  expect(start({ to: 'goal' }).walk(40)).toEqual({ value: '6 units', caption: 'have gathered at the goal' });
  expect(start({ to: 'goal', count: 2 }, ['S.....#G']).walk(3).caption).toBe('have no path to the goal');
  expect(start({ count: 99 }).walk(0)).toEqual({
    value: '16 units',
    caption: 'are walking to random cells. There is no room for 99',
  });
});

test('a change of the count or the goal leaves the units where they are', () => {
  const { scene, run, walk } = start({ to: 'goal' });
  walk(2);
  const { cells } = run;
  run.follow({ ...scene, goal: at(0, 0), crowd: { ...scene.crowd, count: 9 } });
  expect(run.cells.slice(0, 6)).toEqual(cells);
  expect(run.answer.units.map(({ goal }) => goal)).toEqual(Array(9).fill(at(0, 0)));
});
