// The block calls: detours beside whole-map searches, sealing by size, proofs for a few walls, and Pathery puzzles.
import { readFileSync } from 'node:fs';
import {
  type BlockQuery,
  type Cell,
  createGrid,
  detours,
  distanceField,
  findPath,
  type Grid,
  gridFromRows,
  gridFromText,
  minimumCut,
  type Rules,
  sealingCells,
  type WorstBlocksFound,
  type WorstBlocksResult,
  worstBlocks,
  worstBlocksJob,
  wouldSeal,
} from 'gridroute';
import { type BenchMap, caves, maze, noise, type Query, rooms, seeded, withQueries } from '../lib/generated-maps.ts';
import { geometricMean, printTable, printTarget } from '../lib/report.ts';
import { settings, sharedFolder } from '../lib/settings.ts';
import { spaced, speedSet, weightedGrid } from '../lib/speed-set.ts';
import { timeOnce, timeWarm } from '../lib/timing.ts';

type Row = (string | number)[];

const column = (rows: readonly Row[], index: number): number[] => rows.map((row) => row[index] as number);

function costWithout(grid: Grid, query: Query, cell: Cell): number {
  const before = grid.costAt(cell);
  grid.setCost(cell, Infinity);
  const best = findPath(grid, query, { detail: 'cost' });
  grid.setCost(cell, before);
  return best.status === 'found' ? best.cost : Infinity;
}

/** The time to block each cell of the path and search again, from a sample, whose costs must agree with `detours`. */
function blockAndSearchMs(grid: Grid, query: Query): { ms: number; steps: number } {
  const best = findPath(grid, query);
  const answer = detours(grid, query);
  if (best.status !== 'found' || answer.status !== 'found') throw new Error('a query of the benchmark has no path');
  const inner = best.path.slice(1, -1);
  const sample = spaced(inner, 20);
  let ms = 0;
  for (const { x, y } of sample) {
    const listed = answer.cells.find(({ cell }) => cell.x === x && cell.y === y);
    const priced = listed ? (listed.cost ?? Infinity) : answer.baseCost;
    ms += timeOnce(() => {
      const cost = costWithout(grid, query, { x, y });
      if (Math.abs(cost - priced) > 1e-6) throw new Error(`without (${x}, ${y}) the path costs ${cost}, not ${priced}`);
    });
  }
  return { ms: (ms / sample.length) * inner.length, steps: best.path.length - 1 };
}

/** One row for a map: its longest query, and the worst ratio to a field among that and three shorter ones. */
function detoursRow(map: BenchMap, grid: Grid): Row {
  const longest = map.queries[map.queries.length - 1];
  const times = [longest, ...spaced(map.queries, 3)].map((query) => ({
    ours: timeWarm(() => detours(grid, query), query === longest ? 450 : 60),
    field: timeWarm(() => distanceField(grid, { to: query.to }).costAt(query.from), 40),
  }));
  const [{ ours, field }] = times;
  const { ms, steps } = blockAndSearchMs(grid, longest);
  return [map.name, steps, ours, field, ours / field, Math.max(...times.map((t) => t.ours / t.field)), ms / ours];
}

function measureDetours(): void {
  const header = ['map', 'steps', 'ms', 'field ms', 'fields', 'worst of 4 queries', '× block-and-search'];
  const maps = speedSet();
  for (const moves of [4, 8] as const) {
    const rows = maps.map((map) => detoursRow(map, gridFromRows(map.rows, { moves })));
    printTable(`detours, ${moves} moves, longest query`, header, rows);
    printTarget(`detours in fields, ${moves} moves, worst query`, Math.max(...column(rows, 5)), 'at most', 6);
    console.log(`- faster than a search for each cell of the path: ${Math.round(geometricMean(column(rows, 6)))}×`);
  }
  const weighted = maps.slice(0, 2).map((map) => detoursRow(map, weightedGrid(map, { moves: 8 })));
  printTable('detours, 8 moves and weights, where costs are not symmetric', header, weighted);
}

/** Generated maps of several kinds, each with a long query. */
function levels(side: number): { name: string; rows: number[][]; query: Query }[] {
  const random = seeded(side);
  const loops = maze(side, 1, random).map((row) => row.map((wall) => (random(10) > 0 ? wall : 0)));
  const kinds: Record<string, number[][]> = {
    open: noise(side, 0, random),
    noise: noise(side, 20, random),
    caves: caves(side, 8, 0.6, random),
    rooms: rooms(side, side > 32 ? 8 : 5, random),
    'maze with loops': loops,
    'wide maze': maze(side, 3, random),
  };
  return Object.entries(kinds).map(([name, rows]) => {
    return { name, rows, query: withQueries(name, rows, 200, random).queries[199] };
  });
}

