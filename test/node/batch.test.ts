import { spawnSync } from 'node:child_process';
import { gridToData } from 'gridroute';
import { describe, expect, test } from 'vitest';
// A worker runs compiled code, so these tests use the built package.
import { createGrid, findPath, GridrouteError, gridFromData, prepare } from '../../dist/index.js';
import { findPaths } from '../../dist/node/batch.js';
import { dice } from '../support/random.ts';
import { gridOf, randomCell, randomWorld } from '../support/world.ts';

async function collect(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

const along = (x) => ({ from: { x: 0, y: 0 }, to: { x, y: 0 } });
const pause = () => new Promise((resolve) => setTimeout(resolve, 20));

describe.each([1, 3])('with %i workers', (workers) => {
  test.each([
    [1, {}],
    [2, { detail: 'cost' }],
    [3, { detail: 'turns', closest: true }],
    [4, { detail: 'cost', maxCost: 9, trace: true }],
  ])('seed %i answers as findPath does, in order, under %j', async (seed, options) => {
    const roll = dice(seed);
    const world = randomWorld(roll, { width: 20, height: 15, density: 0.15, plain: seed === 2 });
    const grid = gridFromData(gridToData(gridOf(world)));
    if (seed % 2 === 0) prepare(grid);
    const cell = () => randomCell(roll, world);
    const queries = Array.from({ length: 700 }, (_, id) => ({
      id,
      from: cell(),
      to: id % 5 ? cell() : [cell(), cell()],
    }));
    const answers = await collect(findPaths(grid, queries, { ...options, workers }));
    // What a search visits depends on what the grid has learnt of its regions.
    const plain = ({ visited, ...result }) => ({ ...result, traced: visited !== undefined });
    expect(answers.map(({ query }) => query)).toEqual(queries);
    expect(answers.map(({ result }) => plain(result))).toEqual(
      queries.map(({ from, to }) => plain(findPath(grid, { from, to }, options))),
    );
  });

  test('a bad query or an error in the source keeps its turn, and loses no other', async () => {
    const unread = new GridrouteError('BAD_FORMAT', 'line 3');
    const withMethod = { from: { x: 0, y: 0, move() {} }, to: [{ x: 2, y: 0, move() {} }] };
    const queries = [along(1), along(9), unread, along('2'), null, { ...along(0), to: [] }, along(() => 1), withMethod];
    const answers = await collect(findPaths(createGrid(5, 1), queries, { workers }));
    expect(answers.map(({ result, error }) => result?.cost ?? error.code)).toEqual([
      ...[1, 'OUT_OF_BOUNDS', 'BAD_FORMAT', 'BAD_CELL', 'BAD_CELL', 'BAD_ARGUMENT', 'BAD_CELL', 2],
    ]);
    expect(answers[1].error).toBeInstanceOf(GridrouteError);
    expect(answers[2].error).toBe(unread);
  });

  test('an endless source is read only a little ahead, and closed with the stream', async () => {
    let [read, closed] = [0, false];
    function* endless() {
      try {
        for (;;) yield along(read++ % 5);
      } finally {
        closed = true;
      }
    }
    let taken = 0;
    for await (const _ of findPaths(createGrid(5, 1), endless(), { workers, detail: 'cost' })) {
      if (++taken < 30000) continue;
      await pause();
      break;
    }
    await pause();
    expect(read - taken).toBeLessThan(16000);
    expect(closed).toBe(true);
  });

  test('an answer does not wait for the next query', async () => {
    let release = null;
    async function* slow() {
      yield along(1);
      await new Promise((resolve) => {
        release = resolve;
      });
      yield along(2);
    }
    const stream = findPaths(createGrid(5, 1), slow(), { workers });
    expect((await stream.next()).value.result.cost).toBe(1);
    release();
    expect((await collect(stream)).map(({ result }) => result.cost)).toEqual([2]);
  });

  test('a source that fails gives its answers first', async () => {
    function* failing() {
      yield along(3);
      throw new Error('the disk broke');
    }
    const stream = findPaths(createGrid(5, 1), failing(), { workers });
    expect((await stream.next()).value.result.cost).toBe(3);
    await expect(stream.next()).rejects.toThrow('the disk broke');
  });

  test('it answers for the grid as it was at the call', async () => {
    const grid = createGrid(5, 1);
    const stream = findPaths(grid, [along(4)], { workers });
    grid.setCost({ x: 2, y: 0 }, Infinity);
    expect((await collect(stream))[0].result.cost).toBe(4);
    expect(await collect(findPaths(grid, [], { workers }))).toEqual([]);
  });
});

test.each([
  [[], { workers: 0 }, 'BAD_ARGUMENT'],
  [[], { workers: 1.5 }, 'BAD_ARGUMENT'],
  [[], { threads: 2 }, 'UNKNOWN_OPTION'],
  [[], { turnCost: -1 }, 'BAD_ARGUMENT'],
  [along(1), {}, 'BAD_ARGUMENT'],
])('%j with %j is refused at the call', (queries, options, code) => {
  expect(() => findPaths(createGrid(2, 1), queries, options)).toThrow(expect.objectContaining({ code }));
});

test('a stream that is dropped half read lets the process end', () => {
  const script = `
    import { createGrid } from '${new URL('../../dist/index.js', import.meta.url)}';
    import { findPaths } from '${new URL('../../dist/node/batch.js', import.meta.url)}';
    const queries = Array(50000).fill(${JSON.stringify(along(1))});
    console.log((await findPaths(createGrid(2, 1), queries, { workers: 2 }).next()).value.result.status);`;
  const run = spawnSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8', timeout: 30_000 });
  expect([run.stdout, run.status]).toEqual(['found\n', 0]);
});
