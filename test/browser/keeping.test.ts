import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readFragment } from '../../playground/link/fragment.js';
import { withMap } from '../../playground/scene/scene.js';
import { createTerrain, paint as painted } from '../../playground/scene/terrain.js';
import { EVERY_FIELD, EVERY_FIELD_2 } from '../playground/stored-links.js';
import { at, planOf, sceneOf } from '../playground/support.js';
import { useHost } from './harness.js';
import { eventually, Playground } from './playground.js';

const host = useHost();

const ROOM = sceneOf(['S....', '.....', '....G']);

async function paint(app, x, y, terrain = ROOM.map.terrain) {
  const point = await app.pointOf(x, y, terrain);
  await app.page.mouse.click(point.x, point.y);
}

test('a reload keeps the very last edit, again and again', async () => {
  const app = await host.openScene(ROOM);
  for (const x of [1, 2, 3]) {
    await paint(app, x, 1);
    if (x === 2) await app.page.waitForTimeout(900);
    await app.page.reload();
    await app.shows(ROOM.title);
  }
  expect(planOf(await app.scene())).toEqual(['.....', '.###.', '.....']);
});

test('a large map outlives a reload and its tab, and a link still wins over it', async () => {
  const large = withMap({ ...ROOM, title: 'Large' }, { terrain: createTerrain(700, 600, (x) => 1 + (x % 2)) });
  const app = await host.openScene(large);
  await paint(app, 350, 300, large.map.terrain);
  await eventually(async () => new URL(app.page.url()).hash).toBe('');
  const edited = await app.scene();
  expect(edited.map.terrain).not.toEqual(large.map.terrain);
  await app.page.reload();
  await app.shows('Large');
  const next = new Playground(await app.page.context().newPage());
  await app.page.close({ runBeforeUnload: true });
  await next.page.goto(host.url);
  await next.shows('Large');
  expect(await next.scene()).toEqual(edited);
  await next.example('Maze');
  await next.page.goto(await host.linkTo(ROOM));
  await next.shows(ROOM.title);
});

test.each([
  [1, EVERY_FIELD],
  [2, EVERY_FIELD_2],
])('what version %i left in the browser’s storage opens whole', async (version, link) => {
  // The linked scene, with water painted on 3, 0 in IndexedDB, and on 3, 2 in localStorage as the page closed.
  const stored = JSON.parse(readFileSync(`test/playground/fixtures/storage-${version}.json`, 'utf8'));
  host.files.set('blank.html', '<link rel="icon" href="data:,">');
  const app = await host.open('blank.html');
  await app.page.evaluate(async ({ id, indexedDB: record, localStorage: items }) => {
    Object.assign(localStorage, items);
    record.terrain.rows = record.terrain.rows.map((row) => Float64Array.from(row, Number));
    const request = indexedDB.open('gridroute');
    request.onupgradeneeded = () => request.result.createObjectStore('scenes').put(record, id);
    await new Promise((resolve) => request.addEventListener('success', resolve));
  }, stored);
  await app.page.goto(host.url);
  await app.shows('Lager «Süd» <b> 🗺');
  const scene = await readFragment(link);
  expect(await app.scene()).toEqual(withMap(scene, { terrain: painted(scene.map.terrain, [at(3, 0), at(3, 2)], 8) }));
});

test('changing the mode is no undo step, and keeps redo', async () => {
  const app = await host.openScene(ROOM);
  await paint(app, 1, 1);
  await app.choose('Block');
  await app.press('Undo');
  await app.choose('Tour');
  expect(planOf(await app.scene())[1]).toBe('.....');
  await app.press('Redo');
  const scene = await app.scene();
  expect([scene.mode, planOf(scene)[1]]).toEqual(['tour', '.#...']);
});

test('an exported scene opens again as it was', async () => {
  const app = await host.open();
  await app.example('Warehouse');
  const scene = await app.scene();
  const { bytes } = await app.download('Scene');
  await app.example('Maze');
  await app.drop({ 'saved.json': bytes.toString() });
  await app.shows('Warehouse');
  expect(await app.scene()).toEqual(scene);
});

test('a note does not replace the scene', async () => {
  const app = await host.openScene(ROOM);
  await app.drop({ 'todo.txt': 'remember the milk' });
  await eventually(() => app.text('.notice')).toContain('looks like a note');
  expect(await app.page.title()).toContain(ROOM.title);
  await app.press('Open it anyway');
  await app.shows('todo.txt');
});

test('options stay in reach, and reading again keeps the pieces and the rules', async () => {
  const app = await host.open();
  await app.drop({ 'grey.pgm': 'P2\n4 2\n255\n255 100 255 255\n255 255 255 255\n' });
  await app.shows('grey.pgm');
  expect(await app.text('.notice')).toContain('threshold');
  const [notice, map] = await Promise.all(['.notice', '#map'].map((it) => app.page.locator(it).boundingBox()));
  expect(notice.x).toBeGreaterThanOrEqual(map.x + map.width);
  await app.press('Dismiss');
  await app.choose('8 ways');
  const before = await app.scene();
  await app.press('Reading options');
  await app.page.getByLabel(/^threshold/).fill('50');
  await app.press('Read again');
  await eventually(() => app.text('.notice')).toContain('Opened');
  const after = await app.scene();
  expect([planOf(before)[0], planOf(after)[0], after.map.rules.moves]).toEqual(['.#..', '....', 8]);
  expect({ ...after, map: 0 }).toEqual({ ...before, map: 0 });
});

test('the prompt takes several layers or a property, and a later property replaces its layer', async () => {
  const app = await host.open();
  const village = { 'village.tmj': readFileSync('examples/data/village.tmj', 'utf8') };
  const walls = async () => {
    await eventually(() => app.text('.notice')).toContain('Opened');
    return (
      planOf(await app.scene())
        .join('')
        .split('#').length - 1
    );
  };
  await app.drop(village);
  await app.page.getByLabel('Or a tile property').fill('solid');
  await app.press('Read the map');
  expect(await walls()).toBe(90);
  await app.drop(village);
  await app.page.locator('#choices input').last().check();
  await app.press('Read the map');
  expect(await walls()).not.toBe(90);
  await app.press('Reading options');
  await app.page.getByLabel(/^wallProperty/).fill('solid');
  await app.press('Read again');
  expect(await walls()).toBe(90);
});