function measureSealing(): void {
  const rows = levels(128).map(({ name, rows, query }): Row => {
    const [four, eight] = [gridFromRows(rows), gridFromRows(rows, { moves: 8, cornerCutting: 'always' })];
    const cells = [0, 1, 2, 3].map((i) => ({ x: 64 + (i & 1), y: 64 + (i >> 1) }));
    const calls = [
      () => sealingCells(four, query),
      () => sealingCells(eight, query),
      () => wouldSeal(four, { ...query, cells }),
      () => minimumCut(four, query),
    ];
    return [name, ...calls.map((call) => timeWarm(call, 100))];
  });
  printTable('128², ms', ['map', 'sealingCells', 'cutting corners', 'wouldSeal', 'minimumCut'], rows);
  printTarget('sealingCells on 128², worst ms', Math.max(...column(rows, 1), ...column(rows, 2)), 'at most', 1.6);

  const sizes = (settings.quick ? [128, 512] : [128, 512, 1024, 2048, 4096]).map((side): Row => {
    const random = seeded(side);
    const grid = createGrid(side, side);
    const walls = (side * side) / 5;
    for (let i = 0; i < walls; i++) grid.setCost({ x: 1 + random(side - 1), y: 1 + random(side - 1) }, Infinity);
    const query: BlockQuery = { from: { x: side - 1, y: 0 }, to: { x: 0, y: side - 1 } };
    const ms = timeWarm(() => sealingCells(grid, query));
    return [`${side}²`, ms, (1e6 * ms) / side ** 2];
  });
  printTable('sealingCells by size', ['map', 'ms', 'ns a cell'], sizes);
}

function found(answer: WorstBlocksResult | undefined): WorstBlocksFound {
  if (answer?.status !== 'found') throw new Error('a query of the benchmark has no path');
  return answer;
}

function measureProofs(side: number, count: number): void {
  const rules: Rules[] = [{ moves: 4 }, { moves: 8 }];
  const rows = spaced(levels(side), 6).map(({ name, rows, query }): Row => {
    const map: BenchMap = { name, rows, queries: [] };
    const grids = [...rules.map((rule) => gridFromRows(rows, rule)), weightedGrid(map)];
    const proofMs = (grid: Grid): number => {
      let proved = false;
      const ms = timeOnce(() => {
        proved = found(worstBlocks(grid, { ...query, count }, { timeLimitMs: 5000 })).optimal;
      });
      return proved ? ms : Infinity;
    };
    return [name, ...grids.map(proofMs)];
  });
  printTable(`${count} walls on ${side}², ms to a proof`, ['map', '4 moves', '8 moves', 'weighted'], rows);
  const worst = Math.max(...[1, 2, 3].flatMap((index) => column(rows, index)));
  printTarget(`${count} walls on ${side}², worst ms`, worst, 'at most', 1000);
}

interface Puzzle {
  name: string;
  rows: string[];
  walls: number;
  best: number;
}

/** The score within a time limit. The score never falls, so play ends early once it reaches `enough`. */
function play({ rows, walls }: Pick<Puzzle, 'rows' | 'walls'>, timeLimitMs: number, enough = Infinity): number {
  const grid = gridFromText(rows.join('\n'));
  const via = Array.from('ABCDE').flatMap((name) => grid.markers(name));
  const query = { from: grid.markers('S'), to: grid.markers('F'), via, candidates: grid.markers('.'), count: walls };
  const job = worstBlocksJob(grid, query, { timeLimitMs });
  while (!job.step() && (job.progress.cost ?? 0) < enough);
  return found(job.best).cost;
}

/** Without the public puzzles there is no best known score, so this shows how soon generated ones settle. */
function measureGeneratedPuzzles(limitMs: number): void {
  const rows = spaced([1, 2, 3, 4], 4).map((seed): Row => {
    const rocks = noise(15, 10, seeded(seed)).slice(0, 9);
    const lines = rocks.map((row) => `S${row.map((rock) => (rock ? '#' : '.')).join('')}F`);
    return [`seed ${seed}`, ...[limitMs / 10, limitMs].map((ms) => play({ rows: lines, walls: 12 }, ms))];
  });
  printTable('12 walls on generated 17×9 puzzles', ['puzzle', 'score in a tenth of the time', 'score'], rows);
}

function measurePathery(): void {
  // A little under 3.5 s, so that the whole call is within it.
  const limitMs = settings.quick ? 200 : 3400;
  const folder = sharedFolder('pathery');
  if (!folder) {
    measureGeneratedPuzzles(limitMs);
    return;
  }
  const puzzles: Puzzle[] = JSON.parse(readFileSync(`${folder}/puzzles.json`, 'utf8'));
  const rows = spaced(puzzles, puzzles.length).map((puzzle): Row => {
    const started = performance.now();
    const score = play(puzzle, limitMs, puzzle.best);
    return [puzzle.name, puzzle.walls, puzzle.best, score, (100 * score) / puzzle.best, performance.now() - started];
  });
  printTable('Pathery', ['puzzle', 'walls', 'best known', 'score', '%', 'ms to reach it or stop'], rows);
  const shares = column(rows, 4);
  const reached = shares.filter((share) => share >= 100).length;
  printTarget('% of puzzles at the best known score', (100 * reached) / rows.length, 'at least', 90);
  printTarget('mean % of the best known score', shares.reduce((a, b) => a + b) / rows.length, 'at least', 99);
  printTarget('longest call, ms', Math.max(...column(rows, 5)), 'at most', 3500);
}

measureDetours();
measureSealing();
measureProofs(64, 2);
measureProofs(20, 3);
measurePathery();
