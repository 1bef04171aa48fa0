import { findPath, planTour } from 'gridroute';
import { puzzleExample, puzzleNames, solvePuzzle } from 'gridroute/puzzles';
import { expect, test } from 'vitest';
import { caves } from '../../playground/presets/generated.js';
import { PUZZLES } from '../../playground/presets/puzzles.js';
import { village } from '../../playground/presets/village.js';
import { gridOf } from '../../playground/scene/grid.js';
import { tourQuery } from '../../playground/solve/queries.js';
import { formatNumber } from '../../playground/ui/summaries.js';
import { at, planOf, sceneOf } from '../playground/support.js';
import { useHost } from './harness.js';
import { eventually } from './playground.js';

const host = useHost();

function pathCost({ map, start, goal }) {
  const result = findPath(gridOf(map), { from: start, to: goal });
  return result.status === 'found' ? formatNumber(result.cost) : 'No path';
}

test('the first scene has its answer and its time, and obeys the movement rules', async () => {
  const app = await host.open();
  expect(await app.answer()).toBe(pathCost(village()));
  expect(await app.text('#time')).toMatch(/^[\d.]+ (µs|ms|s)$/);
  await app.choose('4 ways');
  await app.page.getByRole('slider', { name: 'Unit size' }).fill('2');
  const scene = await app.scene();
  expect(scene.map.rules).toMatchObject({ moves: 4, unitSize: 2 });
  expect(await app.answer()).toBe(pathCost(scene));
});

test('path: the answer follows a drag before it ends, then paint, undo and redo', async () => {
  const scene = sceneOf('S......G\n........\n........');
  const app = await host.openScene(scene);
  const { mouse } = app.page;
  const moveTo = async (x, y) => {
    const point = await app.pointOf(x, y, scene.map.terrain);
    await mouse.move(point.x, point.y);
  };
  await moveTo(7, 0);
  await mouse.down();
  await moveTo(5, 0);
  expect(await app.answer()).toBe('5');
  await mouse.up();

  await app.choose('Woods ×3');
  await moveTo(2, 0);
  await mouse.down();
  await moveTo(2, 2);
  await mouse.up();
  expect(await app.answer()).toBe('7');
  await eventually(async () => app.colourAt(await app.pointOf(2, 2, scene.map.terrain))).toBe('#cbe3bd');
  await app.press('Undo');
  expect(await app.answer()).toBe('5');
  await app.press('Redo');
  expect(planOf(await app.scene())).toEqual(Array(3).fill('..,.....'));
});

test('path: the replay shows the cells that the search visited', async () => {
  const { map, start, goal } = village();
  const { visited } = findPath(gridOf(map), { from: start, to: goal }, { trace: true });
  const app = await host.open();
  const behindStart = await app.pointOf(start.x + 3, start.y - 1, map.terrain);
  await app.answer();
  await app.press(/Replay/);
  await eventually(() => app.text('#visited')).toMatch(`${formatNumber(visited.length)} cells visited`);
  await eventually(() => app.colourAt(behindStart)).not.toBe('#fdfcf8');
  await app.press('Hide');
  await eventually(() => app.colourAt(behindStart)).toBe('#fdfcf8');
});

test('tour: the order, the bound, and more stops', async () => {
  const app = await host.openScene(sceneOf('.o..S.o.G\n.........\n........o', { mode: 'tour' }));
  await app.choose('Anywhere');
  expect(await app.answer()).toBe('12');
  expect(await app.page.locator('.order li').allTextContents()).toEqual(['1 1, 0', '2 6, 0', '3 8, 2']);
  expect([await app.text('#verdict'), await app.text('.key.bound')]).toEqual(['Proved optimal', 'Lower bound 12']);
  await app.press('Add 10 stops');
  await eventually(() => app.text('#caption')).toContain('13 stops');
  const scene = await app.scene();
  expect(planTour(gridOf(scene.map), tourQuery(scene))).toMatchObject({ cost: Number(await app.answer()) });
});

