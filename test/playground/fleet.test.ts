import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TASKS } from '../../playground/files/export-tasks.js';
import { keepUsersWork } from '../../playground/files/reread.js';
import { village } from '../../playground/presets/village.js';
import { buildWalls } from '../../playground/scene/building.js';
import { openBins } from '../../playground/scene/racks.js';
import { withFleet } from '../../playground/scene/scene.js';
import { summaryOf } from '../../playground/ui/summaries.js';
import { answerOf, at, planOf, sceneOf } from './support.js';

const example = (name) => new File([readFileSync(`examples/data/${name}`)], name);

function summary(plan, fleet) {
  const scene = withFleet(sceneOf(plan, { mode: 'fleet' }), fleet);
  return summaryOf(scene, answerOf(scene));
}

test('the headline is the figure that the plan was chosen by', () => {
  expect(summary('o..S.oG', {})).toMatchObject({
    value: '6',
    caption: 'cost for the busiest picker; 2 orders in 2 trips, 10 in all',
  });
  expect(summary('o..S.oG', { objective: 'cost' }).value).toBe('10');
  const timed = { timed: true, cellSize: 10, speed: 0.5, stopSeconds: 60 };
  expect(summary('o..S.oG', timed).value).toBe('8:03');
  expect(summary('o..S.oG', { ...timed, objective: 'cost' }).value).toBe('100 m');
});

test('what is left out is named, and a walled-in depot has no plan', () => {
  expect(summary('oS##oG', {}).caption).toMatch(/1 order in 1 trip.*Out of reach: the stop at 4, 0$/);
  expect(summary('S##oG', {})).toEqual({ value: 'No trips', caption: 'Out of reach: the stop at 3, 0' });
  expect(summary('SG', {}).value).toBe('No orders');
});

test('an order list is told from a floor plan and from a table of costs', async () => {
  const sort = (...files) => TASKS.sortFiles(village(), files);
  expect(await sort(example('floor.xlsx'), example('orders.csv'))).toEqual({ orders: 1, map: [0] });
  expect(await sort(example('orders.csv'), example('floor.csv'))).toEqual({ orders: 0, map: [1] });
  expect(await sort(example('orders.csv'))).toEqual({ orders: 0, map: [] });
  expect(await sort(new File(['0,1\n0,0\n'], 'map.csv'))).toEqual({ orders: -1, map: [0] });
});

test('orders need their floor plan, and its bins are offered as racks while they are open ground', async () => {
  await expect(TASKS.readOrderList(village(), example('orders.csv'), {})).rejects.toThrow(/G-01-09.*floor plan first/);
  const binsOf = async (options) => {
    const { scene } = await TASKS.openFiles([example('floor.xlsx')], options);
    const { list } = await TASKS.readOrderList(scene, example('orders.csv'), {});
    return openBins(withFleet(scene, { list })).length;
  };
  expect([await binsOf({}), await binsOf({ wallFill: 'any' })]).toEqual([192, 0]);
});

test('the total is a cost, as the headline is, on weighted ground too', () => {
  expect(summary('S~oG', {}).caption).toContain('18 in all');
  expect(summary('S~oG', { objective: 'cost' }).value).toBe('18');
});

test('a floor plan that is read again keeps the fleet’s settings, and its orders follow their bins', async () => {
  const open = async (sheet) => (await TASKS.openFiles([example('floor.xlsx')], { wallFill: 'any', sheet })).scene;
  const opened = await open('A2:Y19');
  const { list } = await TASKS.readOrderList(opened, example('orders.csv'), {});
  const current = withFleet(opened, { list, capacity: 80 });
  for (const range of ['A3:Y20', 'A3:Z21']) {
    const fresh = await open(range);
    const expected = await TASKS.readOrderList(fresh, example('orders.csv'), {});
    expect(keepUsersWork(opened, current, fresh).scene.fleet).toEqual({ ...current.fleet, list: expected.list });
  }
  const { scene, notes } = keepUsersWork(opened, current, await open('A2:H19'));
  expect([scene.fleet.list, scene.fleet.capacity]).toEqual([null, 80]);
  expect(notes).toContain('The order list no longer fitted it.');
});

test('walls that a button builds bury no piece', () => {
  const before = sceneOf('S.o#.G', { groups: [{ name: 'A', cells: [at(2, 0), at(3, 0)] }] });
  const { scene, moved } = buildWalls(before, [at(2, 0), at(5, 0)]);
  expect([planOf(scene), moved]).toEqual([['..##.#'], 3]);
  expect([scene.stops, scene.goal, scene.groups[0].cells]).toEqual([[at(1, 0)], at(4, 0), [at(1, 0), at(3, 0)]]);
});

test('a map whose start is walled in gets stops elsewhere, and a tour without stops proves nothing', async () => {
  const { scene } = await TASKS.openFiles([new File(['S#...\n##..G\n'], 'map.txt')], {});
  const tours = [scene.stops, []].map((stops) => ({ ...scene, mode: 'tour' as const, stops }));
  expect(tours.map((tour) => summaryOf(tour, answerOf(tour)).value)).toEqual(['No path', 'No stops']);
});
