// Hexes, seams, edge costs, the field of view and the index.
import { fieldOfView, findPath } from 'gridroute';
import { expect, test } from 'vitest';
import { gridOf } from '../../playground/scene/grid.js';
import { withMap } from '../../playground/scene/scene.js';
import { createTerrain } from '../../playground/scene/terrain.js';
import { formatNumber } from '../../playground/ui/summaries.js';
import { at, planOf, sceneOf } from '../playground/support.js';
import { useHost } from './harness.js';
import { eventually } from './playground.js';

const host = useHost();
const ROOM = sceneOf(['S.......', '........', '........', '........', '......G.']);

function costOf({ map, start, goal }) {
  const result = findPath(gridOf(map), { from: start, to: goal });
  return result.status === 'found' ? formatNumber(result.cost) : 'No path';
}

test('hexes are painted where they are drawn, wrap, and refuse a seam that does not fit', async () => {
  const app = await host.openScene(ROOM);
  await app.choose('Hexes');
  expect(await app.answer()).toBe('8');
  await app.drag(await app.scene(), at(3, 1), at(5, 1));
  await app.choose('x');
  expect(await app.answer()).toBe('4');
  await app.choose('Both');
  expect(await app.text('.notice.error')).toContain('even');
  expect(await app.page.getByRole('radio', { name: 'x', exact: true }).isChecked()).toBe(true);
  await app.page.reload();
  await app.shows(ROOM.title);
  const scene = await app.scene();
  expect([planOf(scene)[1], scene.map.rules]).toMatchObject(['...###..', { hex: 'odd-r', wrap: 'x' }]);
});

test('an edge cost is paid, read out and erased', async () => {
  const scene = withMap(sceneOf('S..G'), { edgeCosts: [{ from: at(1, 0), to: at(2, 0), cost: 5 }] });
  const app = await host.openScene(scene);
  expect(await app.answer()).toBe('8');
  const { x, y } = await app.pointOf(2, 0, scene.map.terrain);
  await app.page.mouse.move(x, y);
  expect(await app.text('#readout')).toContain('adds up to 5');
  await app.choose('Erase');
  await app.page.mouse.click(x, y);
  expect(await app.answer()).toBe('3');
});

test('the field of view follows a new wall', async () => {
  const app = await host.openScene(ROOM);
  const behind = await app.pointOf(7, 0, ROOM.map.terrain);
  await app.press('Field of view');
  await eventually(() => app.colourAt(behind)).not.toBe('#fdfcf8');
  await app.drag(ROOM, at(4, 0), at(4, 2));
  await eventually(() => app.colourAt(behind)).toBe('#fdfcf8');
  const { map, start, sight } = await app.scene();
  expect(await app.text('.key.seen')).toContain(`${fieldOfView(gridOf(map), { from: start, ...sight }).length} cells`);
});

test('a prepared map has the right answer during a stroke, and again from its repaired index', async () => {
  const terrain = createTerrain(128, 128, (x, y) => (((x >> 3) + (y >> 2)) % 3) + 1);
  const scene = { ...withMap(ROOM, { terrain }), goal: at(120, 120), index: { prepared: true } };
  const app = await host.openScene(scene);
  const usesIndex = () => eventually(() => app.text('#index')).toBe('Found with the index.');
  await usesIndex();
  expect(await app.answer()).toBe(costOf(scene));
  let during: string;
  await app.drag(scene, at(0, 110), at(110, 10), async () => {
    during = await app.answer();
  });
  const after = costOf(await app.scene());
  await usesIndex();
  expect([during, await app.answer(), after === costOf(scene)]).toEqual([after, after, false]);
});

test('each example of these opens with its answer', async () => {
  const app = await host.open();
  for (const title of ['Hex world', 'Hills', 'Dungeon', 'Wilderness']) {
    await app.example(title);
    await app.shows(title);
    expect(await app.answer()).toBe(costOf(await app.scene()));
  }
});
