import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { TASKS } from '../../playground/files/export-tasks.js';
import { FIELDS, optionOf } from '../../playground/files/option-fields.js';
import { readFragment } from '../../playground/link/fragment.js';
import { writeMapData } from '../../playground/link/map-data.js';
import { village } from '../../playground/presets/village.js';
import { withMap } from '../../playground/scene/scene.js';
import { createTerrain } from '../../playground/scene/terrain.js';
import { ROS_FILES, TILED_FILES } from './map-files.js';
import { runCode } from './run-code.js';
import { EVERY_FIELD, EVERY_FIELD_2 } from './stored-links.js';
import { answerOf, at, planOf, sceneOf } from './support.js';

const open = (files, options = {}) =>
  TASKS.openFiles(
    Object.entries<string>(files).map(([name, content]) => new File([content], name)),
    options,
  );

/** The village with a portal, a one-way bridge and other rules and options than the defaults. */
function busyVillage(mode) {
  const scene = withMap(village(), {
    rules: { moves: 8, cornerCutting: 'one-wall', diagonalCost: 1.5, unitSize: 1, clearance: 0 },
    portals: [{ from: at(26, 12), to: at(32, 6), cost: 1.25 }],
    blockedEdges: [{ from: at(19, 20), to: at(20, 20) }],
  });
  const path = { closest: true, smooth: true, turnCost: 0.5, prefer: 'fewest-turns' };
  return { ...scene, mode, path, stops: scene.stops.slice(0, 7), block: { count: 1, candidates: null } };
}

describe('the exported TypeScript', () => {
  test.each(['path', 'tour', 'group', 'block', 'fleet'])('repeats the %s query', (mode) => {
    const scene = busyVillage(mode);
    const { result, smoothed, sealing } = answerOf(scene);
    const logged = runCode(TASKS.codeOf(scene));
    expect([result.status, logged[0]]).toEqual(['found', result]);
    expect(logged.at(-1)).toEqual(smoothed ?? sealing ?? result);
  });

  test('repeats hexes, a seam, edge costs and a field of view', async () => {
    const scene = { ...(await readFragment(EVERY_FIELD_2)), mode: 'path' as const };
    const { result, seen } = answerOf(scene);
    const logged = runCode(TASKS.codeOf(scene));
    expect([result.status, logged[0], logged.at(-1)]).toEqual(['found', result, seen]);
  });

  test('runs a crowd', () => {
    const scene = { ...village(), mode: 'crowd' as const, crowd: { count: 20, to: 'goal' as const, rate: 6 } };
    const [cells] = runCode(TASKS.codeOf(scene));
    expect([new Set(cells.map(({ x, y }) => `${x},${y}`)).size, cells]).toEqual([
      20,
      expect.arrayContaining([scene.goal]),
    ]);
  });

  test('holds more costs than there are letters', () => {
    const terrain = createTerrain(9, 9, (x, y) => (x === 4 && y > 0 ? Infinity : Math.sqrt(1 + x + 9 * y)));
    const scene = {
      ...withMap(busyVillage('path'), { terrain, portals: [], blockedEdges: [] }),
      start: at(0, 8),
      goal: at(8, 8),
    };
    const code = TASKS.codeOf(scene);
    expect(code).toContain('gridFromRows');
    expect(runCode(code)[0]).toEqual(answerOf(scene).result);
  });
});

test.each([
  ['path', 'Village'],
  ['tour', 'stop'],
  ['group', 'Chestnuts'],
  ['block', 'cost that a wall adds'],
  ['fleet', 'pick'],
])('the picture of a %s has its legend', async (mode, words) => {
  const scene = busyVillage(mode);
  expect(await TASKS.svg(scene, answerOf(scene))).toContain(words);
});

test.each([
  [1, EVERY_FIELD],
  [2, EVERY_FIELD_2],
])('a stored scene file of version %i opens whole, and is written the same', async (version, link) => {
  const file = readFileSync(`test/playground/fixtures/scene-${version}.json`, 'utf8');
  const { scene } = await open({ 'saved.json': file });
  expect(scene).toEqual(await readFragment(link));
  expect(JSON.parse(TASKS.writeSceneFile(scene))).toEqual(JSON.parse(file));
});

