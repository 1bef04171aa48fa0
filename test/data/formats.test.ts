import { readdirSync, readFileSync } from 'node:fs';
import { readMatrix, readQueries, readScenarios } from 'gridroute/formats';
import { loadMap, readInput, streamInput } from 'gridroute/node';
import { describe, expect, it } from 'vitest';
import { hasShared, sharedPath } from '../support/shared.js';

/** The size of a grid, and the count and index sum of the cells whose cost passes the test. */
function tally(grid, test = (cost) => cost === Infinity) {
  let [count, indexSum] = [0, 0];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (!test(grid.costAt({ x, y }))) continue;
      count++;
      indexSum += y * grid.width + x;
    }
  }
  return { width: grid.width, height: grid.height, count, indexSum };
}

async function checkTiled(file, map) {
  if (map.orientation === 'staggered') {
    // The cells are numbered along other axes, so only their count can be compared.
    const { grid } = await loadMap(file, { walls: '0' });
    return expect(tally(grid, (cost) => cost === 1).count).toBe(map.layers[0].nonEmpty);
  }
  const { width, height } = map.bounds ?? map;
  if (map.layers.length === 0)
    expect(tally((await loadMap(file)).grid)).toEqual({ width, height, count: 0, indexSum: 0 });
  if (map.layers.length > 1) {
    const choices = map.layers.map(({ groups, name }) => [...groups, name].join('/'));
    await expect(loadMap(file)).rejects.toMatchObject({ code: 'AMBIGUOUS', choices });
  }
  for (const { name, nonEmpty, indexSum } of map.layers) {
    const { grid, format } = await loadMap(file, { layer: name });
    expect({ format, ...tally(grid) }).toEqual({ format: 'tiled', width, height, count: nonEmpty, indexSum });
  }
  if (map.layers.length !== 1) return;
  // With each id as its own cost, plus a half, the costs add up to the ids.
  const costs = Object.fromEntries(Array.from({ length: 600 }, (_, id) => [id, id + 0.5]));
  const { grid } = await loadMap(file, { costs });
  let gidSum = 0;
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) gidSum += grid.costAt({ x, y }) - 0.5;
  expect(gidSum).toBe(map.layers[0].gidSum);
}

async function checkLdtk(file, project) {
  for (const level of project.levels) {
    for (const { name, width, height, counts, indexSum } of level.layers) {
      const options = { level: level.name, layer: name };
      const count = width * height - (counts[0] ?? 0);
      expect(tally((await loadMap(file, options)).grid)).toEqual({ width, height, count, indexSum });
      for (const [value, cells] of Object.entries(counts)) {
        const { grid } = await loadMap(file, { ...options, costs: { [value]: 7 } });
        expect(tally(grid, (cost) => cost === 7).count).toBe(cells);
      }
    }
  }
}

async function checkRos(file, map) {
  const { grid, frame, format } = await loadMap(file);
  expect({ format, frame }).toEqual({ format: 'ros', frame: { resolution: map.resolution, origin: map.origin } });
  expect(tally(grid).count).toBe(map.occupied + map.unknown);
  const open = (await loadMap(file, { unknown: 'open' })).grid;
  expect(tally(open)).toEqual({ width: map.width, height: map.height, count: map.occupied, indexSum: map.indexSum });
  for (const inclusive of [false, true]) {
    const { free, occupied, unknown, partial } = (inclusive && map.inclusive) || map;
    const marked = (await loadMap(file, { inclusive, unknown: 500 })).grid;
    const count = (test) => tally(marked, test).count;
    const counts = [
      (cost) => cost === 1,
      (cost) => cost === Infinity,
      (cost) => cost === 500,
      (cost) => cost > 1 && cost <= 100,
    ];
    expect(counts.map(count)).toEqual([free, occupied, unknown, partial]);
  }
}

describe.skipIf(!hasShared('formats'))('real map files', () => {
  const expected = hasShared('formats') ? JSON.parse(readFileSync(sharedPath('formats/expected.json'), 'utf8')) : {};
  const checks = { tiled: checkTiled, ldtk: checkLdtk, ros: checkRos };
  it('are all listed', () => expect(Object.keys(expected)).toHaveLength(40));
  for (const [path, entry] of Object.entries(expected)) {
    it(path, () => checks[entry.format](sharedPath(`formats/${path}`), entry));
  }
});

describe.skipIf(!hasShared('movingai'))('Moving AI files', () => {
  it('have every start and goal on open ground, read whole or streamed', async () => {
    const maps = readdirSync(sharedPath('movingai')).filter((name) => name.endsWith('.map'));
    expect(maps).toHaveLength(8);
    for (const file of maps.map((name) => sharedPath(`movingai/${name}`))) {
      const { grid, format } = await loadMap(file);
      expect([format, grid.rules.moves]).toEqual(['movingai', 8]);
      const scenarios = readScenarios(await readInput(`${file}.scen`));
      expect(scenarios.filter(({ from, to }) => grid.costAt(from) + grid.costAt(to) !== 2)).toEqual([]);
      const streamed = [];
      for await (const batch of readQueries(streamInput(`${file}.scen`))) streamed.push(...batch);
      const mapSize = { width: grid.width, height: grid.height };
      expect(streamed).toEqual(scenarios.map(({ line, from, to, length }) => ({ line, from, to, length, mapSize })));
    }
  });
});

describe.skipIf(!hasShared('tsplib'))('TSPLIB files', () => {
  const read = async (name) => (await readMatrix(await readInput(sharedPath(`tsplib/${name}`)))).costs;
  const inOrder = (costs) => costs.reduce((sum, row, i) => sum + row[(i + 1) % costs.length], 0);

  it('have the size in their names', async () => {
    const odd = { ftv33: 34, ftv70: 71, kro124p: 100 };
    for (const name of readdirSync(sharedPath('tsplib')).filter((file) => file.endsWith('tsp'))) {
      expect(await read(name)).toHaveLength(odd[name.split('.')[0]] ?? Number(/\d+/.exec(name)[0]));
    }
  });

  it('give the published lengths of their cities in order', async () => {
    const optima = JSON.parse(readFileSync(sharedPath('tsplib/optima.json'), 'utf8'));
    expect(inOrder(await read('pr2392.tsp'))).toBe(optima.pr2392);
    // TSPLIB 95 states this length as a check of the distance function.
    expect(inOrder(await read('pcb442.tsp'))).toBe(221440);
  });
});
