import { expect, test } from 'vitest';
import { planOf, sceneOf } from '../playground/support.js';
import { useHost } from './harness.js';
import { eventually } from './playground.js';

const host = useHost();

const FLOOR = 'Hall 1,,,,\n,,,,\n,A-01,,B-01,\n,A-02,,B-02,\n,,DOCK,,\n';
const ORDERS = 'Order;Bin;Weight\n<b>1;A-01;2,5\n<b>1;A-02;1\nSO-2;B-01;3\nSO-3;B-02;9\n';

async function type(app, label, text) {
  await app.page.getByLabel(label).fill('');
  await app.page.getByLabel(label).pressSequentially(text);
  await app.keys('Enter');
}

test('the stops are shared among the pickers, and a typed capacity is no shortcut', async () => {
  const app = await host.openScene(sceneOf('oo.S.oG'));
  await app.choose('Fleet');
  expect(await app.answer()).toBe('6');
  await app.page.getByRole('slider', { name: 'Pickers' }).fill('1');
  expect(await app.answer()).toBe('10');
  await type(app, 'Most load in a trip', '1');
  expect([await app.answer(), await app.text('#caption')]).toEqual(['14', expect.stringContaining('in 3 trips')]);
  await type(app, 'Most load in a trip', 'lots');
  expect(await app.text('.notice.error')).toContain('must be a number');
  expect(await app.page.getByLabel('Most load in a trip').inputValue()).toBe('1');
});

test('a floor plan and its orders open together, and give a list for each picker that outlives a reload', async () => {
  const app = await host.open();
  await app.drop({ 'orders.csv': ORDERS, 'floor.csv': FLOOR });
  await eventually(() => app.text('.notice')).toContain('Opened 3 orders');
  await app.press('Make the bins racks');
  await type(app, 'Most load in a trip', '5');
  expect(planOf(await app.scene())).toEqual(['.....', '.#.#.', '.#.#.', '.....']);
  await app.page.reload();
  await app.shows('floor.csv');
  await app.answer();
  expect(await app.text('#caption')).toMatch(/2 orders in 2 trips.*Too heavy for one trip: SO-3$/);
  await app.press(/^Picker.*2 picks/);
  const cells = await app.page.locator('.picks td').allTextContents();
  expect(cells).toEqual(expect.arrayContaining(['A-01', 'A-02', '<b>1']));
  expect((await app.download('Picks as CSV')).bytes.toString()).toContain('B-01');
  expect((await app.download('Pick lists')).bytes.toString()).toMatch(/(&lt;|&#60;)b/);
});

test('orders without their floor plan change nothing, and a column can be named afterwards', async () => {
  const app = await host.open();
  await app.drop({ 'orders.csv': ORDERS });
  await eventually(() => app.text('.notice.error')).toContain('open the floor plan first');
  expect(await app.text('#modes label:has(:checked)')).toBe('Path');
  await app.drop({ 'floor.csv': FLOOR });
  await app.shows('floor.csv');
  await app.drop({ 'orders.csv': ORDERS.replace('Order', 'Job') });
  await eventually(() => app.text('.notice')).toContain('Opened 4 orders');
  await app.press('Order options');
  await app.page.getByLabel(/^orderColumn/).fill('Job');
  await app.press('Read again');
  await eventually(() => app.text('#orders-name')).toBe('orders.csv: 3 orders');
  await app.example('Maze');
  expect(await app.page.locator('#source, #order-source').filter({ visible: true }).count()).toBe(0);
});

test('a floor plan that looks like an order list can still be opened as a map', async () => {
  const app = await host.open();
  await app.drop({ 'yard.csv': 'DOCK,Bin,EXIT\nA-01,A-02,A-03\n' });
  await app.press('Open as a map');
  await app.shows('yard.csv');
  expect(await app.text('#modes label:has(:checked)')).toBe('Path');
});

test('the example has a list for each of four pickers', async () => {
  const app = await host.open();
  await app.example('Order picking');
  await app.press(/^Picker 4/);
  await eventually(() => app.text('.picks th')).toMatch(/^Trip 1 · load \d+ · \d+ m$/);
  expect(await app.text('#caption')).toContain('30 orders');
});

test('a picker’s cost counts the water that the route crosses', async () => {
  const app = await host.openScene(sceneOf('S~oG'));
  await app.choose('Fleet');
  expect(await app.answer()).toBe('18');
  await app.press(/Picker 1/);
  expect(await app.text('.pickers button')).toContain('cost 18');
  expect(await app.text('.picks th')).toContain('cost 18');
});