test('group: the ranking, with names kept as text, and a new group', async () => {
  const groups = [
    { name: '<img src=x>', cells: [at(0, 2)] },
    { name: 'Near', cells: [at(2, 1)] },
  ];
  const scene = sceneOf('S...G\n.....\n.....', { mode: 'group', groups });
  const app = await host.openScene(scene);
  expect(await app.answer()).toBe('Near');
  expect(await app.page.locator('.ranking li').allTextContents()).toEqual(['NNear6', '<<img src=x>8']);
  await app.press('New group');
  const { x, y } = await app.pointOf(2, 0, scene.map.terrain);
  await app.page.mouse.click(x, y);
  expect(await app.answer()).toBe('Group 1');
});

test('block: detours, sealing cells, and k walls that can be built', async () => {
  const scene = sceneOf('S......G\n.....###\n.....###', { mode: 'block' });
  const app = await host.openScene(scene);
  expect(await app.answer()).toBe('9');
  expect(await app.text('.facts')).toContain('May not build on 3 cells');
  const { x, y } = await app.pointOf(5, 0, scene.map.terrain);
  await app.page.mouse.move(x, y);
  expect(await app.text('#readout')).toContain('may not build');
  await app.page.getByRole('slider', { name: 'Walls to place' }).fill('2');
  expect(await app.answer()).toBe('11');
  await app.press('Build these walls');
  await app.choose('Path');
  expect(await app.answer()).toBe('11');
});

test('each puzzle is solved from pasted input, and bad input is explained', async () => {
  const app = await host.open();
  for (const name of puzzleNames) {
    await app.example(PUZZLES[name].title);
    const input = app.page.getByLabel('The puzzle’s input');
    await input.fill('nonsense');
    await app.press('Solve');
    expect(await app.text('#puzzle-error')).toMatch(/line \d/);
    await input.fill(puzzleExample(name).replaceAll('\n', '\r\n'));
    await app.press('Solve');
    expect(await app.answer()).toBe(solvePuzzle(name, puzzleExample(name)));
  }
});

test('the examples open in their modes', async () => {
  const app = await host.open();
  for (const [title, mode] of Object.entries({ Warehouse: 'Tour', 'Tower defence': 'Block', Maze: 'Path' })) {
    await app.example(title);
    expect(await app.answer()).toMatch(/^\d+$/);
    expect(await app.text('#modes label:has(:checked)')).toBe(mode);
  }
});

test('a 512² map is zoomed, panned and painted', async () => {
  const before = caves();
  const app = await host.open();
  await app.example('Caves');
  expect(await app.answer()).toBe(pathCost(before));
  const { mouse } = app.page;
  const { x, y } = await app.pointOf(256, 256, before.map.terrain);
  await mouse.move(x, y);
  for (let turns = 0; turns < 5; turns++) await mouse.wheel(0, -250);
  const cellAt = async (dx) => {
    await mouse.move(x + dx, y);
    return Number.parseInt(await app.text('#readout'), 10);
  };
  await eventually(async () => (await cellAt(150)) - (await cellAt(0))).toBeLessThan(12);
  const centre = await cellAt(0);
  await mouse.down({ button: 'right' });
  await mouse.move(x + 150, y);
  await mouse.up({ button: 'right' });
  expect(await cellAt(150)).toBe(centre);
  await app.choose('Water ×8');
  await mouse.click(x + 150, y);
  const after = await app.scene();
  expect(after.map.terrain.rows.flatMap((row) => (row.includes(8) ? row.indexOf(8) : []))).toEqual([centre]);
  expect(await app.answer()).toBe(pathCost(after));
});

test('long work shows progress, and a cancel keeps its best and leaves the page working, offline', async () => {
  const scene = { ...village(), title: 'Siege', block: { count: 100, candidates: null } };
  const app = await host.openScene(scene);
  const { page } = app;
  const base = await app.answer();
  await page.context().setOffline(true);
  await app.choose('Block');
  // Cancel is pressed from within the page, so that a slow test cannot miss the moment.
  await page.waitForFunction(() => {
    const shows = (id) => document.getElementById(id).checkVisibility({ visibilityProperty: true });
    if (!shows('progress') || !shows('cancel') || !document.getElementById('caption').textContent.includes('up from'))
      return false;
    document.getElementById('cancel').click();
    return true;
  });
  expect([await app.text('#phase'), await app.text('#cancel'), await app.text('#verdict')]).toEqual([
    'stopped early',
    'Run again',
    'Worst found',
  ]);
  expect(Number((await app.text('#value')).replace(',', ''))).toBeGreaterThan(Number(base));
  await app.choose('Path');
  expect(await app.answer()).toBe(base);
});