test('an exported scene opens again whole, and as a map with its pieces as markers', async () => {
  const every = await readFragment(EVERY_FIELD);
  const markers = [...every.map.markers, { name: 'Player', cells: [at(2, 2)] }, { name: 'goal', cells: [at(0, 1)] }];
  const scene = { ...withMap(every, { markers }), stops: [at(1, 2), at(2, 0)] };
  const file = TASKS.writeSceneFile(scene);
  expect(await open({ 'saved.json': file })).toMatchObject({ scene, notes: [] });
  // What the released playground exported: the same map, with no scene.
  const bare = await open({ 'saved.json': JSON.stringify({ ...JSON.parse(file), scene: undefined }) });
  expect([bare.scene.start, bare.scene.goal]).toEqual([scene.start, scene.goal]);
  expect([bare.scene.stops, bare.scene.tour.adjacent]).toEqual([[at(2, 0), at(1, 2)], true]);
  expect(bare.notes).toEqual(['The file names no groups, so examples were placed.']);
});

test.each([
  ['17=3, 2=4', { 17: 3, 2: 4 }],
  ['~=3 w = 1.5;#=wall', { '~': 3, w: 1.5, '#': Infinity }],
  [',=2, ==8', { ',': 2, '=': 8 }],
])('the costs %s are read', (text, costs) => {
  expect(optionOf('costs', FIELDS.costs, text)).toEqual(costs);
  expect(() => optionOf('costs', FIELDS.costs, `${text} x`)).toThrow('not "x"');
});

test('a broken map that is opened with its tileset gets its own error', async () => {
  const tileset = JSON.stringify({ type: 'tileset', name: 'tiles', tilecount: 4 });
  await expect(open({ 'a-tiles.json': tileset, 'map.json': '{"layers": [' })).rejects.toThrow(/^map\.json/);
});

describe('opening files', () => {
  test('puts the pieces on markers', async () => {
    const { scene } = await open({ 'level.txt': 'S.H\n#.#\nH.F\n' });
    expect(scene).toMatchObject({ title: 'level.txt', start: at(0, 0), goal: at(2, 2), stops: [at(2, 0), at(0, 2)] });
  });

  test('prefers a capital letter to a small one, which may be a height', async () => {
    const { scene } = await open({ 'hill.txt': 'sSeE' }, { heights: true });
    expect([scene.start, scene.goal]).toEqual([at(1, 0), at(3, 0)]);
  });

  test('without markers, puts them at the ends of the largest region', async () => {
    const { scene } = await open({ 'a.txt': '.#..#.......' });
    expect([scene.start.x, scene.goal.x].sort((a, b) => a - b)).toEqual([5, 11]);
    expect(scene.stops.map(({ x }) => x).sort((a, b) => a - b)).toEqual([6, 7, 8, 9, 10]);
  });

  test('a map of walls alone has no way', async () => {
    const { scene } = await open({ 'a.txt': '##\n##' });
    expect(answerOf(scene).result).toEqual({ status: 'unreachable', reason: 'start-blocked' });
  });

  test('finds the image of a ROS map among the files, and names a file that was not needed', async () => {
    const { scene, notes } = await open({ 'notes.txt': '...', ...ROS_FILES });
    expect([planOf(scene), scene.map.frame.resolution]).toEqual([['.#.', '...'], 0.5]);
    expect(notes).toContain('Not needed: notes.txt.');
    await expect(open({ 'site.yaml': ROS_FILES['site.yaml'] })).rejects.toThrow(/site\.pgm.*together with/);
  });

  test('asks for the layer of a Tiled map, and reads its tileset', async () => {
    expect(await open(TILED_FILES)).toEqual({ option: 'layer', choices: ['Trees', 'Rocks'] });
    expect(planOf((await open(TILED_FILES, { layer: 'Rocks' })).scene)).toEqual(['...', '#..']);
    expect(planOf((await open(TILED_FILES, { wallProperty: 'solid' })).scene)).toEqual(['.#.', '...']);
  });

  test('reads the map that the command serves', () => {
    const { map } = sceneOf('S#,\n..G');
    const served = { name: 'a.map', notes: ['A note.'], ...writeMapData(map) };
    const { scene, notes } = TASKS.openServed(JSON.stringify(served));
    expect([scene.title, scene.map, notes]).toEqual([
      'a.map',
      map,
      ['A note.', expect.stringContaining('names no start, goal, stops')],
    ]);
  });
});

test('scattered stops are free cells with a way to the start', () => {
  const cells = TASKS.scatter(sceneOf('.So.G#..', { mode: 'tour' }), 10, 1);
  expect(cells.map(({ x }) => x).sort()).toEqual([0, 3, 4]);
});
