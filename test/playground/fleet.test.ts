import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TASKS } from '../../playground/files/export-tasks.js';
import { village } from '../../playground/presets/village.js';
import { openBins } from '../../playground/scene/racks.js';
import { withFleet } from '../../playground/scene/scene.js';
import { summaryOf } from '../../playground/ui/summaries.js';
import { answerOf, sceneOf } from './support.js';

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
