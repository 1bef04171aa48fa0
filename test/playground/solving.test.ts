import { puzzleExample, puzzleNames, solvePuzzle } from 'gridroute/puzzles';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { puzzleScene } from '../../playground/presets/puzzles.js';
import { village } from '../../playground/presets/village.js';
import { mapOf } from '../../playground/scene/grid.js';
import { withMap } from '../../playground/scene/scene.js';
import { paint } from '../../playground/scene/terrain.js';
import { applyUpdate, updateBetween } from '../../playground/solve/mirror.js';
import { Solver } from '../../playground/solve/solver.js';
import { describeCell, formatTime, summaryOf } from '../../playground/ui/summaries.js';
import { answerOf, at, reportsOf, sceneOf } from './support.js';

const summary = (scene) => summaryOf(scene, answerOf(scene));

describe('answers', () => {
  test('a path, with the visited cells only when asked', () => {
    const scene = sceneOf('S~G\n...');
    expect(summary(scene)).toMatchObject({ value: '4', caption: 'cost of 4 steps' });
    expect(answerOf(scene).visited).toBeUndefined();
    expect([...answerOf(scene, true).visited]).toEqual(expect.arrayContaining([0, 3, 4]));
  });

  test('no way, or as close as it gets', () => {
    const scene = sceneOf('S.#G');
    expect(summary(scene).value).toBe('No path');
    expect(summary({ ...scene, path: { ...scene.path, closest: true } })).toMatchObject({
      value: '1',
      verdict: { proved: false },
    });
  });

  test('a tour passes over a stop that is shut in, and ends with its bound', () => {
    const scene = sceneOf('oS.oG#o', { mode: 'tour' });
    expect(summary(scene)).toMatchObject({
      value: '6',
      caption: 'cost of visiting 2 stops. Out of reach: the stop at 6, 0',
    });
    expect(reportsOf(scene).at(-1).samples.at(-1)).toMatchObject({ cost: 6, bound: 6 });
  });

  test('an empty group does not compete', () => {
    const groups = [
      { name: 'Empty', cells: [] },
      { name: 'Far', cells: [at(0, 0)] },
      { name: 'Near', cells: [at(3, 0)] },
    ];
    const scene = sceneOf('..S.G', { mode: 'group', groups });
    expect(summary(scene).value).toBe('Near');
    expect(answerOf(scene).others.map(({ group, path }) => [group, path.length])).toEqual([[1, 7]]);
    expect(summary({ ...scene, groups: [] }).value).toBe('No groups');
  });

  test('block says of each cell whether one may build there', () => {
    const scene = sceneOf('S....G\n...###', { mode: 'block' });
    const describe = (x, y) => describeCell(scene, answerOf(scene), at(x, y));
    expect(summary(scene)).toMatchObject({ value: '7', caption: 'cost with 1 more wall, up from 5' });
    expect(describe(1, 0)).toBe('1, 0 · cost 1 · may build: it adds 2');
    expect(describe(1, 1)).toBe('1, 1 · cost 1 · may build: it adds nothing');
    expect(describe(3, 0)).toBe('3, 0 · cost 1 · may not build: it would leave no path');
  });

  test.each(puzzleNames)('the scene of %s gives the puzzle’s answer', (name) => {
    const input = puzzleExample(name);
    expect(summary(puzzleScene(name, input).scene).value).toBe(solvePuzzle(name, input));
  });

  test('times have two figures and a fitting unit', () => {
    expect([0.0123, 0.999, 45.6, 998, 2340].map(formatTime)).toEqual(['12 µs', '1 ms', '46 ms', '1 s', '2.3 s']);
  });
});

test('the worker’s grid follows the map, by rows where it can', () => {
  const first = village();
  const painted = withMap(first, { terrain: paint(first.map.terrain, [at(1, 1), at(12, 3)], 5) });
  const ruled = withMap(painted, { rules: { ...first.map.rules, moves: 4 } });
  const linked = withMap(ruled, { portals: [{ from: at(0, 0), to: at(5, 0), cost: 2 }] });
  const maps = [first, painted, ruled, linked, first].map(({ map }) => map);
  let grid = null;
  const kinds = maps.map((map, i) => {
    const update = updateBetween(maps[i - 1], map);
    grid = applyUpdate(grid, structuredClone(update));
    expect(mapOf(grid)).toEqual(map);
    return 'rows' in update ? update.rows.length : 'whole';
  });
  expect(kinds).toEqual(['whole', 2, 'whole', 'whole', 'whole']);
});

describe('the page’s end of the worker', () => {
  afterEach(() => void vi.useRealTimers());

  function setUp() {
    vi.useFakeTimers();
    const workers = [];
    const solver = new Solver(() => {
      const requests = [];
      workers.push({ requests, postMessage: (request) => requests.push(request), terminate: vi.fn() });
      return workers.at(-1);
    });
    const reply = (status, answer, id = workers.at(-1).requests.at(-1).id) =>
      workers.at(-1).onmessage({ data: { id, status, answer, ms: 1, runs: 1, samples: [] } });
    const base = sceneOf('S.G');
    return { workers, solver, reply, scenes: ['a', 'b', 'c'].map((title) => ({ ...base, title })) };
  }

  test('skips to the newest scene once the last has an answer, and ignores late reports', () => {
    const { workers, solver, reply, scenes } = setUp();
    for (const scene of scenes) solver.ask(scene, false);
    reply('running', 'first');
    expect(workers[0].requests.map(({ question }) => question.title)).toEqual(['a', 'c']);
    reply('done', 'late', workers[0].requests[0].id);
    expect([solver.outcome.value.answer, solver.busy.value]).toEqual(['first', true]);
    reply('done', 'last');
    expect([solver.outcome.value.answer, solver.outcome.value.scene.title, solver.busy.value]).toEqual([
      'last',
      'c',
      false,
    ]);
  });

  test('replaces a worker that stays silent, but not one that reports progress', () => {
    const { workers, solver, reply, scenes } = setUp();
    solver.ask(scenes[0], false);
    reply('running', undefined);
    solver.ask(scenes[1], false);
    vi.runAllTimers();
    expect([workers.length, workers[0].requests.length]).toEqual([1, 2]);
    solver.ask(scenes[2], false);
    vi.runAllTimers();
    expect(workers[0].terminate).toHaveBeenCalledOnce();
    expect(workers[1].requests).toMatchObject([{ question: { title: 'c' }, update: { whole: {} } }]);
  });

  test('a cancel keeps the best answer, unless that is about an older scene', () => {
    const { workers, solver, reply, scenes } = setUp();
    solver.ask(scenes[0], false);
    reply('running', 'best');
    solver.cancel();
    expect(workers[0].terminate).toHaveBeenCalledOnce();
    expect(solver.outcome.value).toMatchObject({ status: 'cancelled', answer: 'best' });
    solver.ask(scenes[1], false);
    solver.cancel();
    expect([solver.outcome.value.answer, solver.busy.value]).toEqual([undefined, false]);
  });
});
